import { css, nothing, type TemplateResult } from 'lit';
import type { ScreenPoint } from '../../inspector';
import { featureSummary } from '../properties/feature-rows';
import { cycleHint, floatingStyles, pointerCard } from '../floating';
import { Panel } from '../panel';
import { controlStyles } from '../theme';

/** Beside the pointer: the name of the part under it, or where a run of clicks has got to. */
class PointerLabel extends Panel {
  static override styles = [
    controlStyles,
    floatingStyles,
    css`
      :host {
        position: absolute;
        inset: 0;
        overflow: hidden;
        pointer-events: none;
      }
    `,
  ];

  #hover: { readonly part: number; readonly at: ScreenPoint } | null = null;

  #detail: string | null = null;

  protected subscribe(): void {
    const { hovered, selector } = this.inspector.internals;
    this.on(selector.cycleChanged);
    this.on(hovered, (hover) => {
      const feature = hover && selector.featureAt(hover.probe, hover.hit);
      this.#detail =
        feature && featureSummary(this.inspector.feature(feature), this.context.preferences.unit);
      const [part, screen] = [hover?.hit.part ?? hover?.hit.guest, hover?.probe.screen];
      this.#hover =
        part === undefined || !screen
          ? null
          : {
              part,
              at: { x: screen.at.x / screen.view.pixelRatio, y: screen.at.y / screen.view.pixelRatio },
            };
    });
  }

  protected override render(): TemplateResult | typeof nothing {
    const { cycle } = this.inspector.internals.selector;
    const isCycling = cycle !== null && cycle.items.length > 1;
    const shown = isCycling ? { part: cycle.items[cycle.index], at: cycle.at } : this.#hover;
    // Measuring has a card of its own, which names the snap.
    if (!shown || this.inspector.measure.kind) return nothing;
    return pointerCard(
      shown.at,
      this,
      this.inspector.internals.workspace.shown.model.parts.name[shown.part],
      isCycling ? cycleHint(cycle) : this.#detail,
    );
  }
}
customElements.define('partscope-pointer-label', PointerLabel);
