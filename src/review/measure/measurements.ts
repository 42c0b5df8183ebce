import { isVec3 } from '../../geometry/vec3';
import { Signal } from '../../model/signal';
import type { Workspace } from '../../model/workspace';
import { MEASURE_KINDS, SNAP_KINDS, type MeasureKind, type StoredMeasurement } from './measurement';
import { basisOf, evaluate, type Measured } from './evaluate';
import { pickOf, readPicks, type Picked } from './picks';
import { CannotMeasure } from './readings/reading';

/** The measurements that have been taken. Each is worked out when it is first looked at, and again if its parts move. */
export class Measurements {
  /** The list has changed. */
  readonly changed = new Signal();
  #stored: readonly StoredMeasurement[] = [];
  #results = new WeakMap<StoredMeasurement, { readonly basis: unknown; readonly measured: Measured }>();

  constructor(private readonly workspace: Workspace) {
    let { generation } = workspace;
    workspace.modelChanged.listen(() => {
      if (generation === workspace.generation) return;
      [generation, this.#results] = [workspace.generation, new WeakMap()];
      this.restore([]);
    });
  }

  get stored(): readonly StoredMeasurement[] {
    return this.#stored;
  }

  get all(): Measured[] {
    return this.#stored.map((stored) => this.#measured(stored));
  }

  /** Throws `CannotMeasure` if the picks do not suit the kind. */
  add(kind: MeasureKind, picks: readonly Picked[]): Measured {
    const { model } = this.workspace;
    const afresh = picks.map((pick) => {
      const found = pick.sheet ? pick : pickOf(model, pick.anchor);
      if (!found) throw new CannotMeasure(`The mesh is too rough there to have a ${pick.anchor.snap}.`);
      return found;
    });
    const reading = readPicks(model, kind, afresh);
    const id = this.#stored.reduce((most, each) => Math.max(most, each.id), 0) + 1;
    const { sheet } = picks[0];
    const stored: StoredMeasurement = sheet
      ? { id, kind, sheet, anchors: picks.flatMap((pick) => (pick.sheet ? [pick.anchor] : [])) }
      : {
          id,
          kind,
          anchors: picks.flatMap((pick) => (pick.sheet ? [] : [pick.anchor])),
          value: reading.value,
        };
    const measured = { stored, reading, value: reading.value, problem: null };
    this.#results.set(stored, { basis: basisOf(this.workspace, stored), measured });
    this.#set([...this.#stored, stored]);
    return measured;
  }

  get(id: number): Measured {
    const stored = this.#stored.find((each) => each.id === id);
    if (!stored) throw new RangeError(`There is no measurement with the id ${id}.`);
    return this.#measured(stored);
  }

  remove(id: number): void {
    const { stored } = this.get(id);
    this.#set(this.#stored.filter((each) => each !== stored));
  }

  restore(stored: readonly StoredMeasurement[]): void {
    if (!isListOf(stored, isWellFormed) || new Set(stored.map(({ id }) => id)).size < stored.length)
      throw new TypeError('Measurements are restored from a list that snapshot() gave.');
    if (stored.length + this.#stored.length > 0) this.#set([...stored]);
  }

  #set(stored: readonly StoredMeasurement[]): void {
    this.#stored = Object.freeze(stored);
    this.changed.emit();
  }

  #measured(stored: StoredMeasurement): Measured {
    const [known, basis] = [this.#results.get(stored), basisOf(this.workspace, stored)];
    if (known && known.basis === basis) return known.measured;
    const measured = evaluate(this.workspace, stored);
    this.#results.set(stored, { basis, measured });
    return measured;
  }
}

function isListOf<T>(list: readonly T[], test: (item: T) => boolean): boolean {
  return (
    Array.isArray(list) && list.every((item: T) => typeof item === 'object' && item !== null && test(item))
  );
}

function isWellFormed(stored: StoredMeasurement): boolean {
  const hasAnchors =
    'sheet' in stored
      ? typeof stored.sheet?.drawing === 'string' &&
        isListOf(
          stored.anchors,
          ({ snap, at }) => SNAP_KINDS.includes(snap) && Number.isFinite(at?.[0] + at?.[1]),
        )
      : Number.isFinite(stored.value) &&
        isListOf(stored.anchors, ({ snap, at }) => SNAP_KINDS.includes(snap) && isVec3(at));
  return hasAnchors && Number.isInteger(stored.id) && MEASURE_KINDS.includes(stored.kind);
}
