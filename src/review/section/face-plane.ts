import {
  addScaled,
  AXES,
  dot,
  length,
  normalize,
  perpendicular,
  subtract,
  type Vec3,
} from '../../geometry/vec3';
import type { View } from '../../geometry/view';
import { describeFeature } from '../../model/spatial/feature-queries';
import { definitionOf, type Model } from '../../model/model';
import type { SurfaceHit } from '../../model/spatial/surface-hit';
import { openingToward, squared, towardViewer } from './planes';
import type { CutPlane } from './section-state';

export interface FacePlane extends CutPlane {
  /** On the face, or through the axis that it goes around. */
  readonly lies: 'face' | 'axis';
}

/** In radians: a triangle that is this near to square is square but for the rounding of its corners. */
const ROUNDING = 1e-4;

/** The plane that a click on a surface asks for. The hit's `part` is the row that holds the mesh. */
export function planeAtHit(model: Model, view: View, hit: Omit<SurfaceHit, 'distance'>): FacePlane {
  const { part, face, point, normal } = hit;
  const isCad = face !== null && definitionOf(model, part)?.features;
  const { type, axis, centre } = isCad
    ? describeFeature(model, { part, kind: 'face', index: face })
    : NO_FEATURE;
  if (!axis || !centre) {
    const square = type === 'plane' && axis ? squared(axis, 1e-12) : squared(normal, ROUNDING);
    return { ...openingToward(view, point, square), lies: 'face' };
  }
  const onAxis = addScaled(centre, axis, dot(subtract(point, centre), axis));
  return { ...openingToward(view, onAxis, normalAcross(axis, towardViewer(view, onAxis))), lies: 'axis' };
}

const NO_FEATURE = { type: undefined, axis: undefined, centre: undefined };

/** A normal square to an axis: the world's axis that faces the viewer best, if one is square to it. */
function normalAcross(axis: Vec3, toViewer: Vec3): Vec3 {
  const facing = (each: Vec3): number => Math.abs(dot(each, toViewer));
  const [best] = AXES.filter((each) => Math.abs(dot(each, axis)) < 1e-9).sort(
    (a, b) => facing(b) - facing(a),
  );
  const across = addScaled(toViewer, axis, -dot(toViewer, axis));
  if (best && facing(best) >= length(across) / 2) return best;
  return length(across) > 1e-6 ? normalize(across) : perpendicular(axis);
}
