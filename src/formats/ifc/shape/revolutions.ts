import { TURN } from '../../../geometry/angles';
import {
  addScaled,
  AXES,
  cross,
  dot,
  length,
  lerp,
  normalize,
  subtract,
  type Vec3,
} from '../../../geometry/vec3';
import { asNumber } from '../../step/part21/values';
import { readVec3 } from '../../step/shape/placements';
import type { IfcFile } from '../file/ifc-file';
import { angleUnitOf, chordsOfArc } from './arcs';
import { cornersOf } from './extrusions';
import { addBand, addCaps, addPoint, emptyFacets, transformed, Unsupported, type Facets } from './facets';
import { directionOr, readAxes } from './frames';
import { readProfile } from './profiles';

/** An IfcRevolvedAreaSolid, which may taper to a second profile. web-ifc gets several standard profiles wrong here. */
export function readRevolution(ifc: IfcFile, id: number): Facets {
  const { file, metres, units } = ifc;
  const [profile, position, axisId, angle, endProfile = profile] = file.fields(id);
  const [location, direction] = file.fields(axisId);
  const [origin, axis] = [readVec3(file, location), normalize(directionOr(file, direction, AXES[2]))];
  const sweep = asNumber(angle) * angleUnitOf([asNumber(angle)], units.radians);
  const isWhole = Math.abs(sweep) > TURN - 1e-4;
  const [starts, ends] = [profile, endProfile].map((each) =>
    readProfile(ifc, each).map((region) => region.map((loop) => cornersOf(loop, metres))),
  );
  const counts = (regions: Vec3[][][]): string =>
    regions.map((region) => region.map((loop) => loop.length)).join(';');
  if (counts(starts) !== counts(ends) || starts.flat().some((loop) => loop.length < 3))
    throw new Unsupported();

  /** The way that a point moves, as long as its distance from the axis. */
  const aside = (point: Vec3): Vec3 => cross(axis, subtract(point, origin));
  const turned = (point: Vec3, by: number): Vec3 =>
    addScaled(addScaled(point, aside(point), Math.sin(by)), cross(axis, aside(point)), 1 - Math.cos(by));
  const facets = emptyFacets();
  starts.forEach((region, at) => {
    const farthest = region[0].map(aside).reduce((a, b) => (length(b) > length(a) ? b : a));
    if (Math.abs(farthest[2]) <= 1e-9 * length(farthest)) throw new Unsupported();
    const steps = chordsOfArc(length(farthest) * metres, sweep);
    const walls = region.map((loop, hole) => {
      const isForward = turning(loop) * farthest[2] * sweep > 0 === (hole === 0);
      const rings = Array.from({ length: isWhole ? steps : steps + 1 }, (_, step) => {
        const ring = loop.map((point, corner) =>
          addPoint(
            facets,
            turned(
              lerp(point, ends[at][hole][corner], step / steps),
              ((isWhole ? Math.sign(sweep) * TURN : sweep) * step) / steps,
            ),
          ),
        );
        return isForward ? ring : ring.reverse();
      });
      for (let step = 0; step < steps; step++) addBand(facets, rings[step], rings[(step + 1) % rings.length]);
      return rings;
    });
    if (!isWhole) addCaps(facets, walls);
  });
  return transformed(facets, readAxes(file, position));
}

/** Positive for a loop that runs anticlockwise in the xy plane. */
function turning(loop: readonly Vec3[]): number {
  return loop.reduce(
    (sum, point, at) =>
      sum + dot(cross(subtract(loop.at(at - 1)!, loop[0]), subtract(point, loop[0])), AXES[2]),
    0,
  );
}
