import {
  AFFINE_SIZE,
  affineAt,
  determinant,
  multiply,
  transformPoint,
  type Affine,
} from '../../geometry/affine';
import { BOX_SIZE, boxOfPoints, EMPTY_BOX, setBoxAt } from '../../geometry/box';
import { vec3At } from '../../geometry/vec3';
import { definitionOf, type Model, type PartTable } from '../model';
import { refitting } from '../spatial/part-index';
import { summingUpward } from '../part-measures';
import { forEach, type Steps } from '../steps';

/** The model turned, moved and evenly scaled. Its shapes are shared with the original. */
export function* transforming(model: Model, transform: Affine): Steps<Model> {
  const { count, placement, position, bounds, area, joinedSolids } = model.parts;
  const volumeScale = determinant(transform);
  const parts: PartTable = {
    ...model.parts,
    placement: new Float64Array(placement.length),
    position: new Float64Array(count * 3),
    bounds: new Float64Array(bounds.length),
    area: new Float64Array(count),
    joinedSolids: new Map(
      [...joinedSolids].map(([part, { signedVolume, centroid }]) => [
        part,
        { signedVolume: signedVolume * volumeScale, centroid: transformPoint(transform, centroid) },
      ]),
    ),
  };
  // If axes go onto axes, two corners of a box give its new one. Otherwise that takes all of the vertices.
  const keepsAxes = transform.filter((value, at) => at % 4 < 3 && value !== 0).length === 3;
  const move = (part: number): void => {
    const placed = multiply(transform, affineAt(placement, part));
    const positions = definitionOf(model, part)?.mesh.positions;
    parts.placement.set(placed, part * AFFINE_SIZE);
    parts.position.set(transformPoint(transform, vec3At(position, part * 3)), part * 3);
    if (!positions?.length) setBoxAt(parts.bounds, part, EMPTY_BOX);
    else if (keepsAxes)
      setBoxAt(
        parts.bounds,
        part,
        boxOfPoints(bounds.subarray(part * BOX_SIZE, (part + 1) * BOX_SIZE), transform),
      );
    else setBoxAt(parts.bounds, part, boxOfPoints(positions, placed));
    if (positions) parts.area[part] = area[part] * Math.cbrt(volumeScale) ** 2;
  };
  yield* forEach(count, move);
  yield* summingUpward(parts);
  const moved = { ...model, parts };
  return { ...moved, partIndex: model.partIndex && (yield* refitting(model.partIndex, moved)) };
}
