import { stringAt } from '../../src/model/drawing/packed-strings';
import { childrenOf, meshesUnder } from '../../src/model/tree';
import { makeSheet } from '../../src/review/sheet/make-sheet';
import { sheetRequest } from '../../src/review/sheet/sheet-request';

/** For the whole model, or for the parts `ids`. */
export function requestFor(model, { ids = childrenOf(model), ...options } = {}) {
  return sheetRequest(model, meshesUnder(model, ids), {
    title: 'Sheet',
    unit: 'mm',
    date: '2030-05-06',
    ...options,
  });
}

/** The request is cloned, as it is on its way to a worker. */
export function sheetOf(model, options = {}) {
  return makeSheet(structuredClone(requestFor(model, options)));
}

/** The entities of one type, each with its details by label, its records and the parts that it is linked to. */
export function entitiesOf({ entities, types, links }, type) {
  return [...entities.type.keys()]
    .filter((entity) => types[entities.type[entity]] === type)
    .map((entity) => {
      const [firstRecord, endRecord] = entities.firstRecord.subarray(entity);
      const link = links.find((each) => each.firstRecord === firstRecord && each.endRecord === endRecord);
      const details = Object.fromEntries(JSON.parse(stringAt(entities.details, entity) || '[]'));
      return { entity, firstRecord, endRecord, parts: link?.parts, ...details };
    });
}
