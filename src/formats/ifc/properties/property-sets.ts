import type { Property } from '../../../model/properties';
import type { Value } from '../../step/part21/parser';
import type { StepFile } from '../../step/part21/step-file';
import { asList, unlessBroken } from '../../step/part21/values';
import type { IfcClass } from '../file/classes';
import { asLabel, asReferences } from '../file/values';
import type { UnitSymbols } from './unit-symbols';
import { valueText } from './value-text';

/** Complex properties may hold others, but never this deeply unless they go in a circle. */
const DEEPEST = 4;

/** Reads property sets and quantity sets. */
export class PropertySets {
  /** By the set's name and then the property's id, since exporters share one property among many sets. */
  readonly #known = new Map<string, Map<number, readonly Property[]>>();

  constructor(
    private readonly file: StepFile,
    private readonly symbols: UnitSymbols,
  ) {}

  read(id: number, ifcClass: IfcClass): Property[] {
    const args = this.file.args(id);
    const set = asLabel(args[2]) || ifcClass.name;
    // The others, such as IfcDoorLiningProperties, have attributes in place of properties.
    if (!/^Ifc(PropertySet|ElementQuantity)$/.test(ifcClass.name))
      return this.attributes(args, ifcClass, set);
    return this.members(args.at(-1), set);
  }

  members(list: Value | undefined, set: string): Property[] {
    if (!this.#known.has(set)) this.#known.set(set, new Map());
    const known = this.#known.get(set)!;
    const found: Property[] = [];
    for (const id of asReferences(list)) {
      if (!known.has(id)) known.set(id, this.#property(id, set, set, 0));
      for (const property of known.get(id)!) found.push(property);
    }
    return found;
  }

  attributes(args: readonly Value[], { attributes }: IfcClass, set?: string): Property[] {
    return attributes.flatMap(({ name, index, measure }): Property[] => {
      const value = valueText(args[index], this.symbols, measure);
      if (value === '' || value === 'NOTDEFINED') return [];
      return [set ? [`${set}.${name}`, value, set] : [name, value]];
    });
  }

  #property(id: number, prefix: string, set: string, depth: number, groups = new Set<number>()): Property[] {
    const args = unlessBroken(() => this.file.args(id));
    if (!args || depth > DEEPEST) return [];
    const [type, name] = [this.file.typeOf(id), `${prefix}.${asLabel(args[0])}`];
    if (!type.includes('COMPLEX')) return [[name, unlessBroken(() => this.#value(type, args)) ?? '', set]];
    // Each group is opened once, or a few that name each other many times would expand to billions.
    if (groups.has(id)) return [];
    groups.add(id);
    const members = asReferences(type === 'IFCCOMPLEXPROPERTY' ? args[3] : args[2]);
    return members.flatMap((member) => this.#property(member, name, set, depth + 1, groups));
  }

  #value(type: string, [, , first, second, third, ...rest]: readonly Value[]): string {
    const text = (value: Value | undefined, unit?: Value): string => valueText(value, this.symbols, '', unit);
    switch (type) {
      case 'IFCPROPERTYSINGLEVALUE':
      case 'IFCPROPERTYLISTVALUE':
        return text(first, second);
      case 'IFCPROPERTYENUMERATEDVALUE':
        return text(first, this.file.has(second) ? this.file.fields(second)[2] : null);
      case 'IFCPROPERTYBOUNDEDVALUE':
        return rangeText(text(second, third), text(first, third), text(rest[0], third));
      case 'IFCPROPERTYTABLEVALUE':
        return asList(first)
          .map((key, at) => `${text(key, rest[0])}: ${text(asList(second)[at], rest[1])}`)
          .join('; ');
      case 'IFCPROPERTYREFERENCEVALUE':
        return (this.file.has(second) && this.file.args(second).map(asLabel).find(Boolean)) || asLabel(first);
      default: {
        const kind = type.replace('IFCQUANTITY', '').replace('WEIGHT', 'MASS');
        return valueText(second, this.symbols, `IFC${kind}MEASURE`, first);
      }
    }
  }
}

function rangeText(low: string, high: string, setPoint: string): string {
  const range = low && high ? `${low} to ${high}` : (low && `at least ${low}`) || (high && `at most ${high}`);
  return [range, setPoint && `set to ${setPoint}`].filter(Boolean).join(', ');
}
