import { Conic } from '../../../geometry/brep/curves';
import type { Edge } from '../../../geometry/brep/edge';
import type { MeshedFace } from '../../../geometry/brep/shell-mesh';
import { normalize, scale, subtract } from '../../../geometry/vec3';
import { NO_AXIS, type FeatureShape } from '../../cad/body-builder';

export function faceShape({ surface, mesh }: MeshedFace, turned: boolean): FeatureShape {
  if (!surface?.measures) return { ...NO_AXIS, type: surface?.type ?? 'meshed', size: mesh.area };
  const { frame, radius, second } = surface.measures;
  const axis = surface.type === 'plane' && turned ? scale(frame.z, -1) : frame.z;
  return { type: surface.type, size: mesh.area, radius, second, origin: frame.origin, axis };
}

export function edgeShape({ curve, length, from, to, isStraight }: Edge): FeatureShape {
  if (curve instanceof Conic) {
    return {
      type: curve.type,
      size: length,
      radius: curve.a,
      second: curve.b,
      origin: curve.frame.origin,
      axis: curve.frame.z,
    };
  }
  return {
    type: curve.type,
    size: length,
    radius: 0,
    second: 0,
    origin: from,
    axis: isStraight ? normalize(subtract(to, from)) : NO_AXIS.axis,
  };
}
