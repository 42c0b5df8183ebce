import type { Model } from '../../../src/model/model';
import { totalsOf } from '../../../src/model/facts/totals';
import { findClashes } from '../../../src/review/clash/check';
import type { Clash } from '../../../src/review/clash/clash';
import { pairKey } from '../../../src/review/clash/pair-names';
import type { Bench } from '../bench';
import { corpusFilesNamed, openModel } from '../files';
import { whole } from '../format';
import { median } from '../median';
import type { Options } from '../options';
import type { Suite } from '../suite';
import { intersectAll } from './baseline';
import { LAYOUTS, plant, type Layout, type Planted } from './plant';
import { formatClashReport, isAsPlanted, type ClashReport, type Comparison, type Run } from './report';

const CORPUS_MODELS = ['cooling-press.STEP', 'steel-tekla.ifc'];
/** The larger plants have so many times the parts. */
const GROWTH = [3, 10];
const LONGEST_MS = 60_000;
const WARM_UP_PARTS = 500;
const MOST_ROUNDS = 3;
/** Work that has taken this long is not repeated. */
const ENOUGH_MS = 3000;

/** The same model with meshes that neither side has indexed, or can have remembered anything about. */
function unseen(model: Model): Model {
  const definitions = model.definitions.map((definition) => {
    const { positions, triangles } = definition.mesh;
    const mesh = { ...definition.mesh, positions: positions.slice(), triangles: triangles.slice() };
    return { ...definition, mesh, indexes: {} };
  });
  return { ...model, parts: { ...model.parts }, definitions, partIndex: undefined };
}

function timed<T>(model: Model, work: (model: Model) => T): { ms: number; result: T } {
  const times: number[] = [];
  for (let spent = 0; ;) {
    const fresh = unseen(model);
    const start = performance.now();
    const result = work(fresh);
    times.push(performance.now() - start);
    spent += times.at(-1)!;
    if (times.length === MOST_ROUNDS || spent > ENOUGH_MS) return { ms: median(times), result };
  }
}

/** The results that are missing, of the wrong kind, or were never planted. */
function countWrong(found: readonly Clash[], planted: readonly Planted[]): number {
  const unmet = new Map(planted.map(({ a, b, kind }) => [pairKey({ a, b }), kind]));
  const wrong = found.filter(({ a, b, kind }) => {
    const expected = unmet.get(pairKey({ a, b }));
    unmet.delete(pairKey({ a, b }));
    return kind !== expected;
  });
  return wrong.length + unmet.size;
}

function check(name: string, model: Model, planted?: readonly Planted[]): [Run, Clash[]] {
  const { occurrences: parts, triangles } = totalsOf(model);
  console.error(`Checking ${name} for clashes, ${whole(parts)} parts...`);
  const { ms, result } = timed(model, (fresh) => findClashes(fresh, {}));
  const clashes = result.filter(({ kind }) => kind === 'clash').length;
  const wrong = planted ? countWrong(result, planted) : null;
  return [{ name, parts, triangles, ms, clashes, contacts: result.length - clashes, wrong }, result];
}

function compare(name: string, model: Model, planted?: readonly Planted[]): Comparison {
  const [run, found] = check(name, model, planted);
  const { ms: baselineMs, result } = timed(model, intersectAll);
  const shared = found.filter(({ a, b }) => result.hits.has(pairKey({ a, b })));
  const clashesHit = shared.filter(({ kind }) => kind === 'clash').length;
  return {
    ...run,
    baselineMs,
    boxPairs: result.tested,
    clashesHit,
    contactsHit: shared.length - clashesHit,
    othersHit: result.hits.size - shared.length,
  };
}

function onPlant<T>(
  layout: Layout,
  parts: number,
  measure: (name: string, model: Model, planted: readonly Planted[]) => T,
): T {
  const { model, planted } = plant(layout, parts);
  return measure(`${layout} plant`, model, planted);
}

/** If the largest plant would take too long, plants that are as many times smaller show the growth. */
function growthOf(layout: Layout, usual: Run): Run[] {
  const sizes = GROWTH.map(
    (factor) => usual.parts * (usual.ms * GROWTH.at(-1)! <= LONGEST_MS ? factor : 1 / factor),
  );
  return [usual, ...sizes.map((parts) => onPlant(layout, parts, check)[0])].sort((a, b) => a.parts - b.parts);
}

/** Checks generated plants and real assemblies beside three-mesh-bvh, and then larger plants alone. */
async function run(_bench: Bench, { parts }: Options): Promise<ClashReport> {
  const { model: small } = plant('irregular', WARM_UP_PARTS);
  findClashes(small, {});
  intersectAll(small);

  const plants = LAYOUTS.map((layout) => onPlant(layout, parts, compare));
  const assemblies: Comparison[] = [];
  for (const { name, path } of await corpusFilesNamed(...CORPUS_MODELS))
    assemblies.push(compare(name, await openModel(path)));
  const growth = LAYOUTS.map((layout, at) => growthOf(layout, plants[at]));
  return { plants, assemblies, growth };
}

export const clashSuite: Suite<ClashReport> = {
  run,
  format: formatClashReport,
  needsApp: () => false,
  hasFaults: (report) => !isAsPlanted(report),
};
