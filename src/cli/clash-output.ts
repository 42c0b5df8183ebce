import { diagonal } from '../geometry/box';
import type { Model } from '../model/model';
import { boundsOfAll, childrenOf, namesDownTo } from '../model/tree';
import { formatNumber, formatQuantity, unitSuiting } from '../model/units';
import { middleOf, type Clash, type ClashKind } from '../review/clash/clash';
import { groupClashes } from '../review/clash/groups';
import { sentenceFor } from '../review/clash/words';
import { printable, printableJson } from './terminal';

interface TextOptions {
  readonly clearance?: number;
  readonly all?: boolean;
}

const MOST_LISTED = 5;
const NOUNS: Record<ClashKind, readonly [one: string, several: string]> = {
  clash: ['clash', 'clashes'],
  clearance: ['narrow gap', 'narrow gaps'],
  contact: ['contact', 'contacts'],
};

/** One result a line: all those of a plant would not fit in one string. */
export function* clashesAsJson(model: Model, clashes: readonly Clash[]): Generator<string, void, void> {
  const { name } = model.parts;
  if (clashes.length === 0) return yield '[]';
  yield '[';
  for (const [at, clash] of clashes.entries()) {
    const { a, b, kind, distance, cause } = clash;
    const where = { pathA: namesDownTo(model, a), pathB: namesDownTo(model, b), point: middleOf(clash) };
    const json = printableJson({ a: name[a], b: name[b], kind, distance, cause, ...where });
    yield `  ${json}${at < clashes.length - 1 ? ',' : ''}`;
  }
  yield ']';
}

function counted(count: number, kind: ClashKind): string {
  return `${count.toLocaleString('en')} ${NOUNS[kind][Number(count !== 1)]}`;
}

export function* clashesAsText(
  model: Model,
  clashes: readonly Clash[],
  { clearance, all }: TextOptions,
): Generator<string> {
  const reach = diagonal(boundsOfAll(model, childrenOf(model)));
  const unit = unitSuiting(reach, model.sourceUnit);
  const hasOneFile = childrenOf(model).length === 1;
  const describe = (clash: Clash): string => {
    const place = middleOf(clash).map((value) => formatNumber(value, unit, 1, reach));
    const files = new Set([clash.a, clash.b].map((part) => namesDownTo(model, part)[0]));
    const where = hasOneFile ? '' : ` (${[...files].join(', ')})`;
    return `  ${sentenceFor(model, clash, 'mm')}, at ${place.join(', ')} ${unit}${where}`;
  };

  const listed = all ? clashes : clashes.filter(({ kind }) => kind !== 'contact');
  for (const { kind, names, clashes: members } of groupClashes(model, listed)) {
    yield printable(`${names[0]} × ${names[1]}: ${counted(members.length, kind)}`);
    const shown = all ? members : members.slice(0, MOST_LISTED);
    for (const clash of shown) yield printable(describe(clash));
    if (shown.length < members.length)
      yield `  and ${(members.length - shown.length).toLocaleString('en')} more`;
    yield '';
  }
  const total = (kind: ClashKind): string =>
    counted(clashes.filter((each) => each.kind === kind).length, kind);
  const gaps = clearance ? [`${total('clearance')} (under ${formatQuantity(clearance, 'mm')})`] : [];
  yield [total('clash'), ...gaps, total('contact')].join(', ');
}
