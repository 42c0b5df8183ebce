import { areaOfTriangles } from '../../geometry/brep/triangle-integrals';
import { createDefinition, type Accuracy, type Definition } from '../../model/definition';
import { BodyBuilder, NO_AXIS, type FaceTriangles } from './body-builder';

export interface MeshedFace extends FaceTriangles {
  readonly material: number;
}

/** A body whose faces are known only by their triangles. Null if it has none. */
export function meshedBody(
  faces: readonly MeshedFace[],
  metres: number,
  accuracy: Accuracy,
): Definition | null {
  const builder = new BodyBuilder(metres);
  for (const face of faces.toSorted((a, b) => a.material - b.material)) {
    if (face.triangles.length === 0) continue;
    builder.addFace(face, false, face.material, {
      ...NO_AXIS,
      type: 'meshed',
      size: areaOfTriangles(face.points, face.triangles),
    });
  }
  if (builder.isEmpty) return null;
  const { mesh, shift, features } = builder.finish();
  return createDefinition({ name: '', mesh, shift, features, accuracy });
}
