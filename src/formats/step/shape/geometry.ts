import { Conic, Line, type Curve } from '../../../geometry/brep/curves';
import { cone, cylinder, Plane, sphere, torus } from '../../../geometry/brep/elementary-surfaces';
import type { FaceExtent } from '../../../geometry/brep/extent';
import { revolution } from '../../../geometry/brep/revolution';
import type { Surface } from '../../../geometry/brep/surface';
import { extrusion, offsetSurface } from '../../../geometry/brep/swept-surfaces';
import { scale } from '../../../geometry/vec3';
import { BrokenEntity, type Value } from '../part21/parser';
import type { Entities } from '../part21/step-file';
import { asList, asNumber } from '../part21/values';
import { readFrame, readVec3, readVector } from './placements';
import { polyline, readSplineCurve, readSplineSurface } from './splines';

/** Curves and surfaces may be built on others, but never this deeply unless they go in a circle. */
const DEEPEST = 16;
/** In the file's unit. Open CASCADE toils for many seconds over a larger one. */
const LARGEST_RADIUS = 1e15;

function checkDepth(id: Value, depth: number): void {
  if (depth > DEEPEST) throw new BrokenEntity(`entity #${id as number} is defined by itself`);
}

function asSize(value: Value): number {
  const size = asNumber(value);
  if (size > LARGEST_RADIUS) throw new BrokenEntity('a radius is larger than any real one');
  if (size > 0) return size;
  throw new Error('a radius is not positive');
}

const MAY_BE_CURVE = /^(?!.*EDGE).*(CURVE|LINE|CLOTHOID|SPIRAL|INVOLUTE)/;
const isSpline = (type: string): boolean => /B_SPLINE|UNIFORM|BEZIER/.test(type);

/** A curve without its trimming, since an edge's vertices say where it ends. `sameSense` tells if that reverses it. */
export function readCurve(file: Entities, id: Value, depth = 0): { curve: Curve; sameSense: boolean } {
  checkDepth(id, depth);
  const type = file.typeOf(id);
  const plain = (curve: Curve): { curve: Curve; sameSense: boolean } => ({ curve, sameSense: true });
  if (isSpline(type)) return plain(readSplineCurve(file, id));
  if (type.includes(' ')) {
    if (file.is(id, 'SURFACE_CURVE')) return readCurve(file, file.fields(id, 'SURFACE_CURVE')[0], depth + 1);
    throw new Error(`its ${type} is of a kind that is not read`);
  }
  const args = file.fields(id);
  switch (type) {
    case 'LINE':
      return plain(new Line(readVec3(file, args[1]), readVector(file, args[2])));
    case 'CIRCLE':
      return plain(new Conic('circle', readFrame(file, args[1]), asSize(args[2]), asSize(args[2])));
    case 'ELLIPSE':
    case 'HYPERBOLA':
      return plain(
        new Conic(
          type === 'ELLIPSE' ? 'ellipse' : 'hyperbola',
          readFrame(file, args[1]),
          asSize(args[2]),
          asSize(args[3]),
        ),
      );
    case 'PARABOLA':
      return plain(new Conic('parabola', readFrame(file, args[1]), asNumber(args[2]), asNumber(args[2])));
    case 'POLYLINE':
      return plain(polyline(asList(args[1]).map((point) => readVec3(file, point))));
    case 'SURFACE_CURVE':
    case 'SEAM_CURVE':
    case 'INTERSECTION_CURVE':
    case 'BOUNDED_SURFACE_CURVE':
      return readCurve(file, args[1], depth + 1);
    case 'TRIMMED_CURVE': {
      const { curve, sameSense } = readCurve(file, args[1], depth + 1);
      return { curve, sameSense: sameSense === (args[4] !== false) };
    }
    default:
      // Given something else for a curve, web-ifc fills all the memory that it can get.
      if (!MAY_BE_CURVE.test(type)) throw new BrokenEntity(`entity #${id as number} is not a curve`);
      throw new Error(`its ${type} is of a kind that is not read`);
  }
}

/** The parameter halfway along a trimmed curve. */
function middleOf(file: Entities, id: Value, curve: Curve, radians: number): number | undefined {
  if (file.typeOf(id) !== 'TRIMMED_CURVE') return undefined;
  const [, , first, second, isForward] = file.fields(id);
  const [from, to] = (isForward === false ? [second, first] : [first, second]).map((trim) => {
    const point = asList(trim).find((each) => typeof each === 'number');
    if (point !== undefined) return curve.locate(readVec3(file, point));
    return asNumber(asList(trim)[0]) * (curve instanceof Conic && curve.period ? radians : 1);
  });
  return (from + to + (to < from ? curve.period : 0)) / 2;
}

export function readSurface(
  file: Entities,
  id: Value,
  radians: number,
  extent: FaceExtent,
  depth = 0,
): Surface {
  checkDepth(id, depth);
  const type = file.typeOf(id);
  if (isSpline(type)) return readSplineSurface(file, id, extent.tolerance);
  if (type.includes(' ')) throw new Error(`its ${type} is of a kind that is not read`);
  const args = file.fields(id);
  switch (type) {
    case 'PLANE':
      return new Plane(readFrame(file, args[1]));
    case 'CYLINDRICAL_SURFACE':
      return cylinder(readFrame(file, args[1]), asSize(args[2]));
    case 'CONICAL_SURFACE':
      return cone(readFrame(file, args[1]), asNumber(args[2]), asNumber(args[3]) * radians, extent.boundary);
    case 'SPHERICAL_SURFACE':
      return sphere(readFrame(file, args[1]), Math.abs(asNumber(args[2])), extent.boundary);
    case 'TOROIDAL_SURFACE':
    case 'DEGENERATE_TOROIDAL_SURFACE':
      return torus(
        readFrame(file, args[1]),
        asNumber(args[2]) * (args[4] === false ? -1 : 1),
        Math.abs(asNumber(args[3])),
        extent.boundary,
      );
    // Sweeping the other way turns the normal over, as a reversed profile does.
    case 'SURFACE_OF_LINEAR_EXTRUSION': {
      const { curve, sameSense } = readCurve(file, args[1]);
      return extrusion(curve, scale(readVector(file, args[2]), sameSense ? 1 : -1), extent);
    }
    case 'SURFACE_OF_REVOLUTION': {
      const { curve, sameSense } = readCurve(file, args[1]);
      const { origin, z } = readFrame(file, args[2]);
      return revolution(
        curve,
        origin,
        scale(z, sameSense ? 1 : -1),
        extent,
        middleOf(file, args[1], curve, radians),
      );
    }
    case 'OFFSET_SURFACE':
      return offsetSurface(readSurface(file, args[1], radians, extent, depth + 1), asNumber(args[2]), extent);
    case 'RECTANGULAR_TRIMMED_SURFACE':
      return readSurface(file, args[1], radians, extent, depth + 1);
    default:
      throw new Error(`its ${type} is of a kind that is not read`);
  }
}
