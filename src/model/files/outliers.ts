import {
  BOX_SIZE,
  boxAt,
  centre,
  diagonal,
  EMPTY_BOX,
  gap,
  growBoxAt,
  union,
  type Box,
} from '../../geometry/box';
import type { Vec3 } from '../../geometry/vec3';
import { boundsOf, type Model } from '../model';
import { inRanges, type Steps } from '../steps';
import { childrenOf, hasGeometry, meshesUnder } from '../tree';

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
export function* findingMainBody(model: Model): Steps<MainBody> {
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
  const solidIn = (some: readonly number[]): number[] => meshesUnder(model, some, { kinds: ['void'] });
  const { bounds, strays } = yield* findingStrays(
    model,
    solidIn(childrenOf(model).filter((file) => !farFiles.includes(file))),
  );
  return { bounds, farFiles, strays: strays.concat(solidIn(farFiles)) };
}

/** The meshes that reach about equally far from the middle. */
interface Shell {
  readonly level: number;
  readonly box: Float64Array;
  count: number;
  area: number;
}

/** Grows outward from the middle of the meshes, doubling the reach each time, until only strays are left. */
function* findingStrays(model: Model, meshes: readonly number[]): Steps<Omit<MainBody, 'farFiles'>> {
  if (meshes.length === 0) return { bounds: EMPTY_BOX, strays: [] };
  const { shells, levels } = yield* sortingIntoShells(model, meshes);
  const wholeArea = shells.reduce((sum, shell) => sum + shell.area, 0);
  let [bounds, count, area] = [EMPTY_BOX, 0, 0];
  for (const shell of shells) {
    [bounds, count, area] = [union(bounds, boxAt(shell.box, 0)), count + shell.count, area + shell.area];
    if (count === meshes.length) break;
    if (count < Math.min(meshes.length * MAIN_SHARE, meshes.length - 1) || area <= wholeArea / 2) continue;
    const isFar = (part: number): boolean =>
      gap(bounds, boundsOf(model, part)) > STRAY_GAP * diagonal(bounds);
    const isOutside = (_: number, at: number): boolean => levels[at] > shell.level;
    if (meshes.every((part, at) => !isOutside(part, at) || isFar(part)))
      return { bounds, strays: meshes.filter(isOutside) };
  }
  return { bounds, strays: [] };
}

/** Innermost first, with each mesh's level. */
function* sortingIntoShells(
  model: Model,
  meshes: readonly number[],
): Steps<{ shells: Shell[]; levels: Int16Array }> {
  const [{ bounds, area }, middle] = [model.parts, middleOf(model, meshes)];
  const [shellAt, levels] = [new Map<number, Shell>(), new Int16Array(meshes.length)];
  yield* inRanges(meshes.length, (from, to) => {
    for (let at = from; at < to; at++) {
      const part = meshes[at];
      // prettier-ignore
      let away = 0, across = 0;
      for (let axis = 0, low = part * BOX_SIZE; axis < 3; axis++, low++) {
        away += ((bounds[low] + bounds[low + 3]) / 2 - middle[axis]) ** 2;
        across += (bounds[low + 3] - bounds[low]) ** 2;
      }
      levels[at] = Math.floor(Math.log2(Math.sqrt(away) + Math.sqrt(across) / 2 + Number.MIN_VALUE));
      const level = levels[at];
      let shell = shellAt.get(level);
      if (!shell)
        shellAt.set(
          level,
          (shell = { level, box: bounds.slice(part * BOX_SIZE, (part + 1) * BOX_SIZE), count: 0, area: 0 }),
        );
      growBoxAt(shell.box, 0, bounds, part);
      shell.count++;
      shell.area += area[part];
    }
  });
  return { shells: [...shellAt.values()].sort((a, b) => a.level - b.level), levels };
}

/** The median of a sample of centres, which no stray can pull away. Of two meshes, the larger's centre. */
function middleOf(model: Model, meshes: readonly number[]): Vec3 {
  const { area } = model.parts;
  if (meshes.length === 2) return centre(boundsOf(model, meshes[area[meshes[1]] > area[meshes[0]] ? 1 : 0]));
  const step = Math.ceil(meshes.length / SAMPLES);
  const centres = Array.from({ length: Math.ceil(meshes.length / step) }, (_, at) =>
    centre(boundsOf(model, meshes[at * step])),
  );
  const median = (axis: number): number =>
    Float64Array.from(centres, (point) => point[axis]).sort()[centres.length >> 1];
  return [median(0), median(1), median(2)];
}
