import { AFFINE_SIZE, affineAt, multiply, translation, uniformScale } from '../geometry/affine';
import { boxOfPoints, EMPTY_BOX, growBoxAt, setBoxAt } from '../geometry/box';
import { surfaceArea } from '../geometry/mass/mass-properties';
import { Slab, withScratch } from '../geometry/slab';
import { weldEqual } from '../geometry/mesh/weld';
import type { Definition } from './definition';
import { NONE, PART_KINDS, type PartTable } from './model';
import { inRanges, type Steps } from './steps';

/** Dropping a mesh's repeated vertices, often two thirds of them, pays once it is placed this often. */
const OFTEN_PLACED = 6;

function distinctPoints(positions: Float32Array, slab: Slab): Float32Array {
  return withScratch(() => {
    const welded = weldEqual(positions);
    let count = 0;
    for (let vertex = 0; vertex < welded.length; vertex++) if (welded[vertex] === vertex) count++;
    const points = slab.take(Float32Array, count * 3);
    for (let vertex = 0, at = 0; at < points.length; vertex++) {
      if (welded[vertex] !== vertex) continue;
      for (let axis = 0; axis < 3; axis++) points[at++] = positions[vertex * 3 + axis];
    }
    return points;
  });
}

/** Gives each mesh its area and its tight box, and takes its shape's shift into its placement. */
export function measureLeaves(parts: PartTable, definitions: readonly Definition[]): void {
  const uses = new Uint32Array(definitions.length);
  for (let part = 0; part < parts.count; part++)
    if (parts.definition[part] !== NONE) uses[parts.definition[part]]++;
  const slab = new Slab();
  const points = definitions.map(({ mesh }, at) =>
    uses[at] < OFTEN_PLACED ? mesh.positions : distinctPoints(mesh.positions, slab),
  );
  for (let part = 0; part < parts.count; part++) {
    parts.subtreeEnd[part] = part + 1;
    if (parts.definition[part] === NONE) {
      setBoxAt(parts.bounds, part, EMPTY_BOX);
      continue;
    }
    const { mesh, area, shift } = definitions[parts.definition[part]];
    let placement = affineAt(parts.placement, part);
    if (shift[0] || shift[1] || shift[2]) {
      placement = multiply(placement, translation(shift));
      parts.placement.set(placement, part * AFFINE_SIZE);
    }
    const factor = uniformScale(placement);
    parts.area[part] =
      factor === null ? surfaceArea(mesh.positions, mesh.triangles, placement) : area * factor ** 2;
    setBoxAt(parts.bounds, part, boxOfPoints(points[parts.definition[part]], placement));
  }
}

/** Gives each assembly its range, its area and its box, from those of its leaves. */
export function summingUpward({
  count,
  kind,
  definition,
  parent: parentOf,
  subtreeEnd,
  area,
  bounds,
}: PartTable): Steps<void> {
  const [annotations, voids] = [PART_KINDS.indexOf('annotations'), PART_KINDS.indexOf('void')];
  const hasSubstance = new Uint8Array(count);
  return inRanges(count, (from, to) => {
    for (let part = count - 1 - from; part >= count - to; part--) {
      const parent = parentOf[part];
      if (parent === NONE) continue;
      if (definition[part] !== NONE && kind[part] !== voids) hasSubstance[part] = 1;
      subtreeEnd[parent] = Math.max(subtreeEnd[parent], subtreeEnd[part]);
      if (kind[part] === annotations || hasSubstance[part] < hasSubstance[parent]) continue;
      // The first thing of substance takes the place of any voids before it.
      if (hasSubstance[part] > hasSubstance[parent]) {
        hasSubstance[parent] = 1;
        area[parent] = 0;
        setBoxAt(bounds, parent, EMPTY_BOX);
      }
      area[parent] += area[part];
      growBoxAt(bounds, parent, bounds, part);
    }
  });
}
