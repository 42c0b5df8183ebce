import { css, html, nothing, type TemplateResult } from 'lit';
import { Expand, Ghost, MousePointerClick, Slice, X, type IconNode } from 'lucide';
import { barStyles } from '../bar-styles';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { icon, iconButton } from '../widgets';

export const LABEL = 'Section';

/** Says why parts are cut, moved or faint while the panel is closed, and offers to end that. */
class SectionBar extends Panel {
  static override styles = [
    controlStyles,
    barStyles,
    css`
      .chips {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 6px;
        max-width: 100%;
      }
      .card {
        display: flex;
        align-items: center;
        padding: 1px;
        font-size: 12px;
      }
      button:not(.icon) {
        flex: 0 1 auto;
      }
      button:not(.icon) svg {
        color: var(--accent);
      }
    `,
  ];

  protected subscribe(): void {
    const { section, explode, xray, internals } = this.inspector;
    for (const { changed } of [section, section.handles, explode, xray, internals.tools]) this.on(changed);
    const { sidebar } = this.context;
    this.on(sidebar.asked, () => sidebar.shown !== LABEL && (section.faceTool.isOn = false));
  }

  protected override render(): TemplateResult | typeof nothing {
    const { section, explode, xray } = this.inspector;
    const { faceTool, handles } = section;
    const isClosed = !handles.areShown;
    const chips = [
      faceTool.isOn &&
        this.#chip(
          MousePointerClick,
          'Click a flat face, or a round one for its axis',
          'Stop picking a face',
          () => (faceTool.isOn = false),
        ),
      isClosed && section.isOn && this.#chip(Slice, 'Sectioned', 'Clear the section', () => section.clear()),
      isClosed &&
        explode.amount > 0 &&
        this.#chip(Expand, `Exploded ${Math.round(explode.amount * 100)}%`, 'Assemble', () =>
          explode.clear(),
        ),
      isClosed && xray.isOn && this.#chip(Ghost, 'X-ray on', 'Turn x-ray off', () => (xray.isOn = false)),
    ].filter(Boolean);
    return chips.length > 0 ? html`<div class="chips">${chips}</div>` : nothing;
  }

  #chip(shape: IconNode, text: string, endLabel: string, end: () => void): TemplateResult {
    const onEnd = (): void => {
      this.inspector.canvas.focus({ focusVisible: false });
      end();
    };
    return html`<div class="card">
      <button title="Show the Section panel" @click=${() => this.context.sidebar.show(LABEL)}>
        ${icon(shape)}<span class="clip">${text}</span>
      </button>
      ${iconButton(X, endLabel, onEnd)}
    </div>`;
  }
}
customElements.define('partscope-section-bar', SectionBar);
