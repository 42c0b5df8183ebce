import { ACCURACIES, type Accuracy, type Definition } from '../../model/definition';
import { NONE, shapeOf, type Model } from '../../model/model';
import { parseProperties, partNumberIn, type PropertyText } from '../../model/properties';
import { unnumbered } from '../instance-names';
import { statedDensity, type StatedDensity } from './density-text';

/** '' for each thing that the properties do not state. */
export type Stated = Readonly<Record<'partNumber' | 'ifcClass' | 'type' | 'material' | 'density', string>>;

export interface Substance extends StatedDensity {
  readonly material: string;
}

/** One mesh of a part. */
export interface Piece extends Substance {
  /** How many rows after the part's own it comes. */
  readonly offset: number;
  /** Of the first such part. The others may have another colour or pose of it. */
  readonly definition: Definition;
}

/** What a part is, wherever and however it is placed. Its substance is that of all of its pieces together. */
export interface PartFacts extends Substance, Pick<Stated, 'partNumber' | 'ifcClass' | 'type'> {
  readonly pieces: readonly Piece[];
  readonly accuracy: Accuracy;
}

const NOTHING_STATED: Stated = { partNumber: '', ifcClass: '', type: '', material: '', density: '' };

export function statedIn(text: PropertyText): Stated {
  // Parsing is slow, and most properties have none of these names.
  if (!/part[ _-]?n|material|density|"Class"/i.test(text)) return NOTHING_STATED;
  const properties = parseProperties(text);
  const find = (pattern: RegExp): string => properties.find(([name]) => pattern.test(name))?.[1] ?? '';
  const [ifcClass, density] = [find(/^Class$/), find(/(^|\.)(mass[ _]?)?density(\.value)?$/i)];
  return {
    partNumber: partNumberIn(text),
    ifcClass,
    type: ifcClass && find(/^Type$/),
    material: find(/(^|\.)material([ _.]?name)?$/i),
    density: density && `${density} ${find(/density[ _.]?units?$/i)}`.trim(),
  };
}

export function leastExact(one: Accuracy, other: Accuracy): Accuracy {
  return one === other || ACCURACIES.indexOf(one) > ACCURACIES.indexOf(other) ? one : other;
}

/** Materials that differ in density have none together, since it is not known how much there is of each. */
function blend(substances: readonly Substance[]): Substance {
  const { density = null, remark = '' } = substances.at(0) ?? {};
  const material = [...new Set(substances.map((each) => each.material))].filter(Boolean).join(', ');
  return substances.every((each) => each.density === density)
    ? { material, density, remark }
    : { material, density: null, remark: 'It is one solid in materials of different densities.' };
}

/** Another colour of a shape is the same part, but a pose that changes its volume is not. */
function solidShapeOf(model: Model, row: number): number {
  const [own, shape] = [model.parts.definition[row], shapeOf(model, row)];
  const [volume, usual] = [own, shape].map((index) => {
    const { solid } = model.definitions[index];
    return 'signedVolume' in solid ? solid.signedVolume : 0;
  });
  return Math.abs(volume - usual) <= 1e-5 * Math.abs(usual) ? shape : own;
}

/** Reads the facts of parts. Those that are alike get the same object. */
export class FactReader {
  readonly #known = new Map<string, PartFacts>();
  /** By definition, for parts of one mesh that state nothing themselves. */
  readonly #plain: (PartFacts | undefined)[];
  #byPart: (PartFacts | undefined)[] | undefined;
  readonly #ofMaterials: (Stated | undefined)[] = [];

  constructor(private readonly model: Model) {
    this.#plain = new Array<undefined>(model.definitions.length);
  }

  of(part: number): PartFacts {
    this.#byPart ??= new Array<undefined>(this.model.parts.count);
    return (this.#byPart[part] ??= this.#find(part));
  }

  #find(part: number): PartFacts {
    const { definition, properties } = this.model.parts;
    const stated = statedIn(properties[part]);
    if (stated !== NOTHING_STATED || definition[part] === NONE) return this.#read(part, stated);
    return (this.#plain[definition[part]] ??= this.#read(part, stated));
  }

  #read(part: number, own: Stated): PartFacts {
    const { parts, definitions } = this.model;
    const pieces: Piece[] = [];
    let { partNumber } = own;
    let key = '';
    for (let row = part; row < parts.subtreeEnd[part]; row++) {
      if (parts.definition[row] === NONE) continue;
      const definition = definitions[parts.definition[row]];
      // The most specific comes first.
      const said = [
        row === part ? own : statedIn(parts.properties[row]),
        own,
        statedIn(definition.properties),
      ];
      const { material, density, remark } = this.#substanceOf(definition, said);
      partNumber ||= said[0].partNumber || said[2].partNumber;
      pieces.push({ material, density, remark, offset: row - part, definition });
      key += `${row - part} ${solidShapeOf(this.model, row)} ${density} ${material}\n`;
    }
    const { ifcClass, type } = own;
    // The IFC reader shares meshes that the file does not, so an element's name must vouch for its being the same thing.
    const name = pieces.length === 0 ? parts.name[part] : ifcClass && unnumbered(parts.name[part]);
    key += `${partNumber}\n${ifcClass}\n${type}\n${name}`;
    if (!this.#known.has(key)) {
      const { material, density, remark } =
        pieces.length > 0 ? blend(pieces) : { material: own.material, ...statedDensity(own.density) };
      const accuracy = pieces.map(({ definition }) => definition.accuracy).reduce(leastExact, 'exact');
      // Made by a spread, each would have a hidden class of its own, and reading a million would be slow.
      this.#known.set(key, { material, density, remark, partNumber, ifcClass, type, pieces, accuracy });
    }
    return this.#known.get(key)!;
  }

  /** Where nothing says what a mesh is made of, the materials that it is drawn in do. */
  #substanceOf({ mesh }: Definition, said: readonly Stated[]): Substance {
    const { materials } = this.model;
    const material = said.find((each) => each.material)?.material;
    const density = said.find((each) => each.density)?.density;
    const surfaces = mesh.groups.filter(({ kind }) => kind === 'triangles');
    const drawnIn = [...new Set(surfaces.map((group) => group.material))].map((index): Substance => {
      const stated = (this.#ofMaterials[index] ??= statedIn(materials[index].properties));
      return {
        material: material ?? (stated.material || materials[index].name),
        ...statedDensity(density ?? stated.density),
      };
    });
    return drawnIn.length > 0 ? blend(drawnIn) : { material: material ?? '', density: null, remark: '' };
  }
}
