import { Manifold, type Solid, type Vec2, type Vec3 } from './kernel';
import { arc, circle, edgesOf, rectangle, type Edge, type EdgeEnd, type Outline } from './outline';
import { endFace, solidFromSkin, sweptSurface, type Corner } from './skin';

/** Facets per turn. Mating faces use the same count, so a shaft fills its bore exactly. */
export const COARSE = 16;
export const MEDIUM = 32;

/** A range along one axis, lower end first, in millimetres. */
export type Span = readonly [number, number];

export function union(...solids: Solid[]): Solid {
  return Manifold.union(solids);
}

export function difference(stock: Solid, ...cutters: Solid[]): Solid {
  return Manifold.difference([stock, ...cutters]);
}

/** Revolves a profile of [radius, z] points about Z. */
export function turned(profile: Outline, segments: number): Solid {
  return solidFromSkin(
    sweptSurface(edgesOf(circle(1, segments)), edgesOf(profile), ({ point: [x, y] }, { point, normal }) => ({
      position: [x * point[0], y * point[0], point[1]],
      normal: [x * normal[0], y * normal[0], normal[1]],
    })),
  );
}

/** Extrudes along Z. A twist, in radians per millimetre, turns the outline about Z in `layers` steps. */
export function extruded(outline: Outline, [bottom, top]: Span, twist = 0, layers = 1): Solid {
  const level = (layer: number): EdgeEnd => ({
    point: [0, bottom + ((top - bottom) * layer) / layers],
    normal: [1, 0],
  });
  const cornerAt = ({ point, normal }: EdgeEnd, { point: [, z] }: EdgeEnd): Corner => {
    const lean = twist * (normal[0] * point[1] - normal[1] * point[0]);
    const length = Math.hypot(1, lean);
    const [normalX, normalY] = rotated(normal, twist * z);
    return {
      position: [...rotated(point, twist * z), z],
      normal: [normalX / length, normalY / length, lean / length],
    };
  };
  const rises = Array.from({ length: layers }, (_, layer): Edge => [level(layer), level(layer + 1)]);
  return cappedSweep(outline, rises, cornerAt);
}

/** Extrudes an outline without corners along Z and rounds both rims, as on a casting. */
export function filleted(outline: Outline, [bottom, top]: Span, radius: number): Solid {
  const flank = [
    ...arc([-radius, bottom + radius], radius, -90, 0, 4),
    ...arc([-radius, top - radius], radius, 0, 90, 4),
  ];
  // The two far points stand in for the end faces, so that the fillets run out tangent to them.
  const rises = edgesOf([...flank, [-10 * radius, top], [-10 * radius, bottom]]).slice(0, flank.length - 1);
  return cappedSweep(outline, rises, ({ point: [x, y], normal: [outX, outY] }, { point, normal }) => ({
    position: [x + outX * point[0], y + outY * point[0], point[1]],
    normal: [outX * normal[0], outY * normal[0], normal[1]],
  }));
}

/** Extrudes along Y an outline of [x, z] points, as drawn in a plan view. */
export function raised(plan: Outline, heights: Span): Solid {
  return extruded(plan.map(([x, z]): Vec2 => [x, -z]).reverse(), heights).rotate(-90, 0, 0);
}

export function block([left, right]: Span, [bottom, top]: Span, depth: Span): Solid {
  return extruded(rectangle([left, bottom], [right, top]), depth);
}

export function cylinder(diameter: number, span: Span, segments: number): Solid {
  return extruded(circle(diameter / 2, segments), span);
}

export function tube(bore: number, diameter: number, [bottom, top]: Span, segments: number): Solid {
  return turned(rectangle([bore / 2, bottom], [diameter / 2, top]), segments);
}

export function hexagon(acrossFlats: number, span: Span): Solid {
  return extruded(circle(acrossFlats / Math.sqrt(3), 6), span);
}

export function sphere(diameter: number): Solid {
  const longitudes = edgesOf(circle(1, COARSE));
  const latitudes = edgesOf(arc([0, 0], 1, -90, 270, COARSE).slice(0, -1)).slice(0, COARSE / 2);
  const skin = sweptSurface(longitudes, latitudes, ({ point: [x, y] }, { point: [radius, z] }) => {
    const direction: Vec3 = [x * radius, y * radius, z];
    return { position: direction, normal: direction };
  });
  return solidFromSkin(skin).scale(diameter / 2);
}

function cappedSweep(
  outline: Outline,
  rises: Edge[],
  cornerAt: (around: EdgeEnd, along: EdgeEnd) => Corner,
): Solid {
  const edges = edgesOf(outline);
  const rimAt = (level: EdgeEnd): Vec3[] => edges.map(([start]) => cornerAt(start, level).position);
  return solidFromSkin([
    ...sweptSurface(edges, rises, cornerAt),
    ...endFace(rimAt(rises[0][0]), -1),
    ...endFace(rimAt(rises.at(-1)![1]), 1),
  ]);
}

function rotated([x, y]: Vec2, angle: number): Vec2 {
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}
