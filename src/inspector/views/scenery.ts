import type { Model } from '../../model/model';
import { blendExplode, blendSection } from '../../review/section/blend';
import { describeHiding, rowsToHide, type Hiding } from '../../review/views/hiding';
import type { Scene } from '../../review/views/viewpoint';
import type { Inspector } from '../inspector';

/** Reads and sets how the model is shown: all of a viewpoint but its camera. */
export class Scenery {
  /** By the visibility's revision, so that a scene that hides the same costs no walk of the tree. */
  readonly #known = new WeakMap<Model, { readonly revision: unknown; readonly hiding: Hiding }>();
  #endAdjusting: (() => void)[] | null = null;
  /** The scene whose hiding and selection were last set by the present motion. */
  #switchedTo: Scene | null = null;

  constructor(private readonly inspector: Inspector) {}

  /** Whether it is on its way from one scene to another. */
  get isChanging(): boolean {
    return this.#endAdjusting !== null;
  }

  capture(): Scene {
    const { section, explode, xray, selection } = this.inspector;
    return {
      visibility: this.#hiding(),
      section: section.snapshot(),
      explode: explode.snapshot(),
      xray: xray.isOn,
      selection: { parts: selection.ids },
    };
  }

  /** Cuts and the explosion move all the way. What cannot blend switches halfway, where the camera is fastest. */
  blend(from: Scene, to: Scene, fraction: number): void {
    const { section, explode, internals } = this.inspector;
    this.#endAdjusting ??= [section.beginAdjusting(), explode.beginAdjusting()];
    explode.restore(blendExplode(from.explode, to.explode, fraction));
    section.restore(blendSection(from.section, to.section, fraction, internals.workspace.bounds));
    this.#switchTo(fraction < 0.5 ? from : to);
  }

  /** Ends a run of blends, which undo takes as one step. */
  settle(): void {
    const ends = this.#endAdjusting ?? [];
    this.#endAdjusting = this.#switchedTo = null;
    for (const end of ends) end();
  }

  #hiding(): Hiding {
    const { visibility, internals } = this.inspector;
    const [{ revision }, { model }] = [visibility, internals.workspace];
    const known = this.#known.get(model);
    if (known && known.revision === revision) return known.hiding;
    const hiding = describeHiding(model, (part) => visibility.isHidden(part));
    this.#known.set(model, { revision, hiding });
    return hiding;
  }

  #switchTo(scene: Scene): void {
    if (scene === this.#switchedTo) return;
    this.#switchedTo = scene;
    const { visibility, selection, xray, internals } = this.inspector;
    const hiding = scene.visibility;
    if (JSON.stringify(hiding) !== JSON.stringify(this.#hiding()))
      visibility.hideOnly(rowsToHide(internals.workspace.model, hiding));
    selection.set(scene.selection.parts);
    xray.isOn = scene.xray;
  }
}
