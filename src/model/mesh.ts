/** A mesh's elements, by kind, with the number of indices that each takes. */
export const CORNER_COUNT = { triangles: 3, lines: 2, points: 1 } as const;
export type ElementKind = keyof typeof CORNER_COUNT;
export const ELEMENT_KINDS: readonly ElementKind[] = ['triangles', 'lines', 'points'];

/** A run of elements of one kind in one material. */
export interface ElementGroup {
  readonly kind: ElementKind;
  readonly first: number;
  readonly count: number;
  readonly material: number;
}

/** Floats a vertex: u and v of two texture coordinate sets, then linear red, green, blue and alpha. */
export const PAINT_SIZE = 8;
export const PAINT_COLOR = 4;

export interface Mesh extends Readonly<Record<ElementKind, Uint32Array>> {
  readonly positions: Float32Array;
  /** One packed normal a vertex. */
  readonly normals: Uint32Array;
  /** Null for the usual CAD mesh, which needs neither texture coordinates nor vertex colours. */
  readonly paint: Float32Array | null;
  /** Those of one kind are in the order of their elements. */
  readonly groups: readonly ElementGroup[];
}

export function groupOf(mesh: Mesh, kind: ElementKind, element: number): ElementGroup {
  return mesh.groups.find((group) => group.kind === kind && element < group.first + group.count)!;
}

/** Its triangles, lines and points together. */
export function elementCount({ groups }: Mesh): number {
  return groups.reduce((sum, { count }) => sum + count, 0);
}
