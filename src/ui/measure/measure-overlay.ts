import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { overlayOf, type Overlay, type Medium } from '../../inspector/measure';
import { floatingStyles, pointerCard } from '../floating';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { markColors } from './mark-colors';
import { meshTag, tagStyles } from './styles';

/** The signs that CAD programs use: a square on an end, a triangle on a midpoint and a ring on a centre. */
const GLYPHS: Partial<Record<Overlay['glyphs'][number]['snap'], string>> = {
  vertex: 'M-5-5H5V5H-5Z',
  midpoint: 'M0-6L6 4.5H-6Z',
  centre: 'M-6 0A6 6 0 1 0 6 0A6 6 0 1 0-6 0M-1 0H1',
  edge: 'M0-5.5L5.5 0L0 5.5L-5.5 0Z',
};
const CROSS = 'M-5 0H5M0-5V5';

/** In CSS pixels: a label's height with its gap, the width of one of its letters, and how far it stands above its point. */
const [ROW, LETTER, RISE] = [23, 7.2, 16];
/** More than this would hide the model. */
const MOST_LABELS = 150;

/** The labels that are in view, each moved up until it covers no earlier one. The current measurement's is placed first. */
function spread(labels: Overlay['labels'], width: number, height: number): Overlay['labels'] {
  const placed: Overlay['labels'] = [];
  const halfOf = ({ text, isFromMesh }: Overlay['labels'][number]): number =>
    ((text.length + (isFromMesh ? 7 : 2)) * LETTER) / 2;
  const inView = labels.filter(({ at: { x, y } }) => x >= 0 && x <= width && y >= 0 && y <= height);
  for (const label of inView
    .toSorted((a, b) => Number(b.isCurrent) - Number(a.isCurrent))
    .slice(0, MOST_LABELS)) {
    const x = Math.max(halfOf(label), Math.min(width - halfOf(label), label.at.x));
    const beside = placed.filter((other) => Math.abs(other.at.x - x) < halfOf(other) + halfOf(label));
    let y = Math.max(ROW / 2, label.at.y - RISE);
    for (const { at } of beside.sort((a, b) => b.at.y - a.at.y)) if (Math.abs(at.y - y) < ROW) y = at.y - ROW;
    placed.push({ ...label, at: { x, y } });
  }
  return placed;
}

/** The labels of measurements and the sign of a snap, over the 3D view or the sheet. On the sheet it draws the lines too. */
export class MeasureOverlay extends Panel {
  static override properties = { medium: {} };
  static override styles = [
    controlStyles,
    floatingStyles,
    tagStyles,
    css`
      :host,
      svg {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        overflow: hidden;
        pointer-events: none;
      }
      svg {
        fill: none;
        stroke: var(--mark);
        stroke-linecap: round;
        stroke-linejoin: round;
      }
      .label {
        position: absolute;
        padding: 1px 6px;
        border: 1px solid color-mix(in srgb, var(--mark) 45%, var(--line));
        border-radius: 5px;
        background: var(--medium);
        font-size: 12px;
        font-variant-numeric: tabular-nums;
        font-weight: 500;
        translate: -50% -50%;
        white-space: nowrap;
      }
      .label.current {
        border-color: var(--mark);
        box-shadow: 0 0 0 0.5px var(--mark);
        font-weight: 600;
      }
      .label.leg {
        border-color: transparent;
        background: color-mix(in srgb, var(--medium) 88%, transparent);
        font-size: 11px;
      }
    `,
  ];

  declare medium: Medium;
  readonly #resizes = new ResizeObserver(() => this.requestUpdate());

  protected subscribe(): void {
    const { measure, internals } = this.inspector;
    const { display, taking } = measure.internals;
    const moved = this.medium === 'model' ? internals.cameraMoved : internals.sheet.navigator.moved;
    for (const signal of [display.changed, taking.changed, moved, this.context.preferences.page.changed])
      this.on(signal);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  protected override render(): TemplateResult | typeof nothing {
    const { lines, glyphs, labels, card } = overlayOf(
      this.inspector,
      this.medium,
      this.context.preferences.unit,
    );
    if (lines.length + glyphs.length + labels.length === 0 && !card) return nothing;
    const colorOf = (role: string): string => `var(--${role.length === 1 ? role : 'mark'})`;
    const strokes = [
      ...lines.map(({ role, width, points }) => ({
        role,
        width,
        path: `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`,
        move: '',
      })),
      ...glyphs.map(({ snap, at }) => ({
        role: 'main',
        width: 2,
        path: GLYPHS[snap] ?? CROSS,
        move: `translate(${at.x} ${at.y})`,
      })),
    ];
    return html`<div style=${markColors(this.inspector)}>
      <svg aria-hidden="true">
        ${strokes.map(({ width, path, move }) => svg`<path d=${path} transform=${move || nothing} stroke="var(--halo)" stroke-width=${width + 2} />`)}
        ${strokes.map(({ role, width, path, move }) => svg`<path d=${path} transform=${move || nothing} stroke=${colorOf(role)} stroke-width=${width} />`)}
      </svg>
      ${spread(labels, this.clientWidth, this.clientHeight).map(
        ({ role, text, at, isFromMesh, isCurrent }) =>
          html`<div
            class="label ${role === 'main' ? '' : 'leg'} ${isCurrent ? 'current' : ''}"
            style=${styleMap({ left: `${Math.round(at.x)}px`, top: `${Math.round(at.y)}px`, color: role === 'main' ? null : colorOf(role) })}
          >
            ${text}${isFromMesh ? meshTag : nothing}
          </div>`,
      )}
      ${card ? pointerCard(card.at, this, card.name, card.detail) : nothing}
    </div>`;
  }
}
customElements.define('partscope-measure-overlay', MeasureOverlay);
