import type { Pen } from '../draw/pen';
import type { DxfRecord, Fields } from '../groups/fields';
import { drawMultiline, multilineSource, plainMultiline } from './multiline';
import { drawSingleLine, plainLine } from './single-line';

const [INVISIBLE, CONSTANT] = [1, 2];

export function isConstantAttribute(entity: DxfRecord): boolean {
  return entity.type === 'ATTDEF' && (entity.number(70) & CONSTANT) !== 0;
}

/** An attribute of several lines carries a whole MTEXT within it. */
function embeddedText(attribute: Fields): Fields | null {
  return attribute.has(101) ? attribute.after(101) : null;
}

export function attributeValue(attribute: DxfRecord): string {
  const embedded = embeddedText(attribute);
  return embedded ? plainMultiline(multilineSource(embedded)) : plainLine(attribute.text(1));
}

/** `value` stands in for its own. */
export function drawAttribute(attribute: DxfRecord, pen: Pen, value?: string): void {
  const embedded = embeddedText(attribute);
  if (attribute.number(70) & INVISIBLE)
    pen.addLabel(attribute, value ?? attributeValue(attribute), pen.builder.recordCount);
  else if (embedded) drawMultiline(attribute, pen, embedded, value);
  else drawOnOneLine(attribute, pen, value ?? attribute.text(1));
}

/** On its own an ATTDEF shows its tag. In a block it is only a form for the ATTRIBs, unless it is constant. */
export function drawAttributeDefinition(definition: DxfRecord, pen: Pen): void {
  if (pen.isTopLevel) drawOnOneLine(definition, pen, definition.text(2));
  else if (isConstantAttribute(definition)) drawAttribute(definition, pen);
}

function drawOnOneLine(attribute: DxfRecord, pen: Pen, source: string): void {
  // From 2018 on, a 71, 72 and 11 after the tag mean other things.
  const own = attribute.before(101);
  const tail = own.after(2);
  const isMarked = tail.has(280) && own.before(2).has(10);
  drawSingleLine(
    attribute,
    pen,
    source,
    own.number(74),
    isMarked ? own.slice(own.from, tail.find(280)) : own,
  );
}
