import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { House, Scan, SlidersHorizontal } from 'lucide';
import { COMMANDS } from '../commands';
import { Panel } from '../panel';
import { controlSize, controlStyles } from '../theme';
import { barSwitches, settingSwitches, type BarSwitch, type Switch } from './view-switches';
import { icon, iconButton } from '../widgets';

/** In CSS pixels: between buttons, around them all, and what the Engineering button needs with its two rules. */
const [GAP, FRAME, STYLE_CHOICE] = [2, 8, 116];

/** The bar under the model: framing, projection, style and settings. What has no room on its one line joins the settings. */
class ViewToolbar extends Panel {
  static override styles = [
    controlStyles,
    css`
      :host {
        display: flex;
        width: 100%;
        justify-content: center;
      }
      .bar {
        display: flex;
        align-items: center;
        gap: ${GAP}px;
        padding: 4px;
        pointer-events: auto;
      }
      .rule {
        width: 1px;
        height: 18px;
        margin: 0 4px;
        background: var(--line);
      }
      button[aria-pressed='false'] {
        color: var(--muted);
      }
      .menu {
        position-area: top span-left;
        position-try-fallbacks: top, flip-block, bottom;
        margin: 10px -5px;
      }
      label:hover {
        background: var(--hover);
      }
      label:has(:disabled) {
        color: var(--muted);
      }
    `,
  ];

  #width = Infinity;

  protected subscribe(): void {
    const { display, colouring, navigation, visibility, selection, internals } = this.inspector;
    for (const { changed } of [display, colouring, navigation, visibility]) this.on(changed);
    for (const signal of [internals.cameraMoved, internals.workspace.modelChanged, selection.modeChanged])
      this.on(signal);
  }

  protected override firstUpdated(): void {
    new ResizeObserver(([{ contentRect }]) => {
      this.#width = contentRect.width;
      this.requestUpdate();
    }).observe(this);
  }

  protected override render(): TemplateResult {
    const { camera } = this.inspector;
    const switches = barSwitches(this.context);
    const slot = controlSize() + GAP;
    let room = this.#width - FRAME - 3 * slot;
    const onBar = switches.filter(({ face }) => (room -= 'width' in face ? face.width + GAP : slot) >= 0);
    const folded = switches.slice(onBar.length);
    const buttonFor = (each: BarSwitch): TemplateResult =>
      each.label === 'Materials' && room >= STYLE_CHOICE ? styleChoice(each) : button(each);
    return html`<div class="bar card" role="group" aria-label="View">
      ${iconButton(House, 'Isometric view', () => camera.viewFrom('isometric'), { key: '7' })}
      ${iconButton(Scan, COMMANDS.frame.label, () => camera.frame(), { key: 'F' })} ${onBar.map(buttonFor)}
      <button class="icon" popovertarget="settings" aria-label="Settings" title="Settings">
        ${icon(SlidersHorizontal)}
      </button>
      <div id="settings" class="card menu" popover>
        ${folded.map(checkbox)}${folded.length > 0 ? html`<hr />` : nothing}
        ${settingSwitches(this.context).map(checkbox)}
      </div>
    </div>`;
  }
}
customElements.define('partscope-view-toolbar', ViewToolbar);

function button({ face, label, key, isOn, disabled, toggle }: BarSwitch): TemplateResult {
  if (!('word' in face)) return iconButton(face, label, toggle, { key, pressed: isOn, disabled });
  return html`<button
    aria-label=${label}
    aria-pressed=${isOn}
    title="${label} (${key})"
    style=${styleMap({ width: `${face.width}px` })}
    @click=${toggle}
  >
    ${face.word}
  </button>`;
}

/** Where there is room, both styles are named. */
function styleChoice(materials: BarSwitch): TemplateResult {
  const engineering = {
    ...materials,
    label: 'Engineering',
    face: { word: 'Engineering', width: 92 },
    isOn: !materials.isOn,
    toggle: () => materials.isOn && materials.toggle(),
  };
  return html`<span class="rule"></span>${button(engineering)}${button(materials)}<span class="rule"></span>`;
}

function checkbox({ label, isOn, disabled, toggle }: Switch): TemplateResult {
  return html`<label
    ><input type="checkbox" .checked=${live(isOn)} ?disabled=${disabled} @change=${toggle} />${label}</label
  >`;
}
