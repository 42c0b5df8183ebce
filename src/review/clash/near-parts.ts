import { BOX_SIZE, growBoxAt } from '../../geometry/box';
import { buildBvh } from '../../geometry/bvh/bvh';
import { countUpTo } from '../../geometry/index-lists';
import { IN_A, IN_B, type ClashScene } from './scene';

/** One of several workers' equal shares of a check. */
export interface Share {
  readonly index: number;
  readonly of: number;
}

/** In metres. CAD systems take points this close for one. */
export const LEAST_NOISE = 1e-6;
/** A true surface lies outside its mesh's box by no more than this share of the diagonal. */
const MOST_SAG = 2e-3;
/** More than a mesh's own noise, and than the rounding of a box to float32. */
const ROUNDING = 4e-6;
/** Neighbours go to one worker in runs, since they need the same shapes. */
const PARTS_A_RUN = 4;

/** Each part's box, grown by its half of what can matter. They are taken about a point nearby, to be tight in float32. */
function grownBoxes({ meshes, parts, rows, clearance, tolerance, drift }: ClashScene): Float32Array {
  const boxes = new Float32Array(parts.id.length * BOX_SIZE);
  const box = new Float64Array(BOX_SIZE);
  for (let part = 0; part < parts.id.length; part++) {
    box.fill(Infinity, 0, 3).fill(-Infinity, 3);
    let [share, precision] = [ROUNDING, 0];
    for (let row = parts.firstRow[part]; row < parts.firstRow[part + 1]; row++) {
      growBoxAt(box, 0, rows.bounds, row);
      const mesh = meshes[rows.mesh[row]];
      if (mesh.faces) share = MOST_SAG;
      if (mesh.precision)
        precision = Math.max(
          precision,
          mesh.precision * Math.hypot(...rows.placement.subarray(row * 12, row * 12 + 3)),
        );
    }
    const size = Math.sqrt((box[3] - box[0]) ** 2 + (box[4] - box[1]) ** 2 + (box[5] - box[2]) ** 2);
    const margin = Math.max(clearance, tolerance) / 2 + drift + precision + share * size + LEAST_NOISE;
    for (let at = 0; at < BOX_SIZE; at++) {
      const value = box[at] - rows.bounds[at % 3];
      boxes[part * BOX_SIZE + at] = value + (at < 3 ? -1 : 1) * (margin + Math.abs(value) * 2 ** -23);
    }
  }
  return boxes;
}

/** The pairs of parts whose boxes come near enough, two numbers each. The first is in set A. */
export function nearParts(scene: ClashScene, share: Share): number[] {
  const { id, sets } = scene.parts;
  const { boxes, skip, firstItem, items } = buildBvh(grownBoxes(scene), countUpTo(id.length), 1);
  const pairs: number[] = [];
  for (let leaf = 0; leaf < skip.length; leaf++) {
    if (skip[leaf] !== leaf + 1 || Math.floor(firstItem[leaf] / PARTS_A_RUN) % share.of !== share.index)
      continue;
    // prettier-ignore
    const part = items[firstItem[leaf]], own = leaf * BOX_SIZE,
      minX = boxes[own], minY = boxes[own + 1], minZ = boxes[own + 2], maxX = boxes[own + 3], maxY = boxes[own + 4], maxZ = boxes[own + 5];
    // Only the nodes after it, so that each pair is met once.
    for (let node = leaf + 1; node < skip.length;) {
      const at = node * BOX_SIZE;
      // prettier-ignore
      const isNear = boxes[at] <= maxX && boxes[at + 3] >= minX && boxes[at + 1] <= maxY && boxes[at + 4] >= minY && boxes[at + 2] <= maxZ && boxes[at + 5] >= minZ;
      if (isNear && skip[node] === node + 1) {
        const other = items[firstItem[node]];
        const [low, high] = other < part ? [other, part] : [part, other];
        if (id[low] !== id[high]) {
          if (sets[low] & IN_A && sets[high] & IN_B) pairs.push(low, high);
          else if (sets[high] & IN_A && sets[low] & IN_B) pairs.push(high, low);
        }
      }
      node = isNear ? node + 1 : skip[node];
    }
  }
  return pairs;
}
