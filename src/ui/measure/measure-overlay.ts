import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { layOutLabels, overlayOf, type Overlay, type Medium } from '../../inspector/measure';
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

/** In CSS pixels: a label's height, and the most that one of its letters is wide. */
const [HEIGHT, LETTER] = [21, 7.2];

/** The current measurement's label comes first, to get the best place. */
function sized(labels: Overlay['labels']): (Overlay['labels'][number] & { width: number; height: number })[] {
  return labels
    .toSorted((a, b) => Number(b.isCurrent) - Number(a.isCurrent))
    .map((label) => ({
      ...label,
      width: (label.text.length + (label.isFromMesh ? 8 : 2)) * LETTER,
      height: HEIGHT,
    }));
}

/** The labels of measurements and the sign of a snap, over the 3D view or the sheet. On the sheet it draws the lines too. */
class MeasureOverlay extends Panel {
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
        background: var(--surface);
        line-height: 17px;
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
    const placed = layOutLabels(sized(labels), { width: this.clientWidth, height: this.clientHeight });
    const leaders = placed
      .filter(({ hasLeader }) => hasLeader)
      .map(({ label: { role, at }, middle }) => ({ role, width: 1, points: [at, middle] }));
    const strokes = [
      ...[...lines, ...leaders].map(({ role, width, points }) => ({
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
      ${placed.map(
        ({ label: { role, text, isFromMesh, isCurrent }, middle: at }) =>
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
