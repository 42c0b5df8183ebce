import type { Vec3 } from '../../../geometry/vec3';
import type { IfcFile } from '../file/ifc-file';
import { arcPoints, roundCorner, TURN } from './arcs';
import { Unsupported } from './facets';

/** x, y and the radius that rounds it. */
type Corner = readonly [x: number, y: number, radius?: number];

/** Adds the image of some corners in the x axis, or in the y axis, to close a symmetrical outline. */
function mirrored(corners: readonly Corner[], axis: 'x' | 'y'): Corner[] {
  const image = corners.map(([x, y, radius]): Corner => (axis === 'x' ? [x, -y, radius] : [-x, y, radius]));
  return [...corners, ...image.reverse()];
}

const rectangle = (width: number, depth: number, radius = 0): Corner[] =>
  mirrored(mirrored([[width / 2, depth / 2, radius]], 'x'), 'y');

function unsloped(slopes: readonly number[]): void {
  if (slopes.some(Boolean)) throw new Unsupported();
}

/** From a profile's sizes, in the order of its attributes and with 0 for unset, to its outline and any hole. */
// prettier-ignore
const OUTLINES: Partial<Record<string, (sizes: readonly number[], radians: number) => Corner[][]>> = {
  IFCRECTANGLEPROFILEDEF: ([width, depth]) => [rectangle(width, depth)],
  IFCROUNDEDRECTANGLEPROFILEDEF: ([width, depth, radius]) => [rectangle(width, depth, radius)],
  IFCRECTANGLEHOLLOWPROFILEDEF: ([width, depth, wall, inner, outer]) =>
    [rectangle(width, depth, outer), rectangle(width - 2 * wall, depth - 2 * wall, inner)],
  IFCTRAPEZIUMPROFILEDEF([bottom, top, depth, offset]) {
    const [x, y] = [bottom / 2, depth / 2];
    return [[[-x, -y], [x, -y], [offset + top - x, y], [offset - x, y]]];
  },
  IFCISHAPEPROFILEDEF([width, depth, web, flange, fillet, edge, slope = 0], radians) {
    const [x, y, taper] = [width / 2, depth / 2, (Math.tan(slope * radians) * (width - web)) / 4];
    return [mirrored(mirrored([[x, y], [x, y - flange + taper, edge], [web / 2, y - flange - taper, fillet]], 'x'), 'y')];
  },
  IFCASYMMETRICISHAPEPROFILEDEF([width, depth, web, flange, fillet, topWidth, topThickness, topFillet]) {
    const [x, top, y, under] = [width / 2, topWidth / 2, depth / 2, depth / 2 - (topThickness || flange)];
    return [mirrored([[x, -y], [x, flange - y], [web / 2, flange - y, fillet], [web / 2, under, topFillet], [top, under], [top, y]], 'y')];
  },
  IFCLSHAPEPROFILEDEF([depth, width, leg, fillet, edge, slope]) {
    unsloped([slope]);
    const [x, y] = [(width || depth) / 2, depth / 2];
    return [[[-x, -y], [x, -y], [x, leg - y, edge], [leg - x, leg - y, fillet], [leg - x, y, edge], [-x, y]]];
  },
  IFCUSHAPEPROFILEDEF([depth, width, web, flange, fillet, edge, slope], radians) {
    const [x, y, rise] = [width / 2, depth / 2, Math.tan(slope * radians)];
    return [mirrored([[-x, y], [x, y], [x, y - flange + x * rise, edge], [web - x, y - flange - (x - web) * rise, fillet]], 'x')];
  },
  IFCCSHAPEPROFILEDEF([depth, width, wall, girth, inner]) {
    const [x, y, outer] = [width / 2, depth / 2, inner && inner + wall];
    const lip: Corner[] = [[x, y - girth], [x - wall, y - girth]];
    return [mirrored([[-x, y, outer], [x, y, outer], ...lip, [x - wall, y - wall, inner], [wall - x, y - wall, inner]], 'x')];
  },
  IFCTSHAPEPROFILEDEF([depth, width, web, flange, fillet, flangeEdge, webEdge, webSlope, flangeSlope]) {
    unsloped([webSlope, flangeSlope]);
    const [x, y] = [width / 2, depth / 2];
    return [mirrored([[x, y], [x, y - flange, flangeEdge], [web / 2, y - flange, fillet], [web / 2, -y, webEdge]], 'y')];
  },
  IFCZSHAPEPROFILEDEF([depth, width, web, flange, fillet, edge]) {
    const [x, y] = [width - web / 2, depth / 2];
    const half: Corner[] = [[-web / 2, -y], [x, -y], [x, flange - y, edge], [web / 2, flange - y, fillet]];
    return [[...half, ...half.map(([u, v, radius]): Corner => [-u, -v, radius])]];
  },
};

/** The loops of a profile that is given by its sizes, about its own centre. */
export function standardLoops(type: string, sizes: readonly number[], { metres, units }: IfcFile): Vec3[][] {
  const ellipse = (x: number, y: number): Vec3[] =>
    arcPoints({ centre: [0, 0, 0], x: [x, 0, 0], y: [0, y, 0] }, 0, TURN, metres);
  const [first, second] = sizes;
  if (type === 'IFCCIRCLEPROFILEDEF') return [ellipse(first, first)];
  if (type === 'IFCELLIPSEPROFILEDEF') return [ellipse(first, second)];
  if (type === 'IFCCIRCLEHOLLOWPROFILEDEF')
    return [first, first - second].map((radius) => ellipse(radius, radius));
  const outlines = OUTLINES[type]?.(sizes, units.radians);
  if (!outlines) throw new Unsupported();
  return outlines.map((corners) => {
    const points = corners.map(([x, y]): Vec3 => [x, y, 0]);
    return corners.flatMap(([, , radius], at) =>
      radius
        ? roundCorner(points.at(at - 1)!, points[at], points[(at + 1) % points.length], radius, metres)
        : [points[at]],
    );
  });
}
