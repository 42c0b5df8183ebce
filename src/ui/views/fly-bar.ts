import { css, html, nothing, type TemplateResult } from 'lit';
import { X } from 'lucide';
import { formatQuantity, LENGTH_UNITS } from '../../inspector';
import { FLIGHT_KEYS } from '../../inspector/views';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { capitalised, iconButton } from '../widgets';
import { barStyles } from '../bar-styles';

/** Chromium alone tells what is printed on a key. */
interface Keyboard {
  getLayoutMap(): Promise<ReadonlyMap<string, string>>;
}

/** Says that the fly mode is on, and how to fly. Its keys can be pressed, for a touch screen. */
class FlyBar extends Panel {
  static override styles = [
    controlStyles,
    barStyles,
    css`
      .card {
        display: flex;
        align-items: center;
        padding-left: 10px;
        font-size: 12px;
      }
      .hints {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 4px 14px;
        margin-right: 6px;
      }
      .hints > span {
        display: flex;
        align-items: center;
        gap: 3px;
        white-space: nowrap;
      }
      .hints .muted {
        margin-left: 2px;
      }
      b {
        font-weight: 600;
        font-variant-numeric: tabular-nums;
      }
      .key {
        min-width: calc(var(--control) - 4px);
        height: calc(var(--control) - 4px);
        padding: 0;
        border: 1px solid var(--line);
        border-radius: 5px;
        background: var(--sunken);
        touch-action: none;
        user-select: none;
      }
      @media (pointer: coarse) {
        .fine {
          display: none !important;
        }
      }
    `,
  ];

  #layout: ReadonlyMap<string, string> | null = null;

  protected subscribe(): void {
    this.on(this.inspector.views.fly.changed, () => void this.#readLayout());
    this.on(this.context.preferences.page.changed);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { fly } = this.inspector.views;
    if (!fly.isOn) return nothing;
    const keys = (letters: string, what: string): TemplateResult =>
      html`<span>${[...letters].map((letter) => this.#key(letter))}<span class="muted">${what}</span></span>`;
    const { unit } = this.context.preferences;
    const speed = formatQuantity(
      Number((fly.speed / LENGTH_UNITS[unit]).toPrecision(2)) * LENGTH_UNITS[unit],
      unit,
    );
    return html`<div class="card" role="group" aria-label="Fly mode">
      <div class="hints">
        ${keys('WASD', 'move')} ${keys('QE', 'down, up')}
        <span><b>Drag</b><span class="muted">look</span></span>
        <span class="fine"><b>Shift</b><span class="muted">faster</span></span>
        <span class="fine"><b>Wheel</b><output class="muted" aria-label="Speed">${speed}/s</output></span>
      </div>
      ${iconButton(X, 'Stop flying', () => fly.stop(), { key: 'Esc' })}
    </div>`;
  }

  /** By the letter that it has on a US keyboard. */
  #key(letter: string): TemplateResult {
    const code = `Key${letter}`;
    const control = FLIGHT_KEYS[code]!;
    const hold = (event: PointerEvent): void => {
      const isHeld = event.type === 'pointerdown';
      if (isHeld) (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.inspector.views.fly.hold(control, isHeld);
    };
    return html`<button
      class="key"
      tabindex="-1"
      title=${capitalised(control)}
      aria-label="Fly ${control}"
      @pointerdown=${hold}
      @lostpointercapture=${hold}
      @mousedown=${(event: Event) => event.preventDefault()}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${(this.#layout?.get(code) ?? letter).toUpperCase()}
    </button>`;
  }

  async #readLayout(): Promise<void> {
    const { keyboard } = navigator as { keyboard?: Keyboard };
    // It is refused within a frame of another origin.
    this.#layout ??= (await keyboard?.getLayoutMap().catch(() => null)) ?? null;
    this.requestUpdate();
  }
}
customElements.define('partscope-fly-bar', FlyBar);
