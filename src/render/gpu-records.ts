import { AFFINE_SIZE, type Affine } from '../geometry/affine';
import { BOX_SIZE } from '../geometry/box';
import { decoded, leastAlpha, TEXTURE_ROLES, type Material, type TextureRole } from '../model/material';
import type { Model } from '../model/model';

/** The shaders keep a colour as the square of its value on screen, which to this power is linear. */
export const SQUARE_TO_LINEAR = 1.1;

const PART_FLOATS = 16;
export const PART_BYTES = PART_FLOATS * 4;

function writePlacement(records: Float32Array, to: number, from: Affine, at: number): void {
  for (let field = 0; field < AFFINE_SIZE; field++) records[to + field] = from[at + field];
  for (let row = 0; row < 3; row++)
    records[to + AFFINE_SIZE + row] = from[at + row * 4 + 3] - records[to + row * 4 + 3];
}

/** The shaders' `Part` for a mesh that is no row of the model. */
export function placementRecord(placement: Affine): Float32Array {
  const record = new Float32Array(PART_FLOATS);
  writePlacement(record, 0, placement, 0);
  return record;
}

/** The shaders' `Part` for some rows of the part table. */
export function partRecords({ parts }: Model, first: number, end: number): Float32Array {
  const { placement: m, bounds, parent, joinedSolids } = parts;
  const records = new Float32Array((end - first) * PART_FLOATS);
  const words = new Uint32Array(records.buffer);
  for (let part = first, to = 0; part < end; part++, to += PART_FLOATS) {
    const at = part * AFFINE_SIZE;
    writePlacement(records, to, m, at);
    const determinant =
      m[at] * (m[at + 5] * m[at + 10] - m[at + 6] * m[at + 9]) +
      m[at + 1] * (m[at + 6] * m[at + 8] - m[at + 4] * m[at + 10]) +
      m[at + 2] * (m[at + 4] * m[at + 9] - m[at + 5] * m[at + 8]);
    const solid = joinedSolids.size > 0 && joinedSolids.has(parent[part]) ? parent[part] : part;
    const box = part * BOX_SIZE;
    const longest = Math.max(
      bounds[box + 3] - bounds[box],
      bounds[box + 4] - bounds[box + 1],
      bounds[box + 5] - bounds[box + 2],
    );
    const size = Math.min(1023, Math.max(0, Math.log2(longest) * 16 + 512));
    words[to + 15] = (size << 22) | (solid << 1) | Number(determinant < 0);
  }
  return records;
}

/** The shaders' `Material` for each material. */
export function materialRecords({ materials, images }: Model): Float32Array {
  const placing = ({ textures }: Material, role: TextureRole): number[] => {
    const use = textures[role];
    if (!use || !decoded(images[use.image])) return new Array<number>(8).fill(0);
    return [...use.transform.slice(0, 3), use.coordinateSet, ...use.transform.slice(3), 1];
  };
  // prettier-ignore
  return new Float32Array(materials.flatMap((material) => [
    ...material.color.map((value, at) => (at < 3 ? Math.max(0, value) ** (1 / SQUARE_TO_LINEAR) : value)),
    ...material.emissive, leastAlpha(material),
    material.metallic, material.roughness, material.normalScale, material.occlusionStrength,
    Number(material.unlit), Number(material.oneSided), Number(material.alphaMode === 'blend'), 0,
    ...TEXTURE_ROLES.flatMap((role) => placing(material, role)),
  ]));
}
