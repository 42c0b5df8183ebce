import { atOnce } from '../../src/model/steps';
import { childrenOf } from '../../src/model/tree';
import { NO_DENSITIES } from '../../src/review/bom/density-data';
import { massProperties } from '../../src/review/bom/mass';
import { bomTable, rowsWithParts } from '../../src/review/bom/table';

export const tableOf = (model, densities = {}, options = {}) =>
  atOnce(bomTable(model, { ...NO_DENSITIES, ...densities }, options));

export const rowsOf = (...args) => atOnce(rowsWithParts(tableOf(...args)));

export const massOf = (model, densities = {}, ids = childrenOf(model)) =>
  atOnce(massProperties(model, ids, { ...NO_DENSITIES, ...densities }));

/** Numbers, or lists of them at any depth, to within a share of the largest. */
export function expectClose(found, wanted, share = 1e-6) {
  const [a, b] = [[found].flat(2), [wanted].flat(2)];
  const digits = -Math.log10(2 * share * Math.max(...b.map(Math.abs)));
  expect(a).toEqual(b.map((value) => expect.closeTo(value, digits)));
}
