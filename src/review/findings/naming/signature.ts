import { isEmpty, size } from '../../../geometry/box';
import { isEmptyRect, rectAt } from '../../../geometry/flat/rect';
import type { Drawing } from '../../../model/drawing/drawing';
import { boundsOf, type Model } from '../../../model/model';
import { digestOf, hashOf } from '../../hash';
import type { Signature } from '../format';

/** A signature reads only so much of a file, so it costs the same at any size. */
const [SAMPLED_NUMBERS, SAMPLED_NAMES, SAMPLED_SHAPES] = [256, 4096, 16];
/** The smallest hashes of a set are a fair sample of it, which any like set shares. */
const KEPT_NAMES = 64;

/** What exporters call things that have no name. Two files have these in common by chance. */
const GENERIC_NAME = /^(|node|mesh|scene|root|object|part|body|solid|group|default|defpoints)[\s\d._-]*$/i;

function sampled<T>(values: ArrayLike<T>, most: number): T[] {
  const length = Math.min(most, values.length);
  // An odd step does not keep landing on the same column of a table.
  const step = Math.floor(values.length / length) | 1;
  return Array.from({ length }, (_, at) => values[(at * step) % values.length]);
}

function sketchOf(names: readonly string[]): number[] {
  const hashes = names.flatMap((name) => (GENERIC_NAME.test(name) ? [] : hashOf(name)));
  return [...Uint32Array.from(new Set(hashes)).sort().subarray(0, KEPT_NAMES)];
}

export function signatureOfModel(model: Model): Signature {
  const { count, name, bounds, area } = model.parts;
  // A mesh with no name of its own takes the file's, which must not count.
  const ofFile = [name[0], name[0].replace(/\.\w+$/, '')];
  const names = Array.from({ length: Math.min(count, SAMPLED_NAMES) }, (_, row) => name[row]).filter(
    (each) => !ofFile.includes(each),
  );
  const shapes = sampled(model.definitions, SAMPLED_SHAPES).map(({ mesh }) => [
    mesh.positions.length,
    sampled(mesh.positions, SAMPLED_NUMBERS / 4),
  ]);
  const box = boundsOf(model, 0);
  return {
    kind: 'model',
    digest: digestOf([count, area[0], names, sampled(bounds, SAMPLED_NUMBERS), shapes].join()),
    names: sketchOf(names),
    size: isEmpty(box) ? [0, 0, 0] : size(box),
  };
}

export function signatureOfDrawing({ layers, layouts, entities, records }: Drawing): Signature {
  const names = [...layers, ...layouts].slice(0, SAMPLED_NAMES).map(({ name }) => name);
  const rects = Array.from({ length: Math.min(records.count, SAMPLED_NAMES) }, (_, record) =>
    rectAt(records.boxes, record),
  ).filter((rect) => !isEmptyRect(rect) && rect.every(Number.isFinite));
  const span = (axis: number): number =>
    Math.max(
      0,
      Math.max(...rects.map((rect) => rect[axis + 2])) - Math.min(...rects.map((rect) => rect[axis])),
    );
  return {
    kind: 'drawing',
    digest: digestOf([entities.count, names, sampled(records.paths, SAMPLED_NUMBERS)].join()),
    names: sketchOf(names),
    size: [span(0), span(1), 0],
  };
}

/** The share of the smaller set of names that the other has too; null if neither has any. */
function sharedNames(a: readonly number[], b: readonly number[]): number | null {
  if (a.length + b.length === 0) return null;
  // A full sketch says nothing of hashes above its last.
  const limit = Math.min(...[a, b].map((sketch) => sketch[KEPT_NAMES - 1] ?? Infinity));
  const [first, second] = [a, b].map((sketch) => sketch.filter((hash) => hash <= limit));
  const shared = first.filter((hash) => second.includes(hash)).length;
  return shared / (Math.min(first.length, second.length) || 1);
}

/** Whether one may well be a revision of the other. The fewer names there are to go by, the closer their sizes must be. */
export function areAlike(a: Signature, b: Signature): boolean {
  const shared = sharedNames(a.names, b.names);
  if (a.kind !== b.kind || (shared !== null && shared < 0.5)) return false;
  const named = Math.min(a.names.length, b.names.length);
  if (named >= 8 && shared! >= 0.8) return true;
  const leeway = (named >= 2 ? 0.75 : 0.25) * Math.max(...a.size, ...b.size);
  return a.size.every((side, axis) => Math.abs(side - b.size[axis]) <= leeway);
}
