import { degreesOf } from '../../../geometry/angles';
import { formatQuantity, type LengthUnit } from '../../../model/units';
import { pathOf, type ChangeKind, type PropertyChange } from '../change';
import { ownRowOf, rowsOf, type Lineup } from './lineup';

export interface ChangeInfo {
  /** As in the new revision, unless it was removed. */
  readonly name: string;
  readonly path: string;
  /** Its id among the open files; null if it is only in a revision that is not open. */
  readonly part: number | null;
  readonly kinds: readonly ChangeKind[];
  /** How far its middle went, in metres, and how far it turned, in radians. */
  readonly distance: number;
  readonly turn: number;
  /** How far its surface moved at most, in metres. */
  readonly deviation: number;
  readonly properties: readonly PropertyChange[];
}

export function describeChange(lineup: Lineup, index: number): ChangeInfo {
  const change = lineup.changes[index];
  const { kinds, motion, deviation, properties } = change;
  const row = rowsOf(change).at(-1)!;
  return {
    name: lineup.model.parts.name[row],
    path: pathOf(lineup.model, row),
    part: ownRowOf(lineup, change),
    kinds,
    distance: motion?.distance ?? 0,
    turn: motion?.turn ?? 0,
    deviation,
    properties,
  };
}

export function formatTurn(turn: number): string {
  return `${Number(degreesOf(turn).toPrecision(4))}°`;
}

/** A change in a few words for each of its kinds. */
export function phrasesOf(change: ChangeInfo, unit: LengthUnit): string[] {
  const { distance, turn, deviation, properties } = change;
  const motion = [
    distance > 0 && `moved ${formatQuantity(distance, unit)}`,
    turn > 0 && `turned ${formatTurn(turn)}`,
  ];
  const phrases: Record<ChangeKind, string> = {
    added: 'added',
    removed: 'removed',
    moved: motion.filter(Boolean).join(', ') || 'moved',
    reshaped: deviation > 0 ? `reshaped by up to ${formatQuantity(deviation, unit)}` : 'reshaped',
    changed:
      properties.length === 1 ? `${properties[0].name} changed` : `${properties.length} properties changed`,
  };
  return change.kinds.map((kind) => phrases[kind]);
}

export function propertyLine({ name, before, after }: PropertyChange): string {
  return `${name}: ${before ?? '(none)'} → ${after ?? '(none)'}`;
}
