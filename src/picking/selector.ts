import { centre, type Box } from '../geometry/box';
import type { Vec3 } from '../geometry/vec3';
import { regionBehind, type ScreenPoint, type ScreenRect, type View } from '../geometry/view';
import { crossing, enclosing } from '../model/spatial/box-selection';
import { placeOf } from '../model/extent';
import type { FeatureRef } from '../model/spatial/feature-queries';
import { Signal } from '../model/signal';
import type { Workspace } from '../model/workspace';
import { isSamePlace, stepCycle, type ClickCycle } from './click-cycle';
import type { Hit, Probe } from './detectors';
import { featureAtHit } from './feature-pick';
import type { Picker } from './picker';

export interface Click {
  readonly probe: Probe;
  readonly toggle: boolean;
  /** For a pointer: its place in CSS pixels, and how far a click may stray and still be in the same place. */
  readonly place?: { readonly at: ScreenPoint; readonly slop: number };
}

/** Turns clicks and boxes into the selection. */
export class Selector {
  readonly cycleChanged = new Signal();
  readonly guestClicked = new Signal<number>();
  #cycle: ClickCycle | null = null;
  #lastClickStepped = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly picker: Picker,
  ) {
    const { selection, visibility, section, explode, modelChanged } = workspace;
    for (const source of [visibility.changed, section.changed, explode.changed, modelChanged])
      source.listen(() => this.endCycle());
    selection.changed.listen(() => {
      if (selection.ids.length !== 1 || selection.ids[0] !== this.#cycle?.items[this.#cycle.index])
        this.endCycle();
    });
  }

  get cycle(): ClickCycle | null {
    return this.#cycle;
  }

  /** Returns the point to glide to, if this was a plain first click on a part. */
  click({ probe, toggle, place }: Click, hit: Hit | null): Vec3 | null {
    const { selection, drawn } = this.workspace;
    const feature = this.featureAt(probe, hit);
    if (feature) {
      this.endCycle();
      selection.setFeature(feature);
      return null;
    }
    this.#lastClickStepped = !toggle && !!place && !!this.#cycle && isSamePlace(this.#cycle, place.at);
    if (this.#lastClickStepped) {
      this.#select(stepCycle(this.#cycle!, 1));
      return null;
    }
    this.endCycle();
    const part = hit?.part;
    if (part === undefined) {
      if (hit?.guest !== undefined) this.guestClicked.emit(hit.guest);
      else if (!toggle) selection.clear();
      return null;
    }
    if (toggle) {
      selection.toggle(part);
      return null;
    }
    if (place) this.#select({ ...place, items: this.partsUnder(probe, hit), index: 0 });
    else selection.set([part]);
    return centre(placeOf(drawn, [part]));
  }

  /** The second click of a double-click. Takes back a step that its first made, and returns the box to frame. */
  doubleClick(): Box | null {
    if (this.#cycle && this.#lastClickStepped) this.#select(stepCycle(this.#cycle, -1));
    const { selection, drawn } = this.workspace;
    return selection.ids.length === 1 ? placeOf(drawn, selection.ids) : null;
  }

  /** The face or edge that a click there would select, if that is the mode. */
  featureAt(probe: Probe, hit: Hit | null): FeatureRef | null {
    const { selection, index } = this.workspace;
    return selection.mode === 'features' ? featureAtHit(index, probe, hit) : null;
  }

  /** The part that was hit, then the others along the probe's ray. */
  partsUnder(probe: Probe, hit: Hit | null): number[] {
    if (hit?.part === undefined) return [];
    return [...new Set([hit.part, ...this.picker.partsAlong(probe).map(({ part }) => part)])];
  }

  pointerMoved(at: ScreenPoint): void {
    if (this.#cycle && !isSamePlace(this.#cycle, at)) this.endCycle();
  }

  endCycle(): void {
    if (!this.#cycle) return;
    this.#cycle = null;
    this.cycleChanged.emit();
  }

  /** Selects through the whole depth of the model, within a rectangle of render pixels. */
  selectBox(view: View, rect: ScreenRect, mode: 'enclose' | 'cross'): void {
    const find = mode === 'enclose' ? enclosing : crossing;
    this.workspace.selection.setWhenFound(find(this.workspace.index, regionBehind(view, rect)));
  }

  #select(cycle: ClickCycle): void {
    this.#cycle = cycle;
    this.workspace.selection.set([cycle.items[cycle.index]]);
    this.cycleChanged.emit();
  }
}
