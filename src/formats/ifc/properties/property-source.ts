import type { Property, PropertySource } from '../../../model/properties';
import { StepFile } from '../../step/part21/step-file';
import { unlessBroken } from '../../step/part21/values';
import { classesOf, unlistedClass, type Classes, type IfcClass } from '../file/classes';
import { asLabel, asReferences } from '../file/values';
import { classificationProperty, documentProperty, materialProperties } from './associations';
import { PropertySets } from './property-sets';
import type { PropertyStore } from './property-store';
import { UnitSymbols } from './unit-symbols';

const HAS_PROPERTY_SETS = 5;
/** A product may be in several systems, or have several codes of one classification, under the same name. */
const LISTED_SETS = ['Groups', 'Classification', 'Documents'];

/** Nothing is parsed until a property is asked for. */
export function propertySourceOf(store: PropertyStore): PropertySource {
  let reader: PropertyReader | undefined;
  return { propertiesOf: (row) => (reader ??= new PropertyReader(store)).propertiesOf(row) };
}

class PropertyReader implements PropertySource {
  readonly #file: StepFile;
  readonly #classes: Classes;
  readonly #symbols: UnitSymbols;
  readonly #sets: PropertySets;
  /** What each entity says of the products that are linked to it. */
  readonly #details = new Map<number, readonly Property[]>();
  readonly #rows: (readonly Property[] | undefined)[];

  constructor(private readonly store: PropertyStore) {
    this.#file = new StepFile(store.text, store.index);
    this.#classes = classesOf(store.schema);
    this.#symbols = new UnitSymbols(this.#file);
    this.#sets = new PropertySets(this.#file, this.#symbols);
    this.#rows = new Array<undefined>(store.linkStarts.length);
  }

  propertiesOf(row: number): readonly Property[] {
    return (this.#rows[row] ??= this.#readRow(row));
  }

  #readRow(row: number): Property[] {
    const { links, linkStarts } = this.store;
    const [start, end] = [linkStarts[row], linkStarts[row + 1]];
    if (!(start < end)) return [];
    const product = links[start];
    const own = unlessBroken(() => this.#sets.attributes(this.#file.args(product), this.#classOf(product)));
    // The type's come before the occurrence's, which replace those of the same name.
    const byName = new Map(own?.map((property) => [property[0], property]));
    for (let link = start + 1; link < end; link++) {
      for (const property of this.#detailsOf(links[link])) {
        const [name, value, set = ''] = property;
        const earlier = LISTED_SETS.includes(set) ? byName.get(name)?.[1] : undefined;
        byName.set(name, earlier && earlier !== value ? [name, `${earlier}, ${value}`, set] : property);
      }
    }
    return [...byName.values()];
  }

  #classOf(id: number): IfcClass {
    const type = this.#file.typeOf(id);
    return this.#classes.get(type) ?? unlistedClass(type);
  }

  #detailsOf(id: number): readonly Property[] {
    if (!this.#file.has(id)) return [];
    if (!this.#details.has(id)) this.#details.set(id, unlessBroken(() => this.#readDetails(id)) ?? []);
    return this.#details.get(id)!;
  }

  #readDetails(id: number): Property[] {
    const file = this.#file;
    const type = file.typeOf(id);
    if (type.startsWith('IFCMATERIAL')) return materialProperties(file, id, this.#symbols);
    if (type === 'IFCCLASSIFICATIONREFERENCE') return [classificationProperty(file, id)];
    if (type.startsWith('IFCDOCUMENT')) return [documentProperty(file, id)];
    const ifcClass = this.#classes.get(type);
    if (ifcClass?.role === 'set') return this.#sets.read(id, ifcClass);
    const args = file.args(id);
    const name = asLabel(args[2]);
    switch (ifcClass?.role) {
      case 'type': {
        const sets = asReferences(args[HAS_PROPERTY_SETS]).filter(
          (set) => file.has(set) && this.#classOf(set).role === 'set',
        );
        return [
          ...this.#sets.attributes(args, ifcClass, ifcClass.name),
          ...sets.flatMap((set) => this.#detailsOf(set)),
        ];
      }
      case 'group':
        return name ? [[`Groups.${ifcClass.name}`, name, 'Groups']] : [];
      case 'spatial':
        return [['Container', name || ifcClass.name]];
      default:
        return [];
    }
  }
}
