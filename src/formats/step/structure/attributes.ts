import type { Property } from '../../../model/properties';
import type { Value } from '../part21/parser';
import type { StepFile } from '../part21/step-file';
import { asList, asNumber, asText, isTyped, unlessBroken } from '../part21/values';
import { readMeasure } from '../shape/units';
import { Links } from './links';

const stated = (rows: readonly (Property | undefined)[]): Property[] =>
  rows.filter((row): row is Property => Boolean(row?.[1]));
/** No entity has this number. */
const NOTHING = -1;
const VALIDATION = /validation[ _]propert/i;
/** A bare density would be taken for kg/m³, but CAD systems write theirs in the model's own units. */
const NO_UNIT = '(no unit)';
const shown = (value: number): string =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(10)));

/** What the file says of itself. */
export function headerProperties(file: StepFile): Property[] {
  const read = (statement: string): Value[] => unlessBroken(() => file.header(statement)) ?? [];
  const joined = (value: Value | undefined): string =>
    [value ?? null].flat().map(asText).filter(Boolean).join(', ');
  const [name, date, author, organisation, exporter, system] = read('FILE_NAME');
  const rows = {
    Schema: read('FILE_SCHEMA')[0],
    Description: read('FILE_DESCRIPTION')[0],
    'Saved as': name,
    Date: date,
    Author: author,
    Organisation: organisation,
    System: system,
    Exporter: exporter,
  };
  return stated(Object.entries(rows).map(([label, value]) => [label, joined(value)]));
}

/** Names, part numbers, materials and user attributes. */
export class Attributes {
  readonly #properties: Links;
  readonly #representations: Links;
  readonly #aspects: Links;
  readonly #madeFrom: Links;
  readonly #designations: Links;

  constructor(private readonly file: StepFile) {
    this.#properties = new Links(
      file,
      ['PROPERTY_DEFINITION', 'PRODUCT_DEFINITION_SHAPE', 'MATERIAL_PROPERTY'],
      2,
    );
    this.#representations = new Links(
      file,
      ['PROPERTY_DEFINITION_REPRESENTATION', 'MATERIAL_PROPERTY_REPRESENTATION'],
      0,
    );
    this.#aspects = new Links(file, ['SHAPE_ASPECT'], 2);
    this.#madeFrom = new Links(file, ['MAKE_FROM_USAGE_OPTION'], 3);
    this.#designations = new Links(file, ['MATERIAL_DESIGNATION'], 1);
  }

  /** For a product definition. */
  ofProduct(definition: Value): { name: string; properties: Property[] } {
    const { number, name, description, revision, product } = this.#identity(definition);
    const stock = this.#madeFrom.to(definition).map(({ args }) => args[4]);
    const materials = [
      ...stock
        .map((each) => this.#identity(each))
        .map((each) => [each.number, each.name].filter(Boolean).join(' ')),
      ...this.#designations.to(definition).map(({ args }) => asText(args[0])),
    ];
    const properties = stated([
      ['Part number', number],
      ['Revision', revision],
      ['Description', description],
      ...materials.map((material): Property => ['Material', material]),
      ...[definition, product, ...stock, ...this.#loneAspect(definition)].flatMap((each) => this.of(each)),
    ]);
    return { name: name || number, properties };
  }

  /** The properties that hang on an entity, or on its shape. */
  of(subject: Value): Property[] {
    const { file } = this;
    const direct = this.#properties.to(subject);
    return [...direct, ...direct.flatMap(({ id }) => this.#properties.to(id))].flatMap(
      ({ id, args: [title] }) =>
        this.#representations.to(id).flatMap(({ args }) => {
          const [name, items] = unlessBroken(() => file.args(args[1], 'REPRESENTATION')) ?? [];
          // Counts and lengths that serve only to check a translation.
          if (VALIDATION.test(asText(title)) && !/volume|area/i.test(asText(name))) return [];
          return stated(
            asList(items).map((item) =>
              unlessBroken(() => this.#row(item, asText(title), asText(name), asList(items).length > 1)),
            ),
          );
        }),
    );
  }

  /** Creo states a part's volume and area on the one aspect that stands for its solid. */
  #loneAspect(definition: Value): Value[] {
    const aspects = this.#properties.to(definition).flatMap(({ id }) => this.#aspects.to(id));
    return aspects.length === 1 ? [aspects[0].id] : [];
  }

  #row(item: Value, title: string, group: string, hasSiblings: boolean): Property | undefined {
    const { file } = this;
    const type = file.typeOf(item);
    if (!type.includes('REPRESENTATION_ITEM')) return undefined;
    const [own, value] = file.args(item, 'REPRESENTATION_ITEM');
    const isGeneric =
      (hasSiblings && asText(own) !== '') ||
      /^(user defined attribute|material property|attribute|)$/i.test(title);
    const label = VALIDATION.test(title) ? `Stated ${group}` : isGeneric ? asText(own) || group : title;
    if (/^material name$/i.test(group))
      return [
        'Material',
        asText(value).includes(asText(own)) ? asText(value) : `${asText(own)} ${asText(value)}`.trim(),
      ];
    if (type.includes('MEASURE_REPRESENTATION_ITEM')) {
      const measure = readMeasure(file, item);
      if (/density/i.test(`${label} ${group}`) && /\/.*³$/.test(measure.unit.symbol))
        return ['Density', `${shown(measure.value * measure.unit.size)} kg/m³`];
      if (/^(mass )?density( of part| measure)?$/i.test(label))
        return ['Density', `${shown(measure.value)} ${measure.unit.symbol || NO_UNIT}`];
      return [label, `${shown(measure.value)} ${measure.unit.symbol}`.trim()];
    }
    const plain = isTyped(value) ? value.value : value;
    if (!/^(DESCRIPTIVE|VALUE|REAL|INTEGER|BOOLEAN)_/.test(type)) return undefined;
    const text =
      typeof plain === 'boolean'
        ? String(plain)
        : typeof plain === 'number'
          ? shown(asNumber(plain))
          : asText(plain);
    return [
      label,
      /density$/i.test(label) && /\d$/.test(text) && !/\//.test(text) ? `${text} ${NO_UNIT}` : text,
    ];
  }

  #identity(
    definition: Value,
  ): Record<'number' | 'name' | 'description' | 'revision', string> & { product: Value } {
    const { file } = this;
    const formation = unlessBroken(() => file.args(file.args(definition)[2])) ?? [];
    const [number, name, description] = (unlessBroken(() => file.args(formation[2])) ?? []).map(asText);
    return {
      number: number ?? '',
      name: name ?? '',
      description: description ?? '',
      revision: asText(formation[0]),
      product: formation[2] ?? NOTHING,
    };
  }
}
