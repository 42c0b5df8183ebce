import { NO_NORMAL, packNormal } from '../../../src/geometry/mesh/packed-normal';
import { createDefinition, type Definition } from '../../../src/model/definition';

export interface PlainShape {
  readonly positions: readonly number[];
  readonly indices: readonly number[];
  readonly normals?: readonly number[];
  readonly name?: string;
  readonly precision?: number;
}

/** A definition in the model's first material, with no file between. */
export function define({ positions, indices, normals, name = '', precision = 0 }: PlainShape): Definition {
  const mesh: Definition['mesh'] = {
    positions: new Float32Array(positions),
    normals: Uint32Array.from({ length: positions.length / 3 }, (_, at) =>
      normals ? packNormal(normals[at * 3], normals[at * 3 + 1], normals[at * 3 + 2]) : NO_NORMAL,
    ),
    triangles: new Uint32Array(indices),
    lines: new Uint32Array(0),
    points: new Uint32Array(0),
    paint: null,
    groups: [{ kind: 'triangles', first: 0, count: indices.length / 3, material: 0 }],
  };
  return createDefinition({ name, mesh, precision });
}
