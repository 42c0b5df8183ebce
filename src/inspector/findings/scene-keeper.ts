import { now } from '../../review/findings/dates';
import type { LastScene } from '../../review/findings/format';
import type { Review } from '../../review/findings/review';
import { findScene, storeScene } from '../../review/findings/viewpoints';
import { ASSEMBLED } from '../../review/section/explode-state';
import { isCutting } from '../../review/section/section-state';
import { rowsToHide, type Hiding } from '../../review/views/hiding';
import type { Inspector } from '../inspector';

/** Naming more parts than this at every change would be felt. A saved view has no such limit. */
const MOST_NAMED_PARTS = 5000;
const ALL_SHOWN: Hiding = { mode: 'hide', parts: [], voids: { parts: [] } };

/** Keeps the hiding, the section and the explosion with a review. A model that is merely looked at opens whole. */
export class SceneKeeper {
  /** Since the files were opened. */
  #isTouched = false;
  #isUnsaved = false;

  constructor(
    private readonly inspector: Inspector,
    private readonly review: Review,
    onChange: () => void,
  ) {
    const { visibility, section, explode } = inspector;
    for (const { changed } of [visibility, section, explode])
      changed.listen(() => {
        this.#isTouched = this.#isUnsaved = true;
        // By then a change of model, which also shows and hides, has been announced.
        queueMicrotask(onChange);
      });
  }

  /** Whether anything is hidden, cut or apart. */
  get isAltered(): boolean {
    const { visibility, section, explode } = this.inspector;
    return visibility.anyHidden || isCutting(section.snapshot()) || explode.snapshot().amount > 0;
  }

  /** For when the files have changed. */
  reset(): void {
    this.#isTouched = this.#isUnsaved = this.isAltered;
  }

  /** Null unless there is something new to store. */
  take(): LastScene | null {
    const { section, explode, views } = this.inspector;
    const { scope, items } = this.review;
    const hasReview = items.length > 0 && scope.models.length > 0;
    // One may be stored from an earlier review, so the first item brings the present one with it.
    this.#isUnsaved ||= !hasReview;
    if (!hasReview || !this.#isUnsaved || section.isAdjusting || explode.isAdjusting) return null;
    this.#isUnsaved = false;
    const shown = views.capture();
    const isTooLong = shown.visibility.parts.length + shown.visibility.voids.parts.length > MOST_NAMED_PARTS;
    return {
      saved: now(),
      files: scope.homes,
      ...storeScene(scope, isTooLong ? { ...shown, visibility: ALL_SHOWN } : shown),
    };
  }

  /** Brings back the latest that is of just these files, unless the user has begun on another. Returns whether that shows. */
  restore(scenes: readonly LastScene[]): boolean {
    const { scope, items } = this.review;
    const [latest] = scenes
      .filter(
        ({ files }) =>
          files.length === scope.models.length && files.every(({ file }) => scope.modelWith(file)),
      )
      .sort((a, b) => Date.parse(b.saved) - Date.parse(a.saved));
    if (!latest || items.length === 0 || this.#isTouched) return false;
    const { visibility, section, explode } = findScene(scope, latest, latest.files).found;
    this.inspector.visibility.hideOnly(rowsToHide(scope.model, visibility));
    this.inspector.section.restore(section);
    this.inspector.explode.restore(explode);
    this.#isUnsaved = false;
    return this.isAltered;
  }

  /** Shows the model whole. */
  clear(): void {
    const { visibility, section, explode } = this.inspector;
    visibility.showAll();
    section.clear();
    explode.restore(ASSEMBLED);
  }
}
