import { BOX_SIZE } from '../../geometry/box';
import { containsPoints, opposite, regionInFrame, touchesElement, type Region } from '../../geometry/region';
import { flaggedRows } from '../id-lists';
import { definitionOf, NONE, placementOf, type Model } from '../model';
import type { SpatialIndex } from './spatial-index';
import { forEach, inRanges, type Steps } from '../steps';
import { toOwners } from '../tree';

interface Sifted {
  /** 1 per present mesh whose box is wholly in the region. */
  readonly inside: Uint8Array;
  /** The present meshes whose boxes reach across its walls, each with those walls. */
  readonly straddling: readonly { readonly part: number; readonly walls: Region }[];
}

const OUTSIDE = -1;

/** A bit for each plane, of four numbers, that a packed box reaches across; or OUTSIDE. */
function wallsCrossed(planes: Float64Array, boxes: Float32Array, box: number): number {
  let crossed = 0;
  for (let at = 0; at < planes.length; at += 4) {
    // prettier-ignore
    let lowest = planes[at + 3], highest = lowest;
    for (let axis = 0; axis < 3; axis++) {
      const slope = planes[at + axis];
      lowest += slope * boxes[box + axis + (slope > 0 ? 0 : 3)];
      highest += slope * boxes[box + axis + (slope > 0 ? 3 : 0)];
    }
    if (highest < 0) return OUTSIDE;
    if (lowest < 0) crossed |= 1 << (at >> 2);
  }
  return crossed;
}

/** A branch that is wholly inside is taken whole, so only the parts along the region's walls are looked at. */
function* sifting(index: SpatialIndex, region: Region): Steps<Sifted> {
  const { boxes, skip, firstItem, items } = index.parts;
  const inside = new Uint8Array(index.model.parts.count);
  const straddling: { part: number; walls: Region }[] = [];
  const planes = Float64Array.from(region.flatMap(({ normal, offset }) => [...normal, offset]));
  let node = 0;
  yield* inRanges(skip.length, (_, end) => {
    while (node < end) {
      const crossed = wallsCrossed(planes, boxes, node * BOX_SIZE);
      const isOpened = crossed > 0 && skip[node] > node + 1;
      for (let at = firstItem[node]; crossed !== OUTSIDE && !isOpened && at < firstItem[skip[node]]; at++) {
        const part = items[at];
        if (index.presence.isAbsent(part)) continue;
        if (crossed === 0) inside[part] = 1;
        else straddling.push({ part, walls: region.filter((_, wall) => (crossed >> wall) & 1) });
      }
      node = isOpened ? node + 1 : skip[node];
    }
  });
  return { inside, straddling };
}

function holdsMesh(region: Region, model: Model, mesh: number): boolean {
  return containsPoints(
    regionInFrame(region, placementOf(model, mesh)),
    definitionOf(model, mesh)!.mesh.positions,
  );
}

/** The shown parts that lie wholly in the region. */
export function* enclosing(index: SpatialIndex, region: Region): Steps<number[]> {
  const { model } = index;
  const { definition, subtreeEnd } = model.parts;
  const { inside, straddling } = yield* sifting(index, index.within(region));
  yield* forEach(straddling.length, (at) => {
    const { part, walls } = straddling[at];
    // What the section cuts from a part does not keep it from being enclosed.
    if (
      holdsMesh(
        walls.filter((wall) => region.includes(wall)),
        model,
        part,
      )
    )
      inside[part] = 1;
  });
  const owners = toOwners(model, flaggedRows(inside));
  let length = 0;
  yield* inRanges(owners.length, (from, to) => {
    for (let at = from; at < to; at++) {
      const owner = owners[at];
      let row = owner;
      while (
        row < subtreeEnd[owner] &&
        (inside[row] || definition[row] === NONE || holdsMesh(region, model, row))
      )
        row++;
      if (row === subtreeEnd[owner]) owners[length++] = owner;
    }
  });
  owners.length = length;
  return owners;
}

/** The shown parts that have any geometry in the region. */
export function* crossing(index: SpatialIndex, region: Region): Steps<number[]> {
  const { inside, straddling } = yield* sifting(index, index.within(region));
  yield* forEach(straddling.length, (at) => {
    const { part, walls } = straddling[at];
    const hasVertexInside = walls.length === 1 && !holdsMesh([opposite(walls[0])], index.model, part);
    if (hasVertexInside || index.someElement(walls, part, ({ corners }) => touchesElement(walls, corners)))
      inside[part] = 1;
  });
  return toOwners(index.model, flaggedRows(inside));
}
