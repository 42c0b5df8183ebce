import type { Solid } from '../geometry/kernel';

export const METRES_PER_MILLIMETRE = 0.001;

export interface Tessellation {
  readonly positions: Float32Array<ArrayBuffer>; // metres
  readonly normals: Float32Array<ArrayBuffer>;
  readonly indices: Uint16Array<ArrayBuffer>;
}

/** Booleans leave edges shorter than this, in millimetres, which single precision would collapse. */
const SLIVER_TOLERANCE = 1e-4;

export function tessellate(solid: Solid): Tessellation {
  const { numProp, vertProperties, triVerts } = solid.simplify(SLIVER_TOLERANCE).getMesh64();
  const vertexByKey = new Map<string, number>();
  const positions: number[] = [];
  const normals: number[] = [];

  // The kernel keeps a vertex per operand, even where their faces merge into one smooth surface.
  const indices = Uint16Array.from(triVerts, (vertex) => {
    const [x, y, z, ...normal] = vertProperties.subarray(vertex * numProp, (vertex + 1) * numProp);
    const key = [x, y, z, ...normal.map((component) => Math.round(component * 1000))].join();
    if (!vertexByKey.has(key)) {
      vertexByKey.set(key, vertexByKey.size);
      positions.push(...[x, y, z].map((coordinate) => coordinate * METRES_PER_MILLIMETRE));
      normals.push(...normal.map((component) => component / Math.hypot(...normal)));
    }
    return vertexByKey.get(key)!;
  });

  if (vertexByKey.size > 0xffff) throw new Error('A part has too many vertices for 16-bit indices.');
  return { positions: Float32Array.from(positions), normals: Float32Array.from(normals), indices };
}
