import { Signal } from '../../model/signal';
import type { LengthUnit } from '../../model/units';
import { KIND_NAMES, type MeasurementText, type StoredMeasurement } from '../../review/measure/measurement';
import type { Wiring } from '../wiring';

export type { MeasurementText, StoredMeasurement };

export class MeasureApi {
  readonly changed = new Signal();
  #stored: readonly StoredMeasurement[] = [];

  constructor(readonly wiring: Wiring) {
    let { generation } = wiring.workspace;
    wiring.workspace.modelChanged.listen(() => {
      if (generation !== (generation = wiring.workspace.generation)) this.restore([]);
    });
  }

  snapshot(): readonly StoredMeasurement[] {
    return this.#stored;
  }

  /** An anchor whose part has gone may have any `part` that is not an id, such as -1: it is kept, and marked. */
  restore(stored: readonly StoredMeasurement[]): void {
    this.#stored = stored;
    this.changed.emit();
  }

  describe(unit: LengthUnit): MeasurementText[] {
    return this.#stored.map(({ id, kind }) => ({
      id,
      kind,
      name: KIND_NAMES[kind],
      text: unit,
      details: [],
      subject: '',
      parts: [],
      label: null,
      problem: null,
    }));
  }
}
