import { kindOf, NONE, type Model } from '../../model/model';
import { rowsOfKind } from '../../model/tree';

/** What is hidden, told in as few rows as can be. */
export interface Hiding {
  /** `hide`: all is shown but `parts`. `isolate`: nothing is shown but them. */
  readonly mode: 'hide' | 'isolate';
  /** Outermost rows, in order. */
  readonly parts: readonly number[];
  /** The spaces and openings that are shown. All others are hidden, in either mode. */
  readonly voids: { readonly parts: readonly number[] };
}

/** What a row holds, as bits. */
const SHOWN = 1;
const HIDDEN = 2;

export function describeHiding(model: Model, isHidden: (part: number) => boolean): Hiding {
  const held = gather(model, (leaf) =>
    kindOf(model, leaf) === 'void' ? 0 : isHidden(leaf) ? HIDDEN : SHOWN,
  );
  const [hidden, shown] = [outermostHolding(model, held, HIDDEN), outermostHolding(model, held, SHOWN)];
  const voids = { parts: rowsOfKind(model, 'void').filter((row) => isLeaf(model, row) && !isHidden(row)) };
  return shown.length < hidden.length
    ? { mode: 'isolate', parts: shown, voids }
    : { mode: 'hide', parts: hidden, voids };
}

/** The rows to give to `Visibility.hideOnly`. */
export function rowsToHide(model: Model, { mode, parts, voids }: Hiding): number[] {
  const { count, subtreeEnd } = model.parts;
  const [listed, others] = mode === 'hide' ? [HIDDEN, SHOWN] : [SHOWN, HIDDEN];
  const states = new Uint8Array(count).fill(others);
  for (const row of parts) states.fill(listed, row, subtreeEnd[row]);
  for (const row of rowsOfKind(model, 'void')) states[row] = HIDDEN;
  for (const row of voids.parts) states.fill(SHOWN, row, subtreeEnd[row]);
  return outermostHolding(
    model,
    gather(model, (leaf) => states[leaf]),
    HIDDEN,
  );
}

function isLeaf({ parts }: Model, row: number): boolean {
  return parts.subtreeEnd[row] === row + 1;
}

/** For each row, the bits of all the leaves within it. */
function gather(model: Model, bitsOf: (leaf: number) => number): Uint8Array {
  const { count, parent } = model.parts;
  const held = new Uint8Array(count);
  for (let row = count - 1; row >= 0; row--) {
    if (isLeaf(model, row)) held[row] = bitsOf(row);
    if (parent[row] !== NONE) held[parent[row]] |= held[row];
  }
  return held;
}

function outermostHolding({ parts }: Model, held: Uint8Array, only: number): number[] {
  const rows: number[] = [];
  for (let row = 0; row < parts.count; row = held[row] === (SHOWN | HIDDEN) ? row + 1 : parts.subtreeEnd[row])
    if (held[row] === only) rows.push(row);
  return rows;
}
