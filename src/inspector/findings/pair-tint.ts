import type { Cast } from '../../model/state/blend';
import type { Workspace } from '../../model/workspace';
import { castFor, type Pair } from '../clash/pair-cast';

/**
 * A clash's finding shows its two parts selected in x-ray, where both would be one blue. Whenever they are shown so,
 * and nothing else is drawn over the model, this gives them the colours that they had in the check.
 */
export class PairTint {
  #tint: { readonly pair: Pair; readonly cast: Cast<Workspace> } | null = null;
  /** What has drawn over one of these puts it back afterwards, when it may be out of date. */
  readonly #casts = new WeakSet<Cast<Workspace>>();

  constructor(private readonly workspace: Workspace) {
    const { selection, xray, explode, blend, modelChanged } = workspace;
    modelChanged.listen(() => this.set(null));
    for (const { changed } of [selection, xray, explode, blend]) changed.listen(() => this.#update());
  }

  set(pair: Pair | null): void {
    this.#tint = pair && { pair, cast: castFor(this.workspace, pair) };
    if (this.#tint) this.#casts.add(this.#tint.cast);
    this.#update();
  }

  #isShown({ a, b }: Pair): boolean {
    const { xray, selection, drawn, model } = this.workspace;
    const { ids } = selection;
    return xray.isOn && drawn === model && ids.length === 2 && ids.includes(a) && ids.includes(b);
  }

  #update(): void {
    const { blend } = this.workspace;
    if (blend.cast && !this.#casts.has(blend.cast)) return;
    const wanted = this.#tint && this.#isShown(this.#tint.pair) ? this.#tint.cast : null;
    if (wanted !== blend.cast) blend.set(wanted, 1);
  }
}
