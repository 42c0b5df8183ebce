import { css, html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { ScreenPoint } from '../inspector';
import { featureSummary } from './feature-sheet';
import { Panel } from './panel';
import { controlStyles } from './theme';

/** Beside the pointer: the name of the part under it, or where a run of clicks has got to. */
export class PointerLabel extends Panel {
  static override styles = [
    controlStyles,
    css`
      :host {
        position: absolute;
        inset: 0;
        overflow: hidden;
        pointer-events: none;
      }
      .card {
        position: absolute;
        max-width: min(320px, 48%);
        padding: 4px 9px;
        border-radius: 6px;
      }
      .muted {
        font-size: 12px;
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
      const [part, screen] = [hover?.hit.part, hover?.probe.screen];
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
    const isCycling = cycle !== null && cycle.parts.length > 1;
    const shown = isCycling ? { part: cycle.parts[cycle.index], at: cycle.at } : this.#hover;
    if (!shown) return nothing;
    const { x, y } = shown.at;
    // It opens toward the middle, so that it never leaves the view.
    const place = {
      ...(x < this.clientWidth / 2 ? { left: `${x + 14}px` } : { right: `${this.clientWidth - x + 10}px` }),
      ...(y < this.clientHeight - 120
        ? { top: `${y + 18}px` }
        : { bottom: `${this.clientHeight - y + 12}px` }),
    };
    return html`<div class="card" role="tooltip" style=${styleMap(place)}>
      <div class="clip">${this.model.parts.name[shown.part]}</div>
      ${this.#detail && !isCycling ? html`<div class="muted">${this.#detail}</div>` : nothing}
      ${isCycling ? html`<div class="muted">${cycle.index + 1} of ${cycle.parts.length} · click again for the next</div>` : nothing}
    </div>`;
  }
}
customElements.define('partscope-pointer-label', PointerLabel);
