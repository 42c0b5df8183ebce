import type { Definition } from '../../model/definition';
import { NONE, type Model } from '../../model/model';
import { INHERITED } from '../cad/body-builder';
import type { Palette } from '../cad/palette';
import { checkLimit } from '../limits';
import { checkedPartTable } from '../part-table';
import type { PlannedRow } from './rows';

type Shape = NonNullable<PlannedRow['shape']>;

/** A model whose rows are known, and whose meshes arrive one by one. */
export class ModelDraft {
  readonly #definitions: Definition[] = [];
  /** Per shape, the materials that rows want it in, and its definition in each once it has arrived. */
  readonly #colourings = new Map<Shape, Map<number | undefined, number>>();
  readonly #lost = new Set<Shape>();
  #vertexCount = 0;

  constructor(
    private readonly rows: readonly PlannedRow[],
    private readonly palette: Palette,
    private readonly sourceUnit: string,
  ) {
    for (const { shape, material } of rows) {
      if (shape)
        this.#colourings.set(
          shape,
          (this.#colourings.get(shape) ?? new Map<number | undefined, number>()).set(material, NONE),
        );
    }
  }

  get shapes(): Shape[] {
    return [...this.#colourings.keys()];
  }

  /** The colourings of one shape share its arrays, and count as one distinct part. */
  add(shape: Shape, definition: Definition, plainMaterial = 0): void {
    checkLimit('stored vertices', (this.#vertexCount += definition.mesh.normals.length));
    const colourings = this.#colourings.get(shape)!;
    const first = this.#definitions.length;
    for (const material of colourings.keys()) {
      const groups = definition.mesh.groups.map((group) =>
        group.material === INHERITED ? { ...group, material: material ?? plainMaterial } : group,
      );
      const variantOf = this.#definitions.length === first ? null : first;
      colourings.set(
        material,
        this.#definitions.push({ ...definition, variantOf, mesh: { ...definition.mesh, groups } }) - 1,
      );
    }
  }

  /** For a body of which nothing could be meshed. */
  lose(shape: Shape): void {
    this.#lost.add(shape);
  }

  model(warnings: readonly string[] = []): Model {
    const definitions = this.#definitions.slice();
    const rows = this.rows.map((row) => {
      if (!row.shape) return row;
      const definition = this.#colourings.get(row.shape)!.get(row.material);
      return { ...row, definition, isIncomplete: row.isIncomplete || this.#lost.has(row.shape) };
    });
    const {
      sourceUnit,
      palette: { materials },
    } = this;
    return {
      parts: checkedPartTable(rows, definitions),
      definitions,
      materials,
      images: [],
      sourceUnit,
      upAxis: 'z',
      warnings,
    };
  }
}
