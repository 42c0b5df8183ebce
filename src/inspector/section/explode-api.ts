import { centre } from '../../geometry/box';
import { distance, type Vec3 } from '../../geometry/vec3';
import { placeOf } from '../../model/extent';
import { assertPart, displacementOf, type PartTable, type Spread } from '../../model/model';
import { ASSEMBLED, checkedExplode, type ExplodeSnapshot } from '../../review/section/explode-state';
import { levelsOf } from '../../review/section/levels';
import { spreadOf } from '../../review/section/spread';
import type { Wiring } from '../wiring';
import { ReviewState } from './review-state';

/** `inspector.explode`. */
export class ExplodeApi extends ReviewState<ExplodeSnapshot> {
  /** The last one made. A step of the slider uses it again. */
  readonly #spreads = new WeakMap<PartTable, { readonly level: number; readonly spread: Spread }>();

  constructor(wiring: Wiring) {
    super(wiring, ASSEMBLED, checkedExplode);
  }

  get amount(): number {
    return this.snapshot().amount;
  }

  /** Never deeper than the model goes. */
  get level(): number {
    return Math.min(this.snapshot().level, Math.max(1, this.levels));
  }

  /** How many levels the model has. 0 if it is a single part. */
  get levels(): number {
    return levelsOf(this.wiring.workspace.model).count;
  }

  /** Changes what is given, and keeps the rest. */
  set(changes: Partial<ExplodeSnapshot>): void {
    if (typeof changes !== 'object' || changes === null)
      throw new TypeError('An explosion is { amount, level }.');
    const now = this.snapshot();
    const { amount = now.amount, level = now.level } = changes;
    this.restore({ amount, level });
  }

  /** Puts the model together again. */
  clear(): void {
    this.set({ amount: 0 });
  }

  /** How far a part is drawn from its place in the assembly. */
  offsetOf(id: number): Vec3 {
    const { drawn } = this.wiring.workspace;
    assertPart(drawn, id);
    const [x, y, z] = displacementOf(drawn, id);
    return [x + 0, y + 0, z + 0];
  }

  protected apply({ amount }: ExplodeSnapshot): void {
    const { workspace, navigator } = this.wiring;
    const before = this.#middleOfSelected();
    workspace.explode.set(amount > 0 && this.levels > 0 ? this.#spread() : null, amount);
    // A pivot that a click put in a part goes with it.
    if (before && distance(before, navigator.pose.pivot) === 0)
      navigator.movePivot(this.#middleOfSelected()!);
  }

  #middleOfSelected(): Vec3 | null {
    const { drawn, selection } = this.wiring.workspace;
    return selection.ids.length === 1 ? centre(placeOf(drawn, selection.ids)) : null;
  }

  #spread(): Spread {
    const [{ model }, { level }] = [this.wiring.workspace, this];
    if (this.#spreads.get(model.parts)?.level !== level)
      this.#spreads.set(model.parts, { level, spread: spreadOf(model, level) });
    return this.#spreads.get(model.parts)!.spread;
  }
}
