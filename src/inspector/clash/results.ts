import { inSlices } from '../../model/jobs';
import { atOnce, forEach, type Steps } from '../../model/steps';
import { namesDownTo } from '../../model/tree';
import { accepting, reopening } from '../../review/clash/accepting';
import { middleOf, worstFirst, type Clash, type ClashRequest } from '../../review/clash/clash';
import { clashCsv } from '../../review/clash/clash-csv';
import { doubtAboutGeometry, doubtAboutPairs } from '../../review/clash/doubts';
import { namePair } from '../../review/clash/pair-names';
import type { ClashScene } from '../../review/clash/scene';
import { Verdicts, type Verdict } from '../../review/clash/verdicts';
import { sentenceFor } from '../../review/clash/words';
import type { CsvOptions } from '../../review/csv';
import type { Note } from '../../review/findings/notes';
import type { Review } from '../../review/findings/review';
import type { Inspector } from '../inspector';
import { runCheck } from './run';
import { Spotlight } from './spotlight';

export { gatherScene } from './run';

/** What one check has found, and all that can be done with it. It lasts until the next check or another model. */
export class Results {
  readonly spotlight: Spotlight;
  readonly doubt: string | null;
  readonly #lifetime = new AbortController();
  #list: readonly Clash[] = Object.freeze([]);

  constructor(
    private readonly inspector: Inspector,
    request: ClashRequest,
    scene: ClashScene,
    private readonly onChange: () => void,
  ) {
    this.doubt = doubtAboutGeometry(inspector.internals.workspace.model, request) ?? doubtAboutPairs(scene);
    this.spotlight = new Spotlight(inspector, onChange);
  }

  get list(): readonly Clash[] {
    return this.#list;
  }

  fill(scene: ClashScene, signal: AbortSignal, onProgress: (fraction: number) => void): Promise<void> {
    return runCheck(scene, AbortSignal.any([signal, this.#lifetime.signal]), {
      onProgress,
      onResults: (list) => {
        this.#list = list;
        this.onChange();
      },
    });
  }

  /** Whatever is under way rejects with the reason. */
  dispose(reason = new DOMException('The clash results have been dropped.', 'AbortError')): void {
    this.#lifetime.abort(reason);
    this.spotlight.leave();
  }

  show(result: Clash, glides: boolean): void {
    this.spotlight.show(this.#find(result), glides);
  }

  verdictOn(result: Clash): Verdict {
    return atOnce(Verdicts.reading(this.#review)).of(this.#find(result));
  }

  async judge(given: Clash | readonly Clash[], accepts: boolean): Promise<void> {
    const [review, { signal }] = [this.#review, this.#lifetime];
    const clashes = await inSlices(this.#findingAll(Array.isArray(given) ? given : [given as Clash]), signal);
    const what = clashes.length === 1 ? 'a clash' : 'clashes';
    // Between two slices another tab, or another click, may have changed the review.
    for (;;) {
      const { items } = review;
      const steps = accepts
        ? accepting(review, clashes, this.inspector.review.author)
        : reopening(review, clashes);
      const changes = await inSlices(steps, signal);
      if (items !== review.items) continue;
      review.record(`${accepts ? 'accepting' : 'un-accepting'} ${what}`, changes);
      return review.publish();
    }
  }

  async makeFinding(result: Clash): Promise<Note> {
    const [clash, { inspector }] = [this.#find(result), this];
    const { notes, unit } = inspector.review;
    const { model } = inspector.internals.workspace;
    // One that is shown already keeps the view that the user has turned it to.
    if (this.spotlight.shown !== clash || inspector.internals.navigator.isGliding)
      this.spotlight.show(clash, false);
    const { note } = this.verdictOn(clash);
    if (note) return notes.get(note);
    const pathOf = (part: number): string => namesDownTo(model, part).join(' › ');
    return notes.addWith(
      {
        part: clash.a,
        point: middleOf(clash),
        title: sentenceFor(model, clash, unit),
        text: `Between ${pathOf(clash.a)}\nand ${pathOf(clash.b)}`,
      },
      { clash: namePair(this.#review.scope, clash) },
      { xray: true, selection: { parts: [clash.a, clash.b] } },
    );
  }

  async csv({ results, ...options }: CsvOptions & { readonly results?: readonly Clash[] }): Promise<string> {
    const [{ signal }, { model }] = [this.#lifetime, this.inspector.internals.workspace];
    const clashes = results ? await inSlices(this.#findingAll(results), signal) : this.#list;
    const verdicts = await inSlices(Verdicts.reading(this.#review), signal);
    return inSlices(clashCsv(model, clashes, verdicts, options), signal);
  }

  get #review(): Review {
    return this.inspector.review.session.review;
  }

  /** A copy of a result serves as well as the result. */
  #find(given: Clash): Clash {
    const list = this.#list;
    let [low, high] = [0, typeof given === 'object' && given ? list.length : 0];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const [found, order] = [list[middle], worstFirst(list[middle], given)];
      if (order === 0) return found;
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    throw new RangeError('That is not a result of the present clash check.');
  }

  *#findingAll(given: readonly Clash[]): Steps<Clash[]> {
    if (!Array.isArray(given)) throw new TypeError('Results are given as a list.');
    const found = new Set<Clash>();
    yield* forEach(given.length, (at) => found.add(this.#find(given[at] as Clash)));
    return [...found];
  }
}
