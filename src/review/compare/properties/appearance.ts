import { hexColor } from '../../../model/facts/part-info';
import { PLAIN_MATERIAL, type Material } from '../../../model/material';
import { PAINT_COLOR, PAINT_SIZE } from '../../../model/mesh';
import type { Model } from '../../../model/model';
import { parseProperties, type Property } from '../../../model/properties';
import type { Form } from '../shape/form';

/** Exporters number the materials that have no name, and the copies of one that has. */
const MADE_UP = /^(material|mat|default)[ _.#-]*\d*$|\.\d{3}$/i;

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function factsOf(material: Material): Property[] {
  const { name, color, metallic, roughness, alphaMode, properties, textures } = material;
  const isPlain = color.every((value, at) => value === PLAIN_MATERIAL.color[at]);
  const isMatt = metallic === PLAIN_MATERIAL.metallic && roughness === PLAIN_MATERIAL.roughness;
  const opacity = alphaMode === 'opaque' || color[3] === 1 ? '' : `, ${percent(color[3])} opaque`;
  return [
    ['Colour', isPlain ? '' : hexColor(material) + opacity],
    ['Surface material', name.replace(MADE_UP, '')],
    ['Finish', isMatt ? '' : `${percent(metallic)} metallic, ${percent(roughness)} rough`],
    ...Object.keys(textures).map((role): Property => ['Textures', role]),
    ...parseProperties(properties).map(([key, value]): Property => [`Surface material.${key}`, value]),
  ];
}

/** The mean is the same in any order of vertices. */
function meanColour(paint: Float32Array): Property[] {
  const sums = [0, 0, 0];
  for (let at = PAINT_COLOR; at < paint.length; at += PAINT_SIZE)
    for (let channel = 0; channel < 3; channel++) sums[channel] += paint[at + channel];
  const [red, green, blue] = sums.map((sum) => (sum * PAINT_SIZE) / paint.length);
  const mean = hexColor({ ...PLAIN_MATERIAL, color: [red, green, blue, 1] });
  return mean === '#ffffff' ? [] : [['Mean vertex colour', mean]];
}

/** Gives the properties that a part has through its meshes: their own, and their colours and materials. */
export class Appearances {
  readonly #ofMaterial: (readonly Property[] | undefined)[] = [];
  readonly #ofForm = new Map<Form, readonly Property[]>();

  constructor(private readonly model: Model) {}

  of(form: Form): readonly Property[] {
    let facts = this.#ofForm.get(form);
    if (!facts) this.#ofForm.set(form, (facts = this.#read(form)));
    return facts;
  }

  #read({ pieces }: Form): Property[] {
    return pieces.flatMap(({ definition: { properties, mesh } }) => [
      ...parseProperties(properties),
      ...(mesh.paint ? meanColour(mesh.paint) : []),
      ...mesh.groups.flatMap(
        ({ material }) => (this.#ofMaterial[material] ??= factsOf(this.model.materials[material])),
      ),
    ]);
  }
}
