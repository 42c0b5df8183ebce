import type { Accuracy } from '../../model/definition';
import { isPause, type Steps } from '../../model/steps';
import type { Bill } from './bill';
import type { ChoiceByPart, DensityChoice, DensitySource } from './density-choice';
import type { Item } from './items';
import type { Line, Lines } from './lines';
import { leastExact } from './part-facts';

/** What one copy of an item or of an assembly comes to, in m³ and kg. Null stands for unknown. */
export interface Figures {
  readonly volume: number | null;
  readonly mass: number | null;
  readonly density: number | null;
  readonly densityFrom: DensitySource | null;
  /** How many of its parts `volume` and `mass` leave out. */
  readonly withoutVolume: number;
  readonly withoutMass: number;
  readonly accuracy: Accuracy;
  /** Why a figure is unknown, what it leaves out, or what was assumed. */
  readonly note: string;
}

export interface BomRow extends Figures {
  /** Such as '12', or in the indented form '1.4.2'. Sorting does not change it. */
  readonly number: string;
  /** From 0. */
  readonly level: number;
  readonly name: string;
  readonly partNumber: string;
  /** Of an IFC element: its type, or else its class. */
  readonly type: string;
  readonly material: string;
  readonly mirrored: boolean;
  /** In one copy of the assembly above it. */
  readonly quantity: number;
  /** In the whole model. The other totals are of this many. */
  readonly totalQuantity: number;
  readonly totalVolume: number | null;
  readonly totalMass: number | null;
  /** What to set its density by; null for an assembly. */
  readonly key: string | null;
}

export const NO_DENSITY = 'No density is known.';

function itemFigures(bill: Bill, item: Item, choice: DensityChoice): Figures {
  const { facts, parts } = item;
  const found = bill.solids.of(parts[0], facts);
  const [solids, whyNoVolume] = typeof found === 'string' ? [[], found] : [found, ''];
  const substances = whyNoVolume ? [facts] : solids.map(({ substance }) => substance);
  const densities = substances.map((substance) => choice.densityOf(substance, item) ?? NaN);
  const volume = solids.reduce((sum, solid) => sum + solid.volume, 0);
  const mass = solids.reduce((sum, solid, at) => sum + solid.volume * densities[at], 0);
  const density = (densities.every((each) => each === densities[0]) ? densities[0] : mass / volume) || null;
  // What the file says no longer matters once the user has said otherwise.
  const remark = substances.find(
    (each) => each.remark && [null, 'file'].includes(choice.sourceOf(each, item)),
  )?.remark;
  return {
    volume: volume || null,
    mass: mass || null,
    density,
    densityFrom: density === null ? null : choice.sourceOf(substances[0], item),
    withoutVolume: volume ? 0 : 1,
    withoutMass: mass ? 0 : 1,
    accuracy: facts.accuracy,
    note: whyNoVolume || (remark ?? (mass ? '' : NO_DENSITY)),
  };
}

/** Of one assembly that holds these rows. */
export function* sumOf(contents: readonly Line[], rows: readonly BomRow[]): Steps<Figures> {
  let [volume, mass, withoutVolume, withoutMass] = [0, 0, 0, 0];
  let accuracy: Accuracy = 'exact';
  for (const { index, position } of contents) {
    const row = rows[index];
    volume += row.quantity * (row.volume ?? 0);
    mass += row.quantity * (row.mass ?? 0);
    withoutVolume += row.quantity * row.withoutVolume;
    withoutMass += row.quantity * row.withoutMass;
    accuracy = leastExact(accuracy, row.accuracy);
    if (isPause(position)) yield;
  }
  return {
    volume: volume || null,
    mass: mass || null,
    density: null,
    densityFrom: null,
    withoutVolume,
    withoutMass,
    accuracy,
    note: leftOut(withoutVolume, withoutMass - withoutVolume),
  };
}

/** The sentence that goes with a total; '' if it is whole. */
export function leftOut(withoutVolume: number, withoutDensity: number): string {
  const some = (count: number, lack: string): string[] =>
    count > 0 ? [`${count.toLocaleString('en')} ${count === 1 ? 'part' : 'parts'} of unknown ${lack}`] : [];
  const lacking = [...some(withoutVolume, 'volume'), ...some(withoutDensity, 'density')];
  return lacking.length > 0 ? `Leaves out ${lacking.join(' and ')}.` : '';
}

function numberOf({ parent, position }: Line): string {
  return parent ? `${numberOf(parent)}.${position}` : String(position);
}

function levelOf({ parent }: Line): number {
  return parent ? levelOf(parent) + 1 : 0;
}

/** One for each line, by its index. */
export function* weighLines(bill: Bill, { all }: Lines, choiceFor: ChoiceByPart): Steps<BomRow[]> {
  const rows = new Array<BomRow>(all.length);
  const ofItems = new Map<Item, Figures>();
  for (let index = all.length - 1; index >= 0; index--) {
    const line = all[index];
    const { name, partNumber, item, parts, parent } = line;
    const figures = item
      ? (ofItems.get(item) ?? itemFigures(bill, item, choiceFor(parts[0])))
      : yield* sumOf(line.contents, rows);
    if (item && parts.length < item.parts.length) ofItems.set(item, figures);
    const { volume, mass, density, densityFrom, withoutVolume, withoutMass, accuracy, note } = figures;
    rows[index] = {
      number: numberOf(line),
      level: levelOf(line),
      name,
      quantity: parts.length / (parent?.parts.length ?? 1),
      partNumber,
      type: item ? item.facts.type || item.facts.ifcClass : '',
      material: item?.facts.material ?? '',
      mirrored: item?.isMirrored ?? false,
      volume,
      mass,
      totalQuantity: parts.length,
      totalVolume: volume && volume * parts.length,
      totalMass: mass && mass * parts.length,
      density,
      densityFrom,
      withoutVolume,
      withoutMass,
      accuracy,
      note,
      key: item?.key ?? null,
    };
    if (isPause(index)) yield;
  }
  return rows;
}
