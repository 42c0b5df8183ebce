import { inverse, type Affine } from '../../../geometry/affine';
import { boxOfPoints, diagonal } from '../../../geometry/box';
import type { Vec3 } from '../../../geometry/vec3';
import type { IfcFile } from '../file/ifc-file';
import { curvePoints } from '../shape/curves';
import { extrude } from '../shape/extrusions';
import { emptyFacets, transformed, Unsupported, type Facets } from '../shape/facets';
import { readAxes } from '../shape/frames';
import { subtract } from './subtract';

/** As much of a half space as can touch `whole`, as a closed solid. */
export function halfSpaceNear(ifc: IfcFile, id: number, whole: Facets): Facets {
  const { file, metres } = ifc;
  const [surface, agrees, position, boundary] = file.fields(id);
  if (file.typeOf(surface) !== 'IFCPLANE') throw new Unsupported();
  if (whole.triangles.length === 0) return whole;
  const plane = readAxes(file, file.fields(surface)[0]);
  // Where the flag agrees, the plane's normal points away from the material.
  const side = agrees === false ? 1 : -1;
  if (file.typeOf(id) !== 'IFCPOLYGONALBOUNDEDHALFSPACE') return blockBeside(plane, side, whole, metres);

  const axes = readAxes(file, position);
  const box = boxOfPoints(new Float64Array(whole.points), inverse(axes));
  const [low, high] = [box.min[2] - diagonal(box) / 8, box.max[2] + diagonal(box) / 8];
  const outline = curvePoints(ifc, boundary).map(([x, y]): Vec3 => [x, y, low]);
  const prism = transformed(extrude([[outline]], [0, 0, high - low], metres), axes);
  return subtract(prism, [blockBeside(plane, -side, prism, metres)], metres);
}

/** A block that stands on one side of a plane, and holds all of `whole` that is on that side. */
function blockBeside(plane: Affine, side: number, whole: Facets, metres: number): Facets {
  const box = boxOfPoints(new Float64Array(whole.points), inverse(plane));
  const margin = diagonal(box) / 8;
  const height = side > 0 ? box.max[2] : -box.min[2];
  if (!(height > 0)) return emptyFacets();
  const [left, right, near, far] = [
    box.min[0] - margin,
    box.max[0] + margin,
    box.min[1] - margin,
    box.max[1] + margin,
  ];
  // prettier-ignore
  const outline: Vec3[] = [[left, near, 0], [right, near, 0], [right, far, 0], [left, far, 0]];
  return transformed(extrude([[outline]], [0, 0, side * (height + margin)], metres), plane);
}
