import { css, html, type LitElement, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { ScrollScale } from './scroll-scale';

const OVERSCAN_ROWS = 5;

/** Heights are in CSS pixels. */
interface ListShape {
  readonly count: number;
  readonly rowHeight: number;
  /** Of a heading that stays at the top of the scroller. */
  readonly headHeight?: number;
  /** How many rows are kept in view beyond one that is revealed. */
  readonly margin?: number;
}

/** A `.list` has the focus and scrolls. Its `.active` row is the one that the keys act on. */
export const rowWindowStyles = css`
  :host {
    display: flex;
    flex: 1;
    min-height: 88px;
  }
  .list {
    flex: 1;
    overflow: hidden auto;
    contain: strict;
    user-select: none;
  }
  .list:has(.active) {
    outline: none;
  }
  .rows {
    position: relative;
    overflow: clip;
  }
  .row {
    position: absolute;
    inset-inline: 0;
  }
  @media (hover: hover) {
    .row:hover {
      background: var(--hover);
    }
  }
  .row[aria-selected='true'] {
    background: var(--accent-wash);
  }
  .list:focus-visible .active {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
`;

/** The rows of an element's `.list` that are in view. Only they exist, so its cost does not grow with its length. */
export class RowWindow {
  /** Gives the row to scroll to after the next update. */
  #wanted: (() => number) | null = null;

  /** `onResize` runs before the element is drawn again at a new size. */
  constructor(
    private readonly host: LitElement,
    private readonly shape: () => ListShape,
    onResize?: () => void,
  ) {
    const resizes = new ResizeObserver(() => {
      onResize?.();
      host.requestUpdate();
    });
    host.addController({
      hostConnected: () => resizes.observe(host),
      hostDisconnected: () => resizes.disconnect(),
      hostUpdated: () => this.#scroll(),
    });
  }

  /** `row` gets each place in view, and the style that puts it there. */
  render(
    row: (at: number, place: ReturnType<typeof styleMap>) => TemplateResult,
    role = 'none',
  ): TemplateResult {
    const { first, end, lead, scale, rowHeight } = this.#measure();
    const place = (at: number): ReturnType<typeof styleMap> =>
      styleMap({ top: `${at * rowHeight - lead}px`, height: `${rowHeight}px` });
    return html`<div class="rows" role=${role} style=${styleMap({ height: `${scale.height}px` })}>
      ${Array.from({ length: end - first }, (_, step) => row(first + step, place(first + step)))}
    </div>`;
  }

  /** Whether the row at a place exists. */
  has(at: number): boolean {
    const { first, end } = this.#measure();
    return at >= first && at < end;
  }

  /** The place is asked for after the next update, by which time the rows may have changed. */
  reveal(at: () => number): void {
    this.#wanted = at;
  }

  /** Where a key leads from a place, or null if it is no key that moves. */
  placeAfter(key: string, at: number): number | null {
    const { count, view, rowHeight } = this.#measure();
    const page = Math.max(1, Math.floor(view / rowHeight) - 1);
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -Infinity, End: Infinity }[
      key
    ];
    return step === undefined || count === 0 ? null : Math.max(0, Math.min(count - 1, at + step));
  }

  get #list(): HTMLElement | null {
    return this.host.renderRoot.querySelector('.list');
  }

  /** `top` is how far down the full list the view starts, and `lead` how far that is beyond the scroller's own. */
  #measure(): ListShape & Record<'view' | 'top' | 'lead' | 'first' | 'end', number> & { scale: ScrollScale } {
    const [shape, list] = [this.shape(), this.#list];
    const { count, rowHeight, headHeight = 0 } = shape;
    const view = Math.max(0, (list ?? this.host).clientHeight - headHeight);
    const scale = new ScrollScale(count * rowHeight, view);
    const scrollTop = Math.min(list?.scrollTop ?? 0, Math.max(0, scale.height - view));
    const lead = scale.lead(scrollTop);
    const top = scrollTop + lead;
    const first = Math.max(0, Math.floor(top / rowHeight) - OVERSCAN_ROWS);
    const end = Math.min(count, Math.ceil((top + view) / rowHeight) + OVERSCAN_ROWS);
    return { ...shape, view, top, lead, first, end, scale };
  }

  #scroll(): void {
    // A closed panel cannot scroll; it does so when it is opened.
    if (!this.#wanted || this.host.clientHeight === 0) return;
    const { top, view, scale, rowHeight, margin = 0 } = this.#measure();
    const rowTop = Math.max(0, this.#wanted()) * rowHeight;
    const spare = Math.max(0, Math.min(margin * rowHeight, (view - rowHeight) / 2));
    const wanted = Math.max(Math.min(top, rowTop - spare), rowTop + rowHeight + spare - view);
    this.#wanted = null;
    if (wanted !== top) this.#list!.scrollTop = scale.scrollTopFor(wanted);
  }
}
