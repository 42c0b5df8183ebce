import { clamp, type Vec3 } from '../../geometry/vec3';
import { decoded, leastAlpha, type Material, type Wrap } from '../material';
import { groupOf, PAINT_COLOR, PAINT_SIZE, type Mesh } from '../mesh';
import type { Model } from '../model';

export interface TrianglePoint {
  readonly triangle: number;
  readonly weights: Vec3;
  readonly fromBehind: boolean;
}

/** Whether a ray passes through this point of a mesh. The shaders' `isCutOut` is the same rule on the GPU. */
export function isCutOut(model: Model, mesh: Mesh, at: TrianglePoint): boolean {
  const material = model.materials[groupOf(mesh, 'triangles', at.triangle).material];
  if (material.oneSided && at.fromBehind) return true;
  return material.alphaMode !== 'opaque' && alphaAt(model, mesh, material, at) < leastAlpha(material);
}

function alphaAt(model: Model, { paint, triangles }: Mesh, material: Material, at: TrianglePoint): number {
  if (!paint) return material.color[3];
  const blend = (field: number): number =>
    at.weights.reduce(
      (sum, weight, corner) => sum + weight * paint[triangles[at.triangle * 3 + corner] * PAINT_SIZE + field],
      0,
    );
  const untextured = material.color[3] * blend(PAINT_COLOR + 3);

  const use = material.textures.color;
  const image = use && decoded(model.images[use.image]);
  if (!image?.alpha) return untextured;
  const [u, v] = [blend(use!.coordinateSet * 2), blend(use!.coordinateSet * 2 + 1)];
  const { transform: m, wrap } = use!;
  const { width, height } = image.bitmap;
  const x = texelAt(m[0] * u + m[1] * v + m[2], width, wrap[0]);
  const y = texelAt(m[3] * u + m[4] * v + m[5], height, wrap[1]);
  return (untextured * image.alpha[y * width + x]) / 255;
}

function texelAt(coordinate: number, size: number, wrap: Wrap): number {
  const wrapped = {
    repeat: coordinate - Math.floor(coordinate),
    mirror: Math.abs(coordinate - 2 * Math.round(coordinate / 2)),
    clamp: coordinate,
  }[wrap];
  return clamp(Math.floor(wrapped * size), 0, size - 1);
}
