import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { Pause, Play, SkipBack, SkipForward, X } from 'lucide';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { iconButton } from '../widgets';
import { attempt } from '../attempt';
import { barStyles } from '../bar-styles';

/** The scrubber's thumb is drawn to a view from this share of the track. */
const DETENT = 0.012;
/** More marks than this would run together. */
const MOST_MARKS = 40;

/** The caption and the controls of a tour, while it is open. */
class TourBar extends Panel {
  static override styles = [
    controlStyles,
    barStyles,
    css`
      .card {
        width: 520px;
      }
      .row {
        display: flex;
        align-items: center;
        gap: 2px;
      }
      .caption {
        display: flex;
        flex: 1;
        align-items: baseline;
        gap: 10px;
        min-width: 0;
        padding: 0 8px;
        white-space: nowrap;
      }
      .caption b {
        font-size: 15px;
        font-weight: 600;
      }
      .muted {
        font-size: 12px;
        font-variant-numeric: tabular-nums;
        white-space: nowrap;
      }
      @container (width < 460px) {
        .hint {
          display: none;
        }
      }
      .track {
        position: relative;
        display: flex;
        flex: 1;
        margin: 0 8px;
      }
      /* Inset by half of the thumb, whose middle goes no further. */
      .rail {
        position: absolute;
        inset: calc(50% - 2px) 7px;
        display: flex;
        align-items: center;
        justify-content: space-between;
        background: linear-gradient(to right, var(--accent) var(--played), var(--line) 0);
      }
      .rail i {
        width: 8px;
        height: 8px;
        margin: 0 -4px;
        border-radius: 50%;
        background: color-mix(in srgb, var(--muted) 50%, var(--line));
      }
      .rail .passed {
        background: var(--accent);
      }
      input {
        position: relative;
        width: 100%;
        height: var(--control);
        margin: 0;
        border-radius: 6px;
        appearance: none;
        background: none;
        cursor: pointer;
      }
      input::-webkit-slider-thumb {
        width: 14px;
        height: 14px;
        border-radius: 50%;
        appearance: none;
        background: var(--accent);
        box-shadow: 0 0 0 2px var(--surface);
      }
    `,
  ];

  /** While the thumb is held it follows the pointer, and the view eases after it. */
  #held: number | null = null;

  protected subscribe(): void {
    this.on(this.inspector.views.tour.changed);
    this.on(this.inspector.views.changed);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { tour, list } = this.inspector.views;
    const { position, isPlaying } = tour;
    if (position === null) return nothing;
    const [last, nearest, thumb] = [list.length - 1, Math.round(position), this.#held ?? position];
    const marks = list.length > MOST_MARKS ? [] : list;
    return html`<div
      class="card"
      role="group"
      aria-label="Tour"
      @wheel=${(event: WheelEvent) => this.#passOn(event)}
    >
      <div class="row">
        <div class="caption" role="status">
          <b class="clip">${list[nearest].name}</b><span class="muted">${nearest + 1} of ${list.length}</span>
        </div>
        <span class="hint muted">Scroll to scrub</span>
        ${iconButton(X, 'Leave the tour', () => tour.close(), { key: 'Esc' })}
      </div>
      <div class="row">
        ${iconButton(SkipBack, 'Previous view', () => tour.step(-1), { key: '←', disabled: position === 0 })}
        ${iconButton(isPlaying ? Pause : Play, isPlaying ? 'Pause' : 'Play', () => attempt(this.context, () => tour.toggle()), { key: 'T' })}
        ${iconButton(SkipForward, 'Next view', () => tour.step(1), { key: '→', disabled: position === last })}
        <div class="track">
          <div class="rail" style=${styleMap({ '--played': `${(100 * thumb) / (last || 1)}%` })}>
            ${marks.map((_, at) => html`<i class=${at <= thumb ? 'passed' : ''}></i>`)}
          </div>
          <input
            type="range"
            aria-label="Position on the tour"
            aria-valuetext=${list[nearest].name}
            max=${last}
            step="any"
            .value=${live(String(thumb))}
            @input=${() => this.#scrub()}
            @change=${() => this.#letGo()}
            @pointerup=${() => this.#letGo()}
            @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
          />
        </div>
      </div>
    </div>`;
  }

  #scrub(): void {
    const { tour, list } = this.inspector.views;
    const position = this.find<HTMLInputElement>('input').valueAsNumber;
    const isAtView = Math.abs(position - Math.round(position)) < DETENT * (list.length - 1);
    this.#held = isAtView ? Math.round(position) : position;
    tour.seek(this.#held, { glide: true });
  }

  #letGo(): void {
    this.#held = null;
    this.requestUpdate();
  }

  /** The slider's own arrows would take a hundred presses from end to end. */
  #onKey(event: KeyboardEvent): void {
    const { tour } = this.inspector.views;
    if (event.key === ' ') attempt(this.context, () => tour.toggle());
    else if (event.key.startsWith('Arrow')) tour.step(/Left|Down/.test(event.key) ? -1 : 1);
    else return;
    event.preventDefault();
  }

  /** The pointer is on the bar after a click on Play, and the wheel should scrub from there too. */
  #passOn(event: WheelEvent): void {
    event.preventDefault();
    this.inspector.canvas.dispatchEvent(new WheelEvent('wheel', event));
  }
}
customElements.define('partscope-tour-bar', TourBar);
