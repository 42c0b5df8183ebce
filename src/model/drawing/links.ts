import { countLeading } from '../../geometry/index-lists';
import { definitionOf, kindOf, type Model } from '../model';
import { partNumberIn } from '../properties';
import { outermost, ownerOf } from '../tree';
import { recordsOfEntity, typeOfEntity, type Drawing, type Link, type RecordRange } from './drawing';
import { stringAt } from './packed-strings';

/** Texts are equal whatever their letter case and spacing. */
export function foldText(text: string): string {
  return text.normalize().toLowerCase().replace(/\s+/g, ' ').trim();
}

/**
 * Links each text or attribute that equals the name or the number of a part to every such part. An entity with just one
 * such text, a balloon say, is linked whole; in one with several, such as a table, each text is linked alone.
 */
export function linksByName(drawing: Drawing, model: Model): Link[] {
  const { labels } = drawing;
  if (model.parts.count === 0) return [];
  const texts = Array.from({ length: labels.count }, (_, label) => foldText(stringAt(labels.text, label)));
  const partsByText = new Map(texts.filter(Boolean).map((text) => [text, new Set<number>()]));
  const namesOfShapes = model.definitions.map(({ name, properties }) =>
    [name, partNumberIn(properties)].map(foldText),
  );
  for (let part = 0; part < model.parts.count; part++) {
    if (kindOf(model, part).startsWith('annotation')) continue;
    const own = [model.parts.name[part], partNumberIn(model.parts.properties[part])].map(foldText);
    const ofShape = definitionOf(model, part) ? namesOfShapes[model.parts.definition[part]] : [];
    for (const name of [...own, ...ofShape]) partsByText.get(name)?.add(ownerOf(model, part));
  }

  const linkedByEntity = new Map<number, number[]>();
  texts.forEach((text, label) => {
    if (!partsByText.get(text)?.size) return;
    const entity = labels.entity[label];
    if (!linkedByEntity.get(entity)?.push(label)) linkedByEntity.set(entity, [label]);
  });
  const lists = new Map([...partsByText].map(([text, parts]) => [text, [...parts]]));
  return [...linkedByEntity].flatMap(([entity, linked]): Link[] => {
    const partsOf = (label: number): number[] => lists.get(texts[label])!;
    const isOfOnePart = linked.every((label) => partsOf(label).join() === partsOf(linked[0]).join());
    if (isOfOnePart && typeOfEntity(drawing, entity) !== 'ACAD_TABLE')
      return [{ ...recordsOfEntity(drawing, entity), parts: partsOf(linked[0]) }];
    return linked.map((label) => ({
      firstRecord: labels.firstRecord[label],
      endRecord: labels.endRecord[label],
      parts: partsOf(label),
    }));
  });
}

/** The links that share a record with a range. */
export function linksOver(links: readonly Link[], { firstRecord, endRecord }: RecordRange): readonly Link[] {
  const low = countLeading(links.length, (at) => links[at].endRecord <= firstRecord);
  let high = low;
  while (high < links.length && links[high].firstRecord < endRecord) high++;
  return links.slice(low, high);
}

/** The links to any of some parts, or to what lies within them. */
export function linksTo(links: readonly Link[], model: Model, ids: readonly number[]): Link[] {
  if (ids.length === 0) return [];
  const isSelected = new Uint8Array(model.parts.count);
  for (const id of outermost(model, ids)) {
    isSelected.fill(1, id, model.parts.subtreeEnd[id]);
    isSelected[ownerOf(model, id)] = 1;
  }
  return links.filter(({ parts }) => parts.some((part) => isSelected[part]));
}
