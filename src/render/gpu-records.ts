import { AFFINE_SIZE, determinant } from '../geometry/affine';
import { decoded, leastAlpha, TEXTURE_ROLES, type Material, type TextureRole } from '../model/material';
import { placementOf, type Model } from '../model/model';

const PART_FLOATS = 16;

/** The shaders' `Part` for each row of the part table. */
export function partRecords(model: Model): Float32Array {
  const records = new Float32Array(model.parts.count * PART_FLOATS);
  for (let part = 0; part < model.parts.count; part++) {
    const placement = placementOf(model, part);
    const at = part * PART_FLOATS;
    records.set(placement, at);
    for (let row = 0; row < 3; row++)
      records[at + AFFINE_SIZE + row] = placement[row * 4 + 3] - records[at + row * 4 + 3];
    records[at + 15] = Number(determinant(placement) < 0);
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
    ...material.color,
    ...material.emissive, leastAlpha(material),
    material.metallic, material.roughness, material.normalScale, material.occlusionStrength,
    Number(material.unlit), Number(material.oneSided), Number(material.alphaMode === 'blend'), 0,
    ...TEXTURE_ROLES.flatMap((role) => placing(material, role)),
  ]));
}
