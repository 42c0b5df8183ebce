import { TURN } from '../../../geometry/angles';
import type { Vec3 } from '../../../geometry/vec3';
import type { IfcFile } from '../file/ifc-file';
import { arcPoints, roundCorner } from './arcs';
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

/** Half of an I's upper flange, from its tip to the web. Its thickness is that at the middle of its overhang. */
function halfFlange(
  width: number,
  y: number,
  web: number,
  thickness: number,
  fillet: number,
  edge: number,
  rise: number,
): Corner[] {
  const taper = (rise * (width - web)) / 4;
  return [
    [width / 2, y],
    [width / 2, y - thickness + taper, edge],
    [web / 2, y - thickness - taper, fillet],
  ];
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
    return [mirrored(mirrored(halfFlange(width, depth / 2, web, flange, fillet, edge, Math.tan(slope * radians)), 'x'), 'y')];
  },
  IFCASYMMETRICISHAPEPROFILEDEF([width, depth, web, flange, fillet, topWidth, topThickness, topFillet, ...rest], radians) {
    // In IFC 2x3 the one further size is a centre of gravity.
    const [edge, slope, topEdge, topSlope] = rest.length > 1 ? rest : [0, 0, 0, 0];
    const bottom = halfFlange(width, depth / 2, web, flange, fillet, edge, Math.tan(slope * radians));
    const top = halfFlange(topWidth, depth / 2, web, topThickness || flange, topFillet, topEdge, Math.tan(topSlope * radians));
    return [mirrored([...bottom.map(([u, v, radius]): Corner => [u, -v, radius]), ...top.reverse()], 'y')];
  },
  IFCLSHAPEPROFILEDEF([depth, width, leg, fillet, edge, slope = 0], radians) {
    const [x, y, rise] = [(width || depth) / 2, depth / 2, Math.tan(slope * radians)];
    const root = (own: number, other: number): number => (leg - own - rise * (leg - other)) / (1 - rise * rise);
    return [[[-x, -y], [x, -y], [x, leg - y - x * rise, edge], [root(x, y), root(y, x), fillet], [leg - x - y * rise, y, edge], [-x, y]]];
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
  IFCTSHAPEPROFILEDEF([depth, width, web, flange, fillet, flangeEdge, webEdge, webSlope = 0, flangeSlope = 0], radians) {
    const [x, y, spread, rise] = [width / 2, depth / 2, Math.tan(webSlope * radians), Math.tan(flangeSlope * radians)];
    const root = (y - flange + ((web - x) / 2) * rise) / (1 - spread * rise);
    return [mirrored([[x, y], [x, y - flange + (x / 2) * rise, flangeEdge], [web / 2 + root * spread, root, fillet], [web / 2 - y * spread, -y, webEdge]], 'y')];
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
