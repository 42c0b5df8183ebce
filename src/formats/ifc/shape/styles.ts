import { clamp } from '../../../geometry/vec3';
import { Palette, toLinear } from '../../cad/palette';
import type { Value } from '../../step/part21/parser';
import { asList, asNumbers, unlessBroken } from '../../step/part21/values';
import { materialOf, type IfcFile } from '../file/ifc-file';
import { materialUses } from '../file/materials';
import { asReferences, numberOr } from '../file/values';
import type { Product } from '../structure/products';

/** sRGB and opacity, for what the file gives no colour. The first that matches the class is taken. */
const CLASS_COLORS: readonly (readonly [RegExp, readonly number[]])[] = [
  [/Opening|Voiding/, [0.95, 0.55, 0.2, 0.35]],
  [/Space$|Spatial|Virtual/, [0.35, 0.65, 0.9, 0.25]],
  [/Annotation|Grid/, [0.05, 0.5, 0.55, 1]],
  [/Window/, [0.6, 0.78, 0.88, 0.5]],
  [/Site|Geographic/, [0.55, 0.65, 0.42, 1]],
  [/Earthworks|Geotechnical/, [0.6, 0.5, 0.38, 1]],
  [/Wall|Covering/, [0.87, 0.85, 0.8, 1]],
  [/Roof/, [0.66, 0.38, 0.3, 1]],
  [/Door|Furni/, [0.68, 0.53, 0.36, 1]],
  [/Slab|Footing|Pile|Stair|Ramp/, [0.7, 0.7, 0.68, 1]],
  [/Pavement|Course|Kerb/, [0.42, 0.42, 0.44, 1]],
  [/Beam|Column|Member|Plate|Rail|Fastener/, [0.55, 0.6, 0.67, 1]],
  [/Reinforcing|Tendon/, [0.55, 0.33, 0.24, 1]],
  [/Pipe|Valve|Pump|Flow/, [0.4, 0.62, 0.7, 1]],
  [/Cable|Electric|Light|Outlet|Switch/, [0.88, 0.75, 0.35, 1]],
];
/** What a file makes wholly transparent should still be seen and picked. */
const LEAST_OPACITY = 0.1;

/** Finds the numbers, in its palette, of the materials that things are drawn in. */
export class Styles {
  readonly palette = new Palette();
  readonly #byItem = new Map<Value, number>();
  readonly #byStyle = new Map<number, number | undefined>();
  readonly #colorMaps = new Map<Value, number>();
  /** By IfcMaterial, and then also by the sets of them that products have. */
  readonly #byMaterial = new Map<Value, number | undefined>();
  readonly #byClass = new Map<string, number>();

  constructor(private readonly ifc: IfcFile) {
    const { file } = ifc;
    const each = (type: string, read: (fields: Value[], id: number) => unknown): void => {
      for (const id of file.all(type)) unlessBroken(() => read(file.fields(id), id));
    };
    each('IFCSTYLEDITEM', ([item, styles]) => {
      const material = this.#firstOf(styles);
      if (item !== null && material !== undefined) this.#byItem.set(item, material);
    });
    each('IFCINDEXEDCOLOURMAP', ([faceSet], id) => this.#colorMaps.set(faceSet, id));
    each('IFCMATERIALDEFINITIONREPRESENTATION', ([, , representations, material]) => {
      const items = asReferences(representations).flatMap((id) => asReferences(file.fields(id)[3]));
      this.#byMaterial.set(material, this.#firstOf(items.flatMap((item) => asList(file.fields(item)[1]))));
    });
  }

  ofItem(id: Value): number | undefined {
    return this.#byItem.get(id);
  }

  /** Per face of a face set that has a colour map; otherwise empty. */
  ofFaces(faceSet: number): readonly (number | undefined)[] {
    const { file } = this.ifc;
    const read = (map: number): number[] => {
      const [, opacity, list, indexes] = file.fields(map);
      const colors = asList(file.fields(list)[0]).map((rgb) =>
        this.#numberOf([...asNumbers(rgb), numberOr(opacity, 1)]),
      );
      return asNumbers(indexes).map((index) => colors[index - 1]);
    };
    const map = this.#colorMaps.get(faceSet);
    return (map !== undefined && unlessBroken(() => read(map))) || [];
  }

  /** For those of a product's items that have no style: its material's colour, or else its class's. */
  ofProduct({ id, isVoid, ifcClass: { name } }: Product): number {
    const set = isVoid ? undefined : materialOf(this.ifc, id);
    if (set !== undefined && !this.#byMaterial.has(set)) {
      const uses = unlessBroken(() => materialUses(this.ifc.file, set)) ?? [];
      const colors = uses.map(({ material }) => this.#byMaterial.get(material));
      this.#byMaterial.set(
        set,
        colors.find((color) => color !== undefined),
      );
    }
    if (!this.#byClass.has(name)) {
      const color = CLASS_COLORS.find(([pattern]) => pattern.test(name))?.[1];
      this.#byClass.set(name, color ? this.#numberOf(color) : 0);
    }
    return this.#byMaterial.get(set ?? null) ?? this.#byClass.get(name)!;
  }

  #firstOf(styles: Value): number | undefined {
    for (const style of asReferences(styles)) {
      if (!this.#byStyle.has(style)) {
        // Set first, in case the style holds itself.
        this.#byStyle.set(style, undefined).set(
          style,
          unlessBroken(() => this.#read(style)),
        );
      }
      const material = this.#byStyle.get(style);
      if (material !== undefined) return material;
    }
    return undefined;
  }

  #read(style: number): number | undefined {
    const { file } = this.ifc;
    const [type, fields] = [file.typeOf(style), file.fields(style)];
    if (type === 'IFCPRESENTATIONSTYLEASSIGNMENT') return this.#firstOf(fields[0]);
    if (type === 'IFCSURFACESTYLE') return this.#firstOf(fields[2]);
    if (type !== 'IFCSURFACESTYLESHADING' && type !== 'IFCSURFACESTYLERENDERING') return undefined;
    return this.#numberOf([...asNumbers(file.fields(fields[0]).slice(1)), 1 - numberOr(fields[1], 0)]);
  }

  #numberOf([red = 0, green = 0, blue = 0, opacity = 1]: readonly number[]): number {
    return this.palette.numberOf([
      toLinear(red),
      toLinear(green),
      toLinear(blue),
      clamp(opacity, LEAST_OPACITY, 1),
    ]);
  }
}
