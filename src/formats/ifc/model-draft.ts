import { column, IDENTITY, multiply, translation, type Affine } from '../../geometry/affine';
import { scale, type Vec3 } from '../../geometry/vec3';
import type { Model } from '../../model/model';
import type { PartRow } from '../../model/model-builder';
import { lengthUnitName } from '../../model/units';
import { checkedPartTable } from '../part-table';
import { unlessBroken } from '../step/part21/values';
import type { IfcFile } from './file/ifc-file';
import { readMapConversion } from './file/map-conversion';
import { eagerProperties } from './properties/eager';
import type { Placements } from './shape/placements';
import type { PlacedShape, Shapes } from './shape/shapes';
import type { Product } from './structure/products';
import type { TreeRow } from './structure/tree';

/** Beyond this many, the incomplete elements are only counted. The tree still marks each. */
const MOST_NAMED = 100;
const MOST_LISTED = 10;

function labelOf({ name, ifcClass, globalId }: Product): string {
  return `“${name}” (${ifcClass.name} ${globalId})`;
}

/** A model whose rows are known, and whose meshes arrive one by one. */
export class ModelDraft {
  readonly #placed: (PlacedShape | undefined)[];
  readonly #fixed: Pick<Model, 'images' | 'sourceUnit' | 'upAxis' | 'mapConversion'>;
  /** Of each product's own placement. Its mesh is stored about its middle. */
  readonly #positions: readonly Vec3[];
  readonly #properties: readonly string[];

  constructor(
    private readonly ifc: IfcFile,
    private readonly rows: readonly TreeRow[],
    private readonly shapes: Shapes,
    placements: Placements,
  ) {
    const [sourceUnit, mapConversion] = [lengthUnitName(ifc.metres), readMapConversion(ifc)];
    this.#fixed = { images: [], sourceUnit, upAxis: 'z', ...(mapConversion && { mapConversion }) };
    this.#properties = eagerProperties(ifc, rows, sourceUnit, mapConversion);
    this.#positions = rows.map(({ product }) =>
      scale(
        column((product && unlessBroken(() => placements.of(product.placement))) ?? IDENTITY, 3),
        ifc.metres,
      ),
    );
    this.#placed = new Array<undefined>(rows.length);
  }

  mesh(row: number): void {
    const { kind, product } = this.rows[row];
    if (!product || (kind !== 'part' && kind !== 'void')) return;
    this.#placed[row] = unlessBroken(
      () => this.shapes.of(product),
      (fault) => ({ shape: { stored: null, fault }, placement: IDENTITY }),
    );
  }

  /** A sentence for each element that lacks some or all of its shape. */
  faults(): string[] {
    const all = this.#faultsByRow().flatMap((fault, row) =>
      fault ? `${labelOf(this.rows[row].product!)} is incomplete: ${fault}.` : [],
    );
    const more = (all.length - MOST_NAMED).toLocaleString('en');
    return all.length > MOST_NAMED
      ? [...all.slice(0, MOST_NAMED), `${more} more elements are incomplete.`]
      : all;
  }

  /** One sentence, if there are any, for the elements that their openings leave nothing of. */
  cutAway(): string[] {
    const names = this.rows
      .filter((_, row) => this.#placed[row]?.shape.isCutAway)
      .map(({ name }) => `“${name}”`);
    const distinct = [...new Set(names)];
    const listed = distinct.slice(0, MOST_LISTED).join(', ') + (distinct.length > MOST_LISTED ? ', …' : '');
    const count = names.length === 1 ? '1 element' : `${names.length.toLocaleString('en')} elements`;
    return names.length > 0 ? [`Openings leave nothing to show of ${count}: ${listed}.`] : [];
  }

  model(warnings: readonly string[] = []): Model {
    const definitions = this.shapes.definitions.list.slice();
    const faults = this.#faultsByRow();
    const rows = this.rows.map(({ kind, name, parent }, row): PartRow => {
      const shape = this.#placed[row]?.shape;
      return {
        kind,
        name,
        parent,
        placement: this.#placementOf(row),
        position: this.#positions[row],
        definition: shape?.stored?.definition,
        isIncomplete: faults[row] !== '',
        properties: this.#properties[row],
      };
    });
    const materials = this.shapes.styles.palette.materials.slice();
    return { ...this.#fixed, parts: checkedPartTable(rows, definitions), definitions, materials, warnings };
  }

  /** '' for a row that is whole, or that is still to come. */
  #faultsByRow(): string[] {
    const { host } = this.ifc.relations;
    const failed = this.rows.filter(({ kind }, row) => kind === 'void' && this.#placed[row]?.shape.fault);
    const uncut = new Set(failed.flatMap(({ product }) => host.get(product!.id) ?? []));
    return this.rows.map(({ kind, product }, row) => {
      const shape = this.#placed[row]?.shape;
      if (!shape) return '';
      if (shape.fault) return shape.fault;
      if (kind === 'part' && !shape.stored && shape.isDone) return 'its shape has no surfaces';
      return uncut.has(product!.id) ? 'one of its openings could not be meshed' : '';
    });
  }

  #placementOf(row: number): Affine {
    const placed = this.#placed[row];
    if (!placed) return IDENTITY;
    const inMetres = [...placed.placement];
    for (const at of [3, 7, 11]) inMetres[at] *= this.ifc.metres;
    return placed.shape.stored ? multiply(inMetres, translation(placed.shape.stored.origin)) : inMetres;
  }
}
