import { css, nothing, type TemplateResult } from 'lit';
import { formatQuantity } from '../../inspector';
import { project } from '../../inspector/compare/for-panels';
import { floatingStyles, pointerCard } from '../floating';
import { Panel } from '../panel';
import { controlStyles } from '../theme';

/** Says how far the chosen part's surface moved, beside the mark where it moved most. */
class PeakLabel extends Panel {
  static override styles = [
    controlStyles,
    floatingStyles,
    css`
      :host {
        overflow: hidden;
      }
    `,
  ];

  protected subscribe(): void {
    const { compare, internals } = this.inspector;
    for (const signal of [compare.changed, internals.cameraMoved, this.context.preferences.page.changed])
      this.on(signal);
  }

  protected override firstUpdated(): void {
    new ResizeObserver(() => this.requestUpdate()).observe(this);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { current } = this.inspector.compare;
    if (!current?.deviation || current.isPaused) return nothing;
    const { largest, point, revision } = current.deviation;
    const view = this.inspector.internals.navigator.view();
    const at = project(view, point);
    if (!at) return nothing;
    return pointerCard(
      { x: at.x / view.pixelRatio, y: at.y / view.pixelRatio },
      this,
      formatQuantity(largest, this.context.preferences.unit),
      `Largest, on the ${revision} surface`,
    );
  }
}
customElements.define('partscope-compare-label', PeakLabel);
