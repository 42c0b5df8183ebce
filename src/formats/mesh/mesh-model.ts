import { IDENTITY, type Affine } from '../../geometry/affine';
import type { Definition } from '../../model/definition';
import { joinGroups } from '../../model/shape/joined-solids';
import { PLAIN_MATERIAL, type Image, type TextureUse } from '../../model/material';
import { NONE, type Model } from '../../model/model';
import type { PartRow } from '../../model/model-builder';
import { toPropertyText } from '../../model/properties';
import { LENGTH_UNITS } from '../../model/units';
import { Palette } from '../cad/palette';
import { ImportError } from '../import-error';
import { checkLimit } from '../limits';
import { checkedPartTable } from '../part-table';
import type { MeshData } from './mesh-data';
import { defineMesh } from './mesh-definition';

export const FILE_ROW = 0;

export function scaling(factor: number): Affine {
  return IDENTITY.map((value) => value * factor);
}

const MILLIMETRES = scaling(LENGTH_UNITS.mm);

/** Mesh formats count v from the bottom of an image, and the model from its top. */
export function textureUse(
  image: number,
  [scaleU, scaleV] = [1, 1],
  [offsetU, offsetV] = [0, 0],
): TextureUse {
  return {
    image,
    wrap: ['repeat', 'repeat'],
    smooth: true,
    coordinateSet: 0,
    transform: [scaleU, 0, offsetU, 0, -scaleV, 1 - offsetV],
  };
}

/** Gathers the model of one mesh file. Rows are added in depth-first order. */
export class MeshModel {
  readonly palette = new Palette();
  readonly images: Image[] = [];
  readonly #rows: PartRow[];
  readonly #definitions: Definition[] = [];
  readonly #warnings = new Set<string>();
  #vertexCount = 0;

  constructor(private readonly fileName: string) {
    this.#rows = [{ kind: 'file', name: fileName, parent: NONE, placement: IDENTITY }];
  }

  /** For a part that the file does not name. */
  get defaultName(): string {
    return this.fileName.replace(/(?<=.)\.[^.]*$/, '');
  }

  warn(warning: string): void {
    this.#warnings.add(`${this.fileName}: ${warning}`);
  }

  /** Returns the number of a new material that shows the texture as it is. */
  addTextured(color: TextureUse): number {
    return this.palette.materials.push({ ...PLAIN_MATERIAL, color: [1, 1, 1, 1], textures: { color } }) - 1;
  }

  define(name: string, data: MeshData, variantOf: number | null = null): number {
    checkLimit('stored vertices', (this.#vertexCount += data.positions.length / 3));
    return this.#definitions.push({ ...defineMesh(name, data, this.palette), variantOf }) - 1;
  }

  addRow(row: PartRow): number {
    checkLimit('parts', this.#rows.length);
    return this.#rows.push(row) - 1;
  }

  /** For the formats that have neither units nor placements. */
  addPart(name: string, data: MeshData, parent = FILE_ROW): void {
    this.addRow({ kind: 'part', name, parent, placement: MILLIMETRES, definition: this.define(name, data) });
  }

  /** Takes the file's own properties, of which the empty ones are left out. */
  finish(upAxis: Model['upAxis'], sourceUnit: string | null, facts: Readonly<Record<string, string>>): Model {
    const [rows, definitions] = [this.#rows, this.#definitions];
    if (definitions.length === 0)
      throw new ImportError('unsupported', 'It holds no triangles, lines or points.');
    const stated = Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== ''));
    rows[FILE_ROW] = { ...rows[FILE_ROW], properties: toPropertyText(stated, '') };
    return {
      parts: checkedPartTable(rows, definitions),
      definitions,
      materials: this.palette.materials,
      images: this.images,
      sourceUnit,
      upAxis,
      warnings: [...this.#warnings],
    };
  }
}

/** For a model whose parts are groups of faces, which may enclose a solid only together. */
export function withGroupsJoined(model: Model): Model {
  return { ...model, parts: joinGroups(model.parts, model.definitions) };
}
