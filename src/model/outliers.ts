import { centre, diagonal, EMPTY_BOX, gap, union, type Box } from '../geometry/box';
import { distance, type Vec3 } from '../geometry/vec3';
import { boundsOf, type Model } from './model';
import { childrenOf, hasGeometry, meshesUnder } from './tree';

export interface MainBody {
  readonly bounds: Box;
  /** Meshes so far from the rest that a view of everything would show nothing. */
  readonly strays: readonly number[];
  /** The files of which all is among them. */
  readonly farFiles: readonly number[];
}

/** A stray lies at least this many of the main body's diagonals away from it. */
const STRAY_GAP = 8;
/** The main body has at least this share of the parts (or all but one), and over half of the area. */
const MAIN_SHARE = 0.8;
/** With files further apart than this many of their diagonals, each would be a few pixels in a view of both. */
const FAR_FILE_GAP = 100;
const SAMPLES = 501;

/** A file that lies far from the first and its neighbours strays whole, however much is in it. */
export function findMainBody(model: Model, meshes: readonly number[]): MainBody {
  const files = childrenOf(model).filter((file) => hasGeometry(model, file));
  const near = files.slice(0, 1);
  const areNear = (a: Box, b: Box): boolean => gap(a, b) <= FAR_FILE_GAP * Math.max(diagonal(a), diagonal(b));
  for (const one of near)
    near.push(
      ...files.filter(
        (other) => !near.includes(other) && areNear(boundsOf(model, one), boundsOf(model, other)),
      ),
    );
  const farFiles = files.filter((file) => !near.includes(file));
  const far = new Set(meshesUnder(model, farFiles));
  const { bounds, strays } = findStrays(
    model,
    meshes.filter((part) => !far.has(part)),
  );
  return { bounds, farFiles, strays: strays.concat(meshes.filter((part) => far.has(part))) };
}

/** Grows outward from the middle of the meshes, doubling the reach each time, until only strays are left. */
function findStrays(model: Model, meshes: readonly number[]): Omit<MainBody, 'farFiles'> {
  if (meshes.length === 0) return { bounds: EMPTY_BOX, strays: [] };
  const middle = middleOf(model, meshes);
  const shellAt = new Map<number, { parts: number[]; box: Box }>();
  for (const part of meshes) {
    const box = boundsOf(model, part);
    const level = Math.floor(Math.log2(distance(centre(box), middle) + diagonal(box) / 2 + Number.MIN_VALUE));
    const shell = shellAt.get(level) ?? { parts: [], box };
    shellAt.set(level, shell);
    shell.parts.push(part);
    shell.box = union(shell.box, box);
  }

  const shells = [...shellAt].sort(([a], [b]) => a - b).map(([, shell]) => shell);
  const areaOf = (parts: readonly number[]): number =>
    parts.reduce((sum, part) => sum + model.parts.area[part], 0);
  const wholeArea = areaOf(meshes);
  let [bounds, count, area] = [EMPTY_BOX, 0, 0];
  for (const [level, { parts, box }] of shells.entries()) {
    [bounds, count, area] = [union(bounds, box), count + parts.length, area + areaOf(parts)];
    if (count < Math.min(meshes.length * MAIN_SHARE, meshes.length - 1) || area <= wholeArea / 2) continue;
    const strays = shells.slice(level + 1).flatMap((shell) => shell.parts);
    if (strays.every((part) => gap(bounds, boundsOf(model, part)) > STRAY_GAP * diagonal(bounds)))
      return { bounds, strays };
  }
  return { bounds, strays: [] };
}

/** The median of a sample of centres, which no stray can pull away. Of two meshes, the larger's centre. */
function middleOf(model: Model, meshes: readonly number[]): Vec3 {
  const { area } = model.parts;
  if (meshes.length === 2) return centre(boundsOf(model, meshes[area[meshes[1]] > area[meshes[0]] ? 1 : 0]));
  const step = Math.ceil(meshes.length / SAMPLES);
  const centres = meshes.filter((_, at) => at % step === 0).map((part) => centre(boundsOf(model, part)));
  const median = (axis: number): number =>
    Float64Array.from(centres, (point) => point[axis]).sort()[centres.length >> 1];
  return [median(0), median(1), median(2)];
}
