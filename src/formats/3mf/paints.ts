import { PLAIN_MATERIAL, type Material, type Wrap } from '../../model/material';
import { checkLimit } from '../limits';
import { linearColor, packColor, PLAIN_COLOR, visibleAlpha, WHITE } from '../mesh/colors';
import type { MeshData } from '../mesh/mesh-data';
import { textureUse, type MeshModel } from '../mesh/mesh-model';
import type { Archive } from './archive';
import { NO_GROUP, type ModelPart, type ObjectResource, type PropertyResource } from './model-part';
import { numberOf, numbersOf, textOf } from './xml';

/** What an entry of a property group gives a corner. The first corner of a triangle settles its material. */
export interface Paint {
  readonly material: number;
  /** Multiplies the material's. */
  readonly color: number;
  readonly uv?: readonly [number, number];
}

export const UNPAINTED: Paint = { material: 0, color: PLAIN_COLOR };
const WRAPS = new Map<string, Wrap>(
  Object.entries({ mirror: 'mirror', clamp: 'clamp', none: 'clamp' } as const),
);

/** Turns the property groups of one model part into materials, colours and texture coordinates. */
export class Paints {
  readonly #groups = new Map<number, readonly Paint[]>();
  readonly #textured = new Map<number, number | null>();
  #depth = 0;

  constructor(
    private readonly part: ModelPart,
    private readonly archive: Archive,
    private readonly model: MeshModel,
  ) {}

  /** For the triangles that choose none. SolidWorks gives it to the object above the mesh, so it is inherited. */
  usualOf({ attributes: { pid, pindex = '0' } }: ObjectResource, inherited: Paint): Paint {
    return pid ? this.#paintAt(numberOf(pid), numberOf(pindex)) : inherited;
  }

  of(
    { triangles, paints }: ObjectResource,
    usual: Paint,
  ): Pick<MeshData, 'materials' | 'cornerColors' | 'cornerUvs'> {
    const count = triangles.length / 3;
    const chosen = paints.valuesIfAny(count * 4, NO_GROUP);
    if (!chosen && usual === UNPAINTED) return {};
    const materials = new Uint32Array(count);
    const cornerColors = new Uint32Array(count * 3);
    let cornerUvs: Float32Array | undefined;
    for (let triangle = 0; triangle < count; triangle++) {
      const group = chosen ? chosen[triangle * 4] : NO_GROUP;
      for (let corner = 0, at = triangle * 3; corner < 3; corner++, at++) {
        const { material, color, uv } =
          group === NO_GROUP ? usual : this.#paintAt(group, chosen![triangle * 4 + 1 + corner]);
        if (corner === 0) materials[triangle] = material;
        cornerColors[at] = color;
        if (uv) (cornerUvs ??= new Float32Array(count * 6)).set(uv, at * 2);
      }
    }
    return { materials: { triangles: materials }, cornerColors, cornerUvs };
  }

  #paintAt(group: number, entry: number): Paint {
    if (!this.#groups.has(group)) {
      // Empty until it is read, which ends any circle of groups.
      this.#groups.set(group, []);
      const resource = this.part.resources.get(group);
      checkLimit('levels of nesting', ++this.#depth);
      if (resource) this.#groups.set(group, this.#read(resource));
      this.#depth--;
    }
    const paint = this.#groups.get(group)![entry];
    if (!paint) this.model.warn('Some triangles name a colour that it does not define, so grey stands in.');
    return paint ?? UNPAINTED;
  }

  #read({ element, attributes, entries }: PropertyResource): Paint[] {
    switch (element) {
      case 'basematerials':
        return entries.map(({ name, displaycolor }) =>
          this.#ofMaterial(baseMaterial(textOf(name), displaycolor)),
        );
      case 'colorgroup':
        // By the specification, a colour's alpha only blends it with the layers beneath it.
        return entries.map(({ color }) => ({ material: 0, color: parseColor(color).color }));
      case 'texture2dgroup': {
        const material = this.#texturedMaterial(numberOf(attributes.texid));
        return entries.map(({ u, v }) =>
          material === null
            ? UNPAINTED
            : { material, color: WHITE, uv: [numberOf(u) || 0, numberOf(v) || 0] },
        );
      }
      case 'compositematerials': {
        const bases = this.part.resources.get(numberOf(attributes.matid))?.entries ?? [];
        const colors = numbersOf(attributes.matindices).map(
          (index) => parseColor(bases[index]?.displaycolor).color,
        );
        return entries.map(({ values }) => ({ material: 0, color: mixed(colors, numbersOf(values)) }));
      }
      default: {
        const groups = numbersOf(attributes.pids);
        if (groups.length > 1)
          this.model.warn('Its layers of colour are not blended: only the top one is shown.');
        return entries.map(({ pindices }) =>
          this.#paintAt(groups.at(-1) ?? NO_GROUP, numbersOf(pindices)[groups.length - 1] ?? 0),
        );
      }
    }
  }

  #ofMaterial(material: Material): Paint {
    return { material: this.model.palette.materials.push(material) - 1, color: WHITE };
  }

  #texturedMaterial(id: number): number | null {
    if (this.#textured.has(id)) return this.#textured.get(id)!;
    const { path, tilestyleu = '', tilestylev = '', filter } = this.part.resources.get(id)?.attributes ?? {};
    const name = textOf(path) || `texture ${id}`;
    const encoded = this.archive.find(name);
    if (!encoded) this.model.warn(`A texture is left out. It needs ${name}, but that is not in the archive.`);
    const color = encoded && {
      ...textureUse(this.model.images.push({ name, encoded }) - 1),
      wrap: [WRAPS.get(tilestyleu) ?? 'repeat', WRAPS.get(tilestylev) ?? 'repeat'] as const,
      smooth: filter !== 'nearest',
    };
    const material = color ? this.model.addTextured(color) : null;
    this.#textured.set(id, material);
    return material;
  }
}

function baseMaterial(name: string, written: string | undefined): Material {
  const { color, alpha } = parseColor(written);
  return {
    ...PLAIN_MATERIAL,
    name,
    color: linearColor(color, alpha),
    alphaMode: alpha < 1 ? 'blend' : 'opaque',
  };
}

/** From #RRGGBB or #RRGGBBAA. */
function parseColor(written = ''): { color: number; alpha: number } {
  const [, color, alpha = 'ff'] = /^\s*#?([\da-f]{6})([\da-f]{2})?/i.exec(written) ?? [];
  return { color: color ? parseInt(color, 16) : PLAIN_COLOR, alpha: visibleAlpha(parseInt(alpha, 16) / 255) };
}

function mixed(colors: readonly number[], shares: readonly number[]): number {
  const weights = colors.map((_, at) => (shares.some((share) => share > 0) ? shares[at] || 0 : 1));
  const sum = (valueOf: (color: number) => number): number =>
    colors.reduce((total, color, at) => total + valueOf(color) * weights[at], 0);
  const [red, green, blue] = [16, 8, 0].map((shift) => sum((color) => (color >>> shift) & 255));
  return packColor(
    red,
    green,
    blue,
    sum(() => 255),
  );
}
