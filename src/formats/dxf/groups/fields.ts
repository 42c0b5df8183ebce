import { ORIGIN, type Vec3 } from '../../../geometry/vec3';
import type { GroupTexts } from './group-texts';

/** A view of some groups: a record, or a part of one. Where a code recurs, the first group answers. */
export class Fields {
  readonly codes: Int16Array;
  readonly values: Float64Array;

  constructor(
    readonly texts: GroupTexts,
    readonly from: number,
    readonly to: number,
  ) {
    this.codes = texts.list.codes;
    this.values = texts.list.numbers;
  }

  /** The group with this code, or `to` if there is none. */
  find(code: number, from = this.from): number {
    const { codes, to } = this;
    let at = from;
    while (at < to && codes[at] !== code) at++;
    return at;
  }

  has(code: number): boolean {
    return this.find(code) < this.to;
  }

  number(code: number, otherwise = 0): number {
    const at = this.find(code);
    return at < this.to ? this.values[at] : otherwise;
  }

  text(code: number, otherwise = ''): string {
    const at = this.find(code);
    return at < this.to ? this.texts.text(at) : otherwise;
  }

  /** A name or a handle, in upper case. */
  name(code: number, otherwise = ''): string {
    const at = this.find(code);
    return at < this.to ? this.texts.name(at) : otherwise;
  }

  /** By the code of its x. Those of y and z are 10 and 20 more. */
  point(code: number, otherwise = ORIGIN): Vec3 {
    const at = this.find(code);
    return at < this.to ? [this.values[at], this.number(code + 10), this.number(code + 20)] : otherwise;
  }

  /** The groups that have any of these codes, in order. */
  groups(...codes: number[]): number[] {
    const found = [];
    for (let at = this.from; at < this.to; at++) if (codes.includes(this.codes[at])) found.push(at);
    return found;
  }

  numbers(code: number): number[] {
    return this.groups(code).map((at) => this.values[at]);
  }

  points(code: number): Vec3[] {
    const points: [number, number, number][] = [];
    for (let at = this.find(code); at < this.to; at++) {
      const axis = (this.codes[at] - code) / 10;
      if (axis === 0) points.push([this.values[at], 0, 0]);
      else if (axis === 1 || axis === 2) points[points.length - 1][axis] = this.values[at];
    }
    return points;
  }

  slice(from: number, to = this.to): Fields {
    return new Fields(this.texts, Math.min(from, to), to);
  }

  /** Up to the first group with any of these codes. */
  before(...codes: number[]): Fields {
    return this.slice(this.from, Math.min(...codes.map((code) => this.find(code))));
  }

  /** Past the first group with this code, and with this name if one is given. Empty if there is none. */
  after(code: number, name?: string): Fields {
    let at = this.find(code);
    while (name !== undefined && at < this.to && this.texts.name(at) !== name) at = this.find(code, at + 1);
    return this.slice(at + 1);
  }

  /** The parts that each start with this code. */
  split(code: number): Fields[] {
    return this.groups(code).map((at, index, all) => this.slice(at, all[index + 1]));
  }

  /** The extended data of one application. */
  extended(application: string): Fields {
    return this.after(1001, application).before(1001);
  }
}

/** The groups from one of code 0 to the next: an entity, an entry of a table or an object. */
export class DxfRecord extends Fields {
  readonly type: string;

  constructor(
    texts: GroupTexts,
    readonly index: number,
  ) {
    const { recordStarts, count } = texts.list;
    super(texts, recordStarts[index], index + 1 < recordStarts.length ? recordStarts[index + 1] : count);
    this.type = texts.name(this.from);
  }

  get handle(): string {
    return this.text(5).trim();
  }

  /** The records of one type that come straight after it: a polyline's vertices, or a block reference's attributes. */
  followers(type: string): DxfRecord[] {
    const { texts } = this;
    const { recordStarts } = texts.list;
    const found = [];
    for (let at = this.index + 1; at < recordStarts.length && texts.name(recordStarts[at]) === type; at++)
      found.push(new DxfRecord(texts, at));
    return found;
  }
}
