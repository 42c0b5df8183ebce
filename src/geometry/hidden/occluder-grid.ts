import { grown, type Rect } from '../flat/rect';
import { countUpTo } from '../index-lists';
import { clamp } from '../vec3';
import { cellsFor, OCCLUDERS_A_CELL } from './grid-size';
import { EXTENT_SIZE, type Occluders, type Sightline } from './occluders';
import type { Spans } from '../flat/spans';

/** A cell is divided once it has been scanned this many times over, which is about what dividing it costs. */
const SCANS_TO_DIVIDE = 32;
/** Occluders that all meet in one point can never be parted, so dividing must stop somewhere. */
const MOST_LEVELS = 4;

/**
 * Finds what hides a line. Each cell lists its occluders nearest first, so a hidden line is done after the first few,
 * and a visible one on reaching its own depth. A cell that proves costly gets a finer grid of its own.
 */
export class OccluderGrid {
  readonly #columns: number;
  readonly #rows: number;
  readonly #cellWidth: number;
  readonly #cellHeight: number;
  /** Per cell, where its list starts; a last entry closes the list. */
  readonly #first: Uint32Array;
  readonly #listed: Uint32Array;
  readonly #scanned: Uint32Array;
  readonly #finer: (OccluderGrid | undefined)[];
  /** False where the occluders are so long that a line right across the grid would meet each in several cells. */
  readonly #helpsLongLines: boolean;
  /** What hid the last line often hides the next. */
  #latest = -1;

  constructor(
    private readonly occluders: Occluders,
    private readonly rect: Rect,
    members = countUpTo(occluders.count),
    private readonly level = 1,
  ) {
    const [width, height] = [rect[2] - rect[0], rect[3] - rect[1]];
    const wanted = cellsFor(occluders, members, rect);
    this.#columns = Math.ceil(clamp(Math.sqrt((wanted * width) / height), 1, wanted));
    this.#rows = Math.ceil(wanted / this.#columns);
    this.#cellWidth = width / this.#columns;
    this.#cellHeight = height / this.#rows;
    const cells = this.#columns * this.#rows;
    this.#scanned = new Uint32Array(cells);
    this.#finer = new Array<OccluderGrid | undefined>(cells).fill(undefined);

    const first = (this.#first = new Uint32Array(cells + 1));
    this.#list(members, null);
    for (let cell = 1; cell <= cells; cell++) first[cell] += first[cell - 1];
    this.#listed = new Uint32Array(first[cells]);
    this.#list(members, this.#listed);
    this.#helpsLongLines = first[cells] < members.length * Math.sqrt(cells);
  }

  /** Takes all that is hidden of a line, between two fractions of its length, out of `visible`. */
  hide(line: Sightline, visible: Spans, from = 0, to = 1): void {
    if (this.#latest >= 0) this.occluders.hide(this.#latest, line, visible);
    const { x, y, dx, dy } = line;
    const { rect } = this;
    // Leaving a cell only when this far past its side ensures that the next step is in another.
    const past = this.occluders.tolerance / 8;
    const isShort = Math.abs(dx) < this.#cellWidth && Math.abs(dy) < this.#cellHeight;
    for (let start = visible.nextFrom(from); start < to;) {
      const column = this.#columnAt(x + dx * start);
      const row = this.#rowAt(y + dy * start);
      const left = rect[0] + column * this.#cellWidth;
      const bottom = rect[1] + row * this.#cellHeight;
      let end = to;
      if (dx > 0 && column < this.#columns - 1) end = Math.min(end, (left + this.#cellWidth + past - x) / dx);
      if (dx < 0 && column > 0) end = Math.min(end, (left - past - x) / dx);
      if (dy > 0 && row < this.#rows - 1) end = Math.min(end, (bottom + this.#cellHeight + past - y) / dy);
      if (dy < 0 && row > 0) end = Math.min(end, (bottom - past - y) / dy);

      const cell = row * this.#columns + column;
      const finer = this.#finer[cell];
      if (finer && (isShort || finer.#helpsLongLines)) finer.hide(line, visible, start, end);
      else if (this.#scan(cell, line, visible, start, end) && !finer) this.#divide(cell, left, bottom);
      start = visible.nextFrom(end);
    }
  }

  /** Returns whether the cell has become worth dividing. */
  #scan(cell: number, line: Sightline, visible: Spans, from: number, to: number): boolean {
    const { occluders } = this;
    const { extents, triedOn } = occluders;
    const { number, x, y, z, dx, dy, dz } = line;
    const listed = this.#listed;
    const first = this.#first[cell];
    const end = this.#first[cell + 1];
    let entry = first;
    // Each round looks for one more occluder of what is left, whose box shrinks as it is hidden.
    search: while (entry < end && (from = visible.nextFrom(from)) < to) {
      to = visible.lastBefore(to);
      const minX = x + Math.min(dx * from, dx * to);
      const maxX = x + Math.max(dx * from, dx * to);
      const minY = y + Math.min(dy * from, dy * to);
      const maxY = y + Math.max(dy * from, dy * to);
      const deepest = z + Math.min(dz * from, dz * to);
      while (entry < end) {
        const occluder = listed[entry++];
        if (triedOn[occluder] === number) continue;
        const at = occluder * EXTENT_SIZE;
        if (extents[at + 4] <= deepest) break search;
        // Added up, because a branch for each would be mispredicted often.
        const misses =
          +(extents[at] > maxX) +
          +(extents[at + 2] < minX) +
          +(extents[at + 1] > maxY) +
          +(extents[at + 3] < minY);
        if (misses > 0 || !occluders.hide(occluder, line, visible)) continue;
        this.#latest = occluder;
        break;
      }
    }
    // A short scan would be no quicker in a finer grid.
    if (entry - first <= OCCLUDERS_A_CELL || this.level === MOST_LEVELS) return false;
    return (this.#scanned[cell] += entry - first) > SCANS_TO_DIVIDE * (end - first);
  }

  #divide(cell: number, left: number, bottom: number): void {
    const rect: Rect = [left, bottom, left + this.#cellWidth, bottom + this.#cellHeight];
    const members = this.#listed.subarray(this.#first[cell], this.#first[cell + 1]);
    const { occluders } = this;
    this.#finer[cell] = new OccluderGrid(
      occluders,
      grown(rect, occluders.tolerance),
      members,
      this.level + 1,
    );
  }

  /** Counts each cell's occluders or, given room for them, fills each list from its end. */
  #list(members: Uint32Array, listed: Uint32Array | null): void {
    const { occluders, rect } = this;
    const { extents, tolerance } = occluders;
    const first = this.#first;
    for (let member = members.length - 1; member >= 0; member--) {
      const occluder = members[member];
      const at = occluder * EXTENT_SIZE;
      let left = this.#columnAt(extents[at]);
      let right = this.#columnAt(extents[at + 2]);
      const bottom = this.#rowAt(extents[at + 1]);
      const top = this.#rowAt(extents[at + 3]);
      // A long slanting triangle touches few of the cells in its extent.
      const isLarge = right - left > 1 && top - bottom > 1;
      for (let row = bottom; row <= top; row++) {
        if (isLarge) {
          const low = rect[1] + row * this.#cellHeight;
          occluders.widthBetween(
            occluder,
            low - 2 * tolerance,
            low + this.#cellHeight + 2 * tolerance,
            RANGE,
          );
          left = this.#columnAt(RANGE[0] - 2 * tolerance);
          right = this.#columnAt(RANGE[1] + 2 * tolerance);
        }
        for (let cell = row * this.#columns + left; cell <= row * this.#columns + right; cell++) {
          if (listed) listed[--first[cell]] = occluder;
          else first[cell]++;
        }
      }
    }
  }

  #columnAt(x: number): number {
    return indexWithin((x - this.rect[0]) / this.#cellWidth, this.#columns);
  }

  #rowAt(y: number): number {
    return indexWithin((y - this.rect[1]) / this.#cellHeight, this.#rows);
  }
}

const RANGE = new Float64Array(2);

function indexWithin(position: number, count: number): number {
  return position <= 0 ? 0 : position >= count ? count - 1 : position | 0;
}
