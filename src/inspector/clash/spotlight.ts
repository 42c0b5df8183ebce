import { centre } from '../../geometry/box';
import { containsPoints } from '../../geometry/region';
import { STOPS, type Blend } from '../../model/state/blend';
import { meshesUnder } from '../../model/tree';
import type { Clash } from '../../review/clash/clash';
import { UNCUT } from '../../review/section/section-state';
import type { Inspector } from '../inspector';
import { boxToFrame, marksFor } from './marks';
import { castFor } from './pair-cast';

type Undo = () => void;

function positionOf({ stops: [nearest = 0, other = nearest], fade }: Blend): number {
  return (nearest + (other - nearest) * fade) / STOPS.new;
}

/**
 * Shows one result. It draws over the selection, x-ray and the colours and changes none of them. What it must change
 * to bring the spot into sight it puts back, unless the user has changed that since.
 */
export class Spotlight {
  #shown: Clash | null = null;
  #undos: Undo[] = [];

  constructor(
    private readonly inspector: Inspector,
    private readonly onChange: () => void,
  ) {}

  get shown(): Clash | null {
    return this.#shown;
  }

  show(clash: Clash, glides: boolean): void {
    const { workspace, navigator, sheet } = this.inspector.internals;
    this.#putBack();
    this.#shown = clash;
    this.#withoutHistory(() => (this.#undos = this.#uncover(clash)));
    this.#undos.push(...this.#draw(clash));
    sheet.reveal('model');
    navigator.frame(boxToFrame(workspace.model, clash));
    if (!glides) navigator.jumpTo(navigator.goal);
    this.onChange();
  }

  leave(): void {
    if (!this.#shown) return;
    this.#putBack();
    this.#shown = null;
    this.onChange();
  }

  #putBack(): void {
    this.#withoutHistory(() => {
      for (const undo of this.#undos.splice(0).reverse()) undo();
    });
  }

  #withoutHistory(action: () => void): void {
    this.inspector.review.session.sceneUndo.within(null, action);
  }

  /** Hidden parts are checked, and as they are assembled. */
  #uncover({ a, b, box }: Clash): Undo[] {
    const { visibility, explode, section, internals } = this.inspector;
    const { model, section: cuts } = internals.workspace;
    const undos: Undo[] = [];
    const hidden = meshesUnder(model, [a, b], { kinds: ['void'] }).filter((mesh) =>
      visibility.isHidden(mesh),
    );
    if (hidden.length > 0) {
      visibility.show(hidden);
      const { anyHidden } = visibility;
      // After “Show all” they stay.
      undos.push(() => (visibility.anyHidden || !anyHidden) && visibility.hide(hidden));
    }
    const setAside = <T>(state: { snapshot(): T; restore(snapshot: T): void }, meanwhile: T): void => {
      const before = state.snapshot();
      state.restore(meanwhile);
      const ours = state.snapshot();
      undos.push(() => state.snapshot() === ours && state.restore(before));
    };
    if (explode.amount > 0) setAside(explode, { ...explode.snapshot(), amount: 0 });
    if (!containsPoints(cuts.kept, Float64Array.from(centre(box)))) setAside(section, UNCUT);
    return undos;
  }

  #draw(clash: Clash): Undo[] {
    const { workspace, stage } = this.inspector.internals;
    const { blend, selection, explode } = workspace;
    const [before, position, cast] = [blend.cast, positionOf(blend), castFor(workspace, clash)];
    const mark = (): void =>
      stage.marks.set(Spotlight, marksFor(workspace.model, clash, stage.display.get().theme));
    const leaveIf = (isOver: boolean): void => void (isOver && this.leave());
    blend.set(cast, 1);
    mark();
    return [
      () => blend.cast === cast && blend.set(before, position),
      () => stage.marks.set(Spotlight, []),
      stage.display.changed.listen(mark),
      selection.cleared.listen(() => this.leave()),
      blend.changed.listen(() => leaveIf(blend.cast !== cast)),
      explode.changed.listen(() => leaveIf(workspace.drawn !== workspace.model)),
    ];
  }
}
