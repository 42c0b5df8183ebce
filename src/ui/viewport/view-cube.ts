import { css, html, nothing, svg, type TemplateResult } from 'lit';
import type { Vec3 } from '../../inspector';
import { Panel } from '../panel';

/** Each face's outward direction and its label's right and up, as parts of the model's right, up and front. */
const FACES: readonly (readonly [string, Vec3, Vec3, Vec3])[] = [
  ['Front', [0, 0, 1], [1, 0, 0], [0, 1, 0]],
  ['Back', [0, 0, -1], [-1, 0, 0], [0, 1, 0]],
  ['Right', [1, 0, 0], [0, 0, -1], [0, 1, 0]],
  ['Left', [-1, 0, 0], [0, 0, 1], [0, 1, 0]],
  ['Top', [0, 1, 0], [1, 0, 0], [0, 0, -1]],
  ['Bottom', [0, -1, 0], [1, 0, 0], [0, 0, 1]],
];

/** The world's X, Y and Z in the same terms. */
const WORLD_AXES: Record<'y' | 'z', readonly Vec3[]> = {
  y: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  z: [
    [1, 0, 0],
    [0, 0, -1],
    [0, 1, 0],
  ],
};

const HALF = 27;
/** Across a face: the strip along one edge, the middle, and the other strip. Each is a start and a width. */
const BANDS = [
  [-HALF, 10],
  [10 - HALF, 2 * HALF - 20],
  [HALF - 10, 10],
];

/** Shows which way the model is turned. Its faces, edges and corners each turn the view to that side. */
class ViewCube extends Panel {
  static override styles = css`
    :host {
      pointer-events: none;
    }
    svg {
      display: block;
      width: var(--cube);
      height: var(--cube);
      user-select: none;
    }
    .face {
      fill: var(--surface);
      stroke: var(--muted);
      stroke-opacity: 0.55;
      stroke-linejoin: round;
      vector-effect: non-scaling-stroke;
    }
    .zone {
      fill: var(--accent);
      fill-opacity: 0;
      outline: none;
      pointer-events: all;
      cursor: pointer;
    }
    .zone:hover,
    .zone:focus-visible {
      fill-opacity: 0.22;
    }
    text {
      fill: var(--muted);
      font-size: 11.5px;
      font-weight: 600;
      text-anchor: middle;
      dominant-baseline: central;
    }
    .axis line {
      stroke: currentColor;
      stroke-width: 1.5;
      stroke-linecap: round;
    }
    .axis text {
      fill: currentColor;
      font-size: 10px;
      stroke: var(--stage);
      stroke-width: 3;
      paint-order: stroke;
    }
    .X {
      color: light-dark(#c5372c, #ff8578);
    }
    .Y {
      color: light-dark(#23803a, #6fcf85);
    }
    .Z {
      color: light-dark(#2962d9, #85adff);
    }
  `;

  protected subscribe(): void {
    this.on(this.inspector.internals.cameraMoved);
  }

  protected override render(): TemplateResult {
    const rows = this.inspector.camera.orientation();
    // To SVG's axes: right, down and into the screen.
    const seen = (direction: Vec3): number[] =>
      rows.map(
        (row, at) => (at === 1 ? -1 : 1) * row.reduce((sum, part, axis) => sum + part * direction[axis], 0),
      );
    return html`<svg viewBox="-66 -66 132 132" role="group" aria-label="View cube">
      ${this.#axes(seen)}${FACES.map((face) => this.#face(face, seen))}
    </svg>`;
  }

  #face([name, outward, right, up]: (typeof FACES)[number], seen: (direction: Vec3) => number[]): unknown {
    const [[x, y, depth], across, upward] = [seen(outward), seen(right), seen(up)];
    if (depth > -0.02) return nothing;
    const zones = BANDS.flatMap(([left, width], column) =>
      BANDS.map(([top, height], row) => {
        const along = (axis: number): number =>
          outward[axis] + (column - 1) * right[axis] + (1 - row) * up[axis];
        const turn = (): void => this.inspector.camera.viewFrom([along(0), along(1), along(2)]);
        const isMiddle = column === 1 && row === 1;
        return svg`<rect class="zone" x=${left} y=${top} width=${width} height=${height} @click=${turn}
          role=${isMiddle ? 'button' : nothing} tabindex=${isMiddle ? 0 : nothing} aria-label=${isMiddle ? `${name} view` : nothing}
          @keydown=${({ key }: KeyboardEvent) => (key === 'Enter' || key === ' ') && turn()} />`;
      }),
    );
    return svg`<g transform="matrix(${across[0]} ${across[1]} ${-upward[0]} ${-upward[1]} ${x * HALF} ${y * HALF})">
      <rect class="face" x=${-HALF} y=${-HALF} width=${2 * HALF} height=${2 * HALF} /><text aria-hidden="true">${name}</text>${zones}
    </g>`;
  }

  /** Each axis stands out from the middle of the cube, and shows where it passes the cube's outline. */
  #axes(seen: (direction: Vec3) => number[]): unknown {
    return WORLD_AXES[this.model.upAxis].map((axis, index) => {
      const [x, y] = seen(axis);
      const share = Math.hypot(x, y);
      if (share < 0.3) return nothing;
      const reach = (length: number): number[] => [(x / share) * length, (y / share) * length];
      const [[tipX, tipY], [labelX, labelY]] = [reach(50), reach(58)];
      return svg`<g class="axis ${'XYZ'[index]}" aria-hidden="true">
        <line x2=${tipX} y2=${tipY} /><text x=${labelX} y=${labelY}>${'XYZ'[index]}</text>
      </g>`;
    });
  }
}
customElements.define('partscope-view-cube', ViewCube);
