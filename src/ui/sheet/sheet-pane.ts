import { css, html, nothing, type TemplateResult } from 'lit';
import { nameOfEntity, type EntityPick, type SelectionBox } from '../../inspector';
import '../crosshair';
import { cycleHint, floatingStyles, pointerCard, selectionBox } from '../floating';
import '../measure/measure-overlay';
import '../measure/measure-prompt';
import { Panel } from '../panel';
import { typeName } from '../properties/entity-card';
import { controlStyles } from '../theme';
import { copySheetText } from './sheet-actions';
import './sheet-bar';

/** The sheet, and what floats over it. When `bare`, that is only a selection box and measurements. */
class SheetPane extends Panel {
  static override properties = { bare: { type: Boolean } };
  static override styles = [
    controlStyles,
    floatingStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        min-width: 0;
        min-height: 0;
        background: var(--stage);
      }
      .area {
        position: relative;
        flex: 1;
        overflow: hidden;
      }
      .making {
        position: absolute;
        top: 45%;
        left: 50%;
        display: flex;
        align-items: center;
        gap: 12px;
        padding: 8px 8px 8px 14px;
        translate: -50% -50%;
        white-space: nowrap;
      }
      .bottom {
        position: absolute;
        inset: auto 12px 14px;
        display: flex;
        justify-content: center;
        pointer-events: none;
      }
    `,
  ];

  declare bare: boolean;
  #box: SelectionBox | null = null;

  protected subscribe(): void {
    const { router, selector, maker } = this.inspector.internals.sheet;
    this.on(router.boxDragged, (box) => void (this.#box = box));
    this.on(selector.changed);
    this.on(maker.changed);
  }

  protected override render(): TemplateResult {
    const { maker } = this.inspector.internals.sheet;
    return html`${this.bare ? nothing : html`<partscope-sheet-bar .context=${this.context}></partscope-sheet-bar>`}
      <div class="area" @keydown=${(event: KeyboardEvent) => copySheetText(event, this.inspector)}>
        <partscope-crosshair .context=${this.context} medium="sheet"><slot></slot></partscope-crosshair>
        ${this.#box ? selectionBox(this.#box) : nothing} ${this.bare ? nothing : this.#label()}
        <partscope-measure-overlay .context=${this.context} medium="sheet"></partscope-measure-overlay>
        ${this.bare ? nothing : html`<div class="bottom"><partscope-measure-prompt .context=${this.context} medium="sheet"></partscope-measure-prompt></div>`}
        ${
          maker.progress === null || this.bare
            ? nothing
            : html`<div class="card making">
                <div>
                  <span role="status">Making the sheet</span
                  ><progress aria-label="Making the sheet" value=${maker.progress || nothing}></progress>
                </div>
                <button class="outlined" @click=${() => maker.cancel()}>Cancel</button>
              </div>`
        }
      </div>`;
  }

  #label(): TemplateResult | typeof nothing {
    const { element, selector } = this.inspector.internals.sheet;
    const { cycle, hover } = selector;
    if (cycle && cycle.items.length > 1)
      return pointerCard(cycle.at, element, this.#words(cycle.items[cycle.index])[0], cycleHint(cycle));
    return hover?.pick ? pointerCard(hover.at, element, ...this.#words(hover.pick)) : nothing;
  }

  #words(pick: EntityPick): [name: string, detail: string | null] {
    const { drawings, entities } = this.inspector.internals.workspace;
    const { drawing, isFromModel } = drawings.current!;
    const { type, layer } = nameOfEntity(drawing, pick.entity);
    const parts = entities.linksOf(pick)[0]?.parts;
    if (!parts) return [typeName(type), `On layer ${layer}`];
    const name =
      this.model.parts.name[parts[0]] + (parts.length > 1 ? ` × ${parts.length.toLocaleString('en')}` : '');
    return [name, isFromModel ? null : `Linked from a ${typeName(type).toLowerCase()}`];
  }
}
customElements.define('partscope-sheet-pane', SheetPane);
