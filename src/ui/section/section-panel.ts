import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MousePointerClick, RotateCcw, Scan, SquareDashed } from 'lucide';
import { MOST_PLANES } from '../../inspector/section';
import { Panel } from '../panel';
import { sidePanelStyles } from '../side-panel';
import { controlStyles } from '../theme';
import { icon, iconButton, valueOf } from '../widgets';
import { boxCard, planeCard, switchFor } from './cut-cards';
import { Sliders } from '../fields';
import { sectionStyles } from './styles';

/** The three ways to look inside a model. The section's handles show for as long as this does. */
class SectionPanel extends Panel {
  static override styles = [controlStyles, sidePanelStyles, sectionStyles];

  readonly #planeSliders = new Sliders(() => this.inspector.section.beginAdjusting());
  readonly #explodeSliders = new Sliders(() => this.inspector.explode.beginAdjusting());

  protected subscribe(): void {
    const { section, explode, xray, selection, internals } = this.inspector;
    for (const { changed } of [section, section.handles, explode, xray, selection, internals.tools])
      this.on(changed);
    this.on(internals.workspace.modelChanged);
    this.on(this.context.preferences.page.changed);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.inspector.section.handles.areShown = true;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.inspector.section.handles.areShown = false;
    for (const sliders of [this.#planeSliders, this.#explodeSliders]) sliders.end();
  }

  protected override refocus(): void {
    this.find('.adders button:enabled, [type=checkbox]').focus();
  }

  protected override render(): TemplateResult {
    return html`${this.#section()}${this.#explode()}${this.#xray()}`;
  }

  #section(): TemplateResult {
    const { section, selection } = this.inspector;
    const { planes, box, faceTool } = section;
    const isEmpty = this.context.preferences.modelSize === 0;
    const [isFull, hasCuts] = [planes.length >= MOST_PLANES, planes.length > 0 || box !== null];
    const subject = selection.ids.length > 0 ? 'the selection' : 'the model';
    const axisButton = (axis: 'x' | 'y' | 'z'): TemplateResult =>
      html`<button
        class="outlined"
        aria-label="Add a plane on ${axis.toUpperCase()}"
        title="Cut across ${axis.toUpperCase()}, through the middle of ${subject}"
        ?disabled=${isEmpty || isFull}
        @click=${() => section.addPlane(axis)}
      >
        ${axis.toUpperCase()}
      </button>`;
    return html`<section aria-label="Section">
      <header>
        <h2 class="spacer">Section</h2>
        ${hasCuts ? html`<button @click=${() => section.clear()}>Clear</button>` : nothing}
      </header>
      <div class="row adders">
        ${(['x', 'y', 'z'] as const).map(axisButton)}
        <button
          class="outlined"
          title="Cut at a flat face, or through the axis of a round one"
          aria-pressed=${faceTool.isOn}
          ?disabled=${isEmpty || isFull}
          @click=${() => (faceTool.isOn = !faceTool.isOn)}
        >
          ${icon(MousePointerClick)}Face
        </button>
        <button
          class="outlined"
          title="Keep a box around ${subject}"
          ?disabled=${isEmpty}
          @click=${() => section.boxAround()}
        >
          ${icon(SquareDashed)}Box
        </button>
      </div>
      ${planes.map((_, index) => planeCard(this.context, this.#planeSliders, index))}
      ${box ? boxCard(this.context, box) : nothing}
      <p class="muted">${this.#hint(subject)}</p>
    </section>`;
  }

  #hint(subject: string): string {
    const { partCount, section } = this.inspector;
    const { planes, box } = section;
    if (partCount === 0) return 'Open a model to look inside it.';
    if (planes.length >= MOST_PLANES) return `A section has at most ${MOST_PLANES} planes.`;
    if (planes.length > 0) return 'Drag an arrow to move its plane, or an arc to tilt it.';
    if (box) return 'Drag an arrow to move that side of the box.';
    return `Cut through the middle of ${subject} on an axis, cut at a face that you click, or keep a box around ${subject}.`;
  }

  #explode(): TemplateResult {
    const { explode, camera, partCount } = this.inspector;
    const { amount, level, levels } = explode;
    const [text, disabled] = [`${Math.round(amount * 100)}%`, levels === 0];
    const choose = (event: Event): void => explode.set({ level: Number(valueOf(event)) });
    return html`<section aria-label="Explode">
      <header>
        <h2 class="spacer">Explode</h2>
        ${iconButton(Scan, 'Frame everything', () => camera.frame([]), { disabled })}
        ${iconButton(RotateCcw, 'Assemble', () => explode.clear(), { disabled: amount === 0 })}
      </header>
      <div class="row">
        ${this.#explodeSliders.render({ label: 'Explode', value: amount, min: 0, max: 1, text, disabled }, (to) => explode.set({ amount: to }))}
        <output aria-hidden="true">${text}</output>
      </div>
      <label class="row" ?hidden=${levels < 2}>
        <span class="spacer">Down to</span>
        <select @change=${choose}>
          ${Array.from({ length: levels }, (_, at) => html`<option value=${at + 1} .selected=${live(at + 1 === level)}>${nameOfLevel(at + 1, levels)}</option>`)}
        </select>
      </label>
      <p class="muted" ?hidden=${partCount === 0}>
        ${disabled ? 'This model is a single part, so nothing comes apart.' : 'Measurements stay those of the assembled model.'}
      </p>
    </section>`;
  }

  #xray(): TemplateResult {
    const { xray, selection } = this.inspector;
    return html`<section aria-label="X-ray">
      <header><h2>X-ray</h2></header>
      <div class="row">
        ${switchFor(html`See through all but the selection <span class="muted">(X)</span>`, xray.isOn, (to) => void (xray.isOn = to))}
      </div>
      <p class="muted" ?hidden=${!xray.isOn}>
        ${selection.ids.length > 0 ? 'Clicks go through the ghosts. Press Esc to choose another part.' : 'Click a part, here or in the tree, to make it solid.'}
      </p>
    </section>`;
  }
}

function nameOfLevel(level: number, levels: number): string {
  return `Level ${level}${level === levels ? ': every part' : level === 1 ? ': main assemblies' : ''}`;
}

customElements.define('partscope-section', SectionPanel);
