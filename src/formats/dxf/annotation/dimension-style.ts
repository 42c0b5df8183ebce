import type { Look } from '../draw/looks';
import type { Pen } from '../draw/pen';
import type { Fields } from '../groups/fields';
import type { Font } from '../text/fonts';

/** AutoCAD's variables: the code of each in a DIMSTYLE, and the value that it has where that leaves it out. */
const SETTINGS = {
  DIMSCALE: [40, 1],
  DIMASZ: [41, 0.18],
  DIMEXO: [42, 0.0625],
  DIMEXE: [44, 0.18],
  DIMRND: [45, 0],
  DIMTP: [47, 0],
  DIMTM: [48, 0],
  DIMTOL: [71, 0],
  DIMLIM: [72, 0],
  DIMTIH: [73, 1],
  DIMSE1: [75, 0],
  DIMSE2: [76, 0],
  DIMTAD: [77, 0],
  DIMZIN: [78, 0],
  DIMAZIN: [79, 0],
  DIMTXT: [140, 0.18],
  DIMTSZ: [142, 0],
  DIMLFAC: [144, 1],
  DIMTFAC: [146, 1],
  DIMGAP: [147, 0.09],
  DIMTOFL: [172, 0],
  DIMSAH: [173, 0],
  DIMCLRD: [176, 0],
  DIMCLRE: [177, 0],
  DIMCLRT: [178, 0],
  DIMADEC: [179, 0],
  DIMDEC: [271, 4],
  DIMTDEC: [272, 4],
  DIMAUNIT: [275, 0],
  DIMLUNIT: [277, 2],
  DIMDSEP: [278, 46],
  DIMTZIN: [284, 0],
} as const;
export type Setting = keyof typeof SETTINGS;

/** ISO-25, for a file that is not in inches and says nothing of its dimensions. */
const METRIC: Partial<Record<Setting, number>> = {
  DIMASZ: 2.5,
  DIMEXO: 0.625,
  DIMEXE: 1.25,
  DIMTIH: 0,
  DIMTAD: 1,
  DIMZIN: 8,
  DIMTXT: 2.5,
  DIMGAP: 0.625,
  DIMTOFL: 1,
  DIMDEC: 2,
};

/** The codes of an arrowhead's block: by its handle, and by its name as R12 has it. */
const ARROWS = { leader: [341, -1], both: [342, 5], first: [343, 6], second: [344, 7] } as const;

/** The settings of a dimension, a leader or a tolerance: its own overrides, then its style's, then the header's. */
export class DimensionStyle {
  readonly #entry: Fields | undefined;
  /** By the code of a setting, the group that holds its value. */
  readonly #overrides = new Map<number, number>();

  constructor(
    private readonly entity: Fields,
    private readonly pen: Pen,
  ) {
    this.#entry = pen.file.named('DIMSTYLE', entity.name(3)) ?? pen.file.named('DIMSTYLE', 'STANDARD');
    const { from, to, codes, values } = entity
      .extended('ACAD')
      .after(1000, 'DSTYLE')
      .after(1002)
      .before(1002);
    for (let at = from; at + 1 < to && codes[at] === 1070; at += 2) this.#overrides.set(values[at], at + 1);
  }

  number(setting: Setting): number {
    const [code, usual] = SETTINGS[setting];
    const own = this.#overrides.get(code);
    if (own !== undefined) return this.entity.values[own];
    if (this.#entry) return this.#entry.number(code, usual);
    const { file } = this.pen;
    const variable = file.variable(`$${setting}`);
    const isImperial =
      file.variable('$MEASUREMENT').number(70, 1) === 0 || file.variable('$INSUNITS').number(70) === 1;
    return variable.number(40, variable.number(70, isImperial ? usual : (METRIC[setting] ?? usual)));
  }

  /** A length on the drawing. */
  size(setting: Setting): number {
    return this.number(setting) * (this.number('DIMSCALE') || 1);
  }

  look(color: Setting): Look {
    return this.pen.inColor(this.number(color));
  }

  get font(): Font {
    return this.pen.fonts.withHandle(this.#text(340).toUpperCase());
  }

  get textHeight(): number {
    return this.font.height || this.size('DIMTXT');
  }

  /** What is written round a measurement, with <> in its place. */
  get template(): string {
    const template = this.#text(3);
    return template.includes('<>') ? template : `<>${template}`;
  }

  /** The name of an arrowhead's block, in upper case; '' for the usual one. */
  arrowhead(end: 'leader' | 'first' | 'second'): string {
    if (end !== 'leader' && this.number('DIMTSZ') > 0) return '_OBLIQUE';
    const [byHandle, byName] = ARROWS[end === 'leader' || this.number('DIMSAH') ? end : 'both'];
    const name = this.pen.file.withHandle(this.#text(byHandle).toUpperCase())?.name(2);
    return name ?? this.#text(byName).toUpperCase();
  }

  #text(code: number): string {
    const own = this.#overrides.get(code);
    if (own === undefined) return this.#entry?.text(code) ?? '';
    return this.entity.codes[own] <= 1005 ? this.entity.texts.text(own) : '';
  }
}
