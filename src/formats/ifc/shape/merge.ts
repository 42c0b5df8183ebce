import type { ElementGroup } from '../../../model/mesh';
import { INHERITED } from '../../cad/body-builder';
import type { Facets } from './facets';

export interface Painted {
  readonly facets: Facets;
  /** For the faces that have none. */
  readonly material: number;
}

/** One mesh, in metres, with no unused point and with the elements of each material together. */
export interface Merged {
  readonly points: Float64Array;
  readonly triangles: Uint32Array;
  readonly lines: Uint32Array;
  readonly groups: readonly ElementGroup[];
}

export function mergeFacets(pieces: readonly Painted[], metres: number): Merged {
  const points: number[] = [];
  const byMaterial = { triangles: new Map<number, number[]>(), lines: new Map<number, number[]>() };
  const listOf = (kind: keyof typeof byMaterial, material: number): number[] =>
    byMaterial[kind].get(material) ?? byMaterial[kind].set(material, []).get(material)!;

  for (const { facets, material } of pieces) {
    const { points: own, triangles, materials } = facets;
    const numbers = new Array<number>(own.length / 3).fill(-1);
    const numberOf = (point: number): number => {
      if (numbers[point] < 0)
        numbers[point] =
          points.push(own[point * 3] * metres, own[point * 3 + 1] * metres, own[point * 3 + 2] * metres) / 3 -
          1;
      return numbers[point];
    };
    const plain = listOf('triangles', material);
    for (let at = 0; at < triangles.length; at += 3) {
      const styled = at < materials.length * 3 ? materials[at / 3] : INHERITED;
      const list = styled === INHERITED ? plain : listOf('triangles', styled);
      list.push(numberOf(triangles[at]), numberOf(triangles[at + 1]), numberOf(triangles[at + 2]));
    }
    for (const point of facets.lines) listOf('lines', material).push(numberOf(point));
  }

  const groups: ElementGroup[] = [];
  function pack(kind: keyof typeof byMaterial, corners: number): Uint32Array {
    const lists = [...byMaterial[kind]].filter(([, list]) => list.length > 0);
    const packed = new Uint32Array(lists.reduce((sum, [, list]) => sum + list.length, 0));
    let filled = 0;
    for (const [material, list] of lists) {
      groups.push({ kind, first: filled / corners, count: list.length / corners, material });
      packed.set(list, filled);
      filled += list.length;
    }
    return packed;
  }
  return {
    points: new Float64Array(points),
    triangles: pack('triangles', 3),
    lines: pack('lines', 2),
    groups,
  };
}
