import { css, html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { ScreenPoint } from '../../inspector';
import {
  isCovered,
  PIN_SIZE,
  placeInView,
  STATUS_COLORS,
  STATUS_NAMES,
  titleOf,
  type Note,
} from '../../inspector/findings';
import { Panel } from '../panel';
import { goToNote } from './actions';
import { FindingsState } from './state';

/** Rays are cast only once the view has been still for this long, and for no longer than the second at a time. */
const [REST_MS, SLICE_MS] = [160, 8];

/** More would hide the model, and slow every frame. The latest are drawn. */
const MOST_PINS = 500;

/** The notes' numbered pins, over the 3D view. One that something covers is faint. */
class Pins extends Panel {
  static override styles = css`
    button {
      position: absolute;
      top: -${PIN_SIZE}px;
      left: 0;
      box-sizing: border-box;
      min-width: ${PIN_SIZE}px;
      height: ${PIN_SIZE}px;
      padding: 0 4px;
      border: 2px solid #fff;
      border-radius: 12px 12px 12px 0;
      background: var(--tone);
      color: #fff;
      font: inherit;
      font-size: 12px;
      font-weight: 600;
      line-height: 1;
      box-shadow: 0 1px 4px rgb(0 0 0 / 0.45);
      cursor: pointer;
      pointer-events: auto;
    }
    @media (pointer: coarse) {
      button::after {
        content: '';
        position: absolute;
        inset: -10px;
      }
    }
    .covered:not(:hover, :focus-visible, .open) {
      opacity: 0.5;
    }
    .open,
    button:focus-visible {
      outline: 2px solid var(--accent);
    }
    /* A tool's click is meant for the model beneath. */
    .passive {
      pointer-events: none;
    }
  `;

  readonly #covered = new Set<string>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected subscribe(): void {
    const { review, internals } = this.inspector;
    const { workspace, cameraMoved, tools } = internals;
    const sources = [
      review.notes,
      workspace.visibility,
      workspace.section,
      workspace.explode,
      workspace.xray,
    ];
    for (const signal of [cameraMoved, ...sources.map(({ changed }) => changed)])
      this.on(signal, () => this.#lookFrom(0, REST_MS));
    this.on(tools.changed);
    this.on(FindingsState.of(this.inspector).changed);
  }

  protected override firstUpdated(): void {
    new ResizeObserver(() => this.requestUpdate()).observe(this);
  }

  protected override render(): TemplateResult {
    const { review, internals } = this.inspector;
    const state = FindingsState.of(this.inspector);
    const listed = state.showsPins ? review.notes.placed.filter(({ note }) => state.lists(note)) : [];
    if (listed.length === 0) return html``;
    const view = internals.navigator.view();
    const shown = listed.flatMap(({ note, pin }) => {
      const at = pin && placeInView(internals.workspace, view, pin);
      return at ? { note, at: { x: at.x / view.pixelRatio, y: at.y / view.pixelRatio } } : [];
    });
    return html`${repeat(
      shown.slice(-MOST_PINS),
      ({ note }) => note.id,
      ({ note, at }) => this.#pin(note, at),
    )}`;
  }

  #pin(note: Note, { x, y }: ScreenPoint): TemplateResult {
    const { canvas, internals } = this.inspector;
    const classes = {
      open: note.id === FindingsState.of(this.inspector).openId,
      covered: this.#covered.has(note.id),
      passive: internals.tools.tool !== null,
    };
    const passOn = (event: WheelEvent): void => {
      event.preventDefault();
      canvas.dispatchEvent(new WheelEvent(event.type, event));
    };
    return html`<button
      class=${classMap(classes)}
      style=${styleMap({ translate: `${x.toFixed(1)}px ${y.toFixed(1)}px`, '--tone': STATUS_COLORS[note.status] })}
      aria-label="Pin ${note.label}: ${titleOf(note)}"
      title="${titleOf(note)} (${STATUS_NAMES[note.status]})"
      @click=${() => goToNote(this.context, note.id)}
      @wheel=${passOn}
    >
      ${note.label}
    </button>`;
  }

  /** Finds out which pins are covered, from the one at `first` on. */
  #lookFrom(first: number, delay = 0): void {
    clearTimeout(this.#timer);
    const { review, internals } = this.inspector;
    if (first >= review.notes.placed.length) return;
    this.#timer = setTimeout(() => {
      const [{ placed }, view, end] = [
        review.notes,
        internals.navigator.view(),
        performance.now() + SLICE_MS,
      ];
      let next = first;
      for (; next < placed.length && performance.now() < end; next++) {
        const { note, pin } = placed[next];
        const at = pin && placeInView(internals.workspace, view, pin);
        this.#covered[at && isCovered(internals.workspace, view, pin, at) ? 'add' : 'delete'](note.id);
      }
      this.requestUpdate();
      this.#lookFrom(next);
    }, delay);
  }
}
customElements.define('partscope-pins', Pins);
