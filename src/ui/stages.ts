import { css, html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import './notices';
import { Panel } from './panel';
import './sheet/sheet-pane';
import { splitter, splitterStyles } from './splitter';
import { controlStyles } from './theme';
import './viewport/viewport';

/** In CSS pixels. */
const NARROWEST_VIEW = 160;

/** The 3D view and the sheet: side by side, one above the other in a tall window, or either alone. */
class Stages extends Panel {
  static override properties = { bare: { type: Boolean } };
  static override styles = [
    controlStyles,
    splitterStyles,
    css`
      :host {
        position: relative;
        display: block;
        min-width: 0;
        container-type: size;
      }
      .views {
        position: absolute;
        inset: 0;
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
      .beside {
        position: relative;
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
      /* The 3D view keeps its size under the sheet, and so its camera and its buffers. */
      .sheet > * {
        grid-area: 1 / 1;
      }
      .both {
        grid-template-columns: minmax(0, calc(100% - var(--share))) minmax(0, var(--share));
      }
      .both .beside {
        border-left: 1px solid var(--line);
      }
      .grows-up {
        display: none;
      }
      partscope-notices {
        position: absolute;
        z-index: 1;
        inset: auto 12px 14px;
      }
      partscope-notices.raised {
        bottom: calc(var(--bars, 0px) + 24px);
      }
      @container (aspect-ratio < 0.8) or ((width < 700px) and (aspect-ratio < 1.2)) {
        .both {
          grid-template: minmax(0, calc(100% - var(--share))) minmax(0, var(--share)) / minmax(0, 1fr);
        }
        .both .beside {
          border-top: 1px solid var(--line);
          border-left: 0;
        }
        .grows-left {
          display: none;
        }
        .grows-up {
          display: block;
        }
      }
    `,
  ];

  declare bare: boolean;
  /** The sheet's part of the width, or of the height. */
  #share = 0.5;

  protected subscribe(): void {
    this.on(this.inspector.internals.sheet.arrangementChanged);
  }

  protected override render(): TemplateResult {
    const { context, bare } = this;
    const { arrangement } = this.inspector.sheet;
    const handle = (grows: 'left' | 'up', whole: 'clientWidth' | 'clientHeight'): TemplateResult =>
      splitter({
        label: 'Resize the sheet',
        grows,
        size: () => this.#share * this[whole],
        limits: () => [NARROWEST_VIEW, this[whole] - NARROWEST_VIEW],
        resize: (size) => {
          this.#share = size / this[whole];
          this.requestUpdate();
        },
      });
    return html`<div class="views ${arrangement}" style=${styleMap({ '--share': `${this.#share * 100}%` })}>
        <partscope-viewport
          @bars-resized=${({ detail }: CustomEvent<number>) => this.style.setProperty('--bars', `${detail}px`)}
          .context=${context}
          ?bare=${bare}
          ?inert=${arrangement === 'sheet'}
          ><slot></slot
        ></partscope-viewport>
        <div class="beside" ?hidden=${arrangement === 'model'}>
          <partscope-sheet-pane .context=${context} ?bare=${bare}
            ><slot name="sheet"></slot
          ></partscope-sheet-pane>
          ${arrangement === 'both' && !bare ? [handle('left', 'clientWidth'), handle('up', 'clientHeight')] : nothing}
        </div>
      </div>
      <partscope-notices
        class=${bare || arrangement === 'sheet' ? '' : 'raised'}
        .context=${context}
        .errorsOnly=${bare}
      ></partscope-notices>`;
  }
}
customElements.define('partscope-stages', Stages);
