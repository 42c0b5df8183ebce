import { countLeading } from '../../geometry/index-lists';
import { worstFirst, type Clash } from './clash';
import type { ClashGroup } from './groups';

/** A group's heading, or one of its results. A group of one has no heading. */
export interface OutlineRow<Group> {
  readonly group: Group;
  readonly clash: Clash | null;
}

/** The rows of a list of groups, some of them open. None is made until it is asked for. */
export class Outline<Group extends ClashGroup> {
  readonly length: number;
  /** The first row of each group. */
  readonly #starts: Uint32Array;

  constructor(
    readonly groups: readonly Group[],
    isOpen: (group: Group) => boolean,
  ) {
    let length = 0;
    this.#starts = new Uint32Array(groups.length);
    groups.forEach((group, at) => {
      this.#starts[at] = length;
      length += group.clashes.length > 1 && isOpen(group) ? group.clashes.length + 1 : 1;
    });
    this.length = length;
  }

  at(row: number): OutlineRow<Group> {
    const low = countLeading(this.groups.length - 1, (at) => this.#starts[at + 1] <= row);
    const group = this.groups[low];
    const member = group.clashes.length > 1 ? row - this.#starts[low] - 1 : 0;
    return { group, clash: group.clashes[member] ?? null };
  }

  /** The row of a group, or of the heading that a result is folded into. -1 if it is not listed. */
  rowOf(key: string, clash: Clash | null = null): number {
    const at = this.groups.findIndex((group) => group.key === key);
    if (at < 0) return -1;
    const member = clash ? this.groups[at].clashes.indexOf(clash) + 1 : 0;
    if (clash && member === 0) return -1;
    const isFolded = (this.#starts[at + 1] ?? this.length) === this.#starts[at] + 1;
    return this.#starts[at] + (isFolded ? 0 : member);
  }

  /** The first row of the first group that is no worse than a result, which need not be listed. */
  rowFrom(clash: Clash): number {
    const at = this.groups.findIndex(({ clashes }) => worstFirst(clashes[0], clash) >= 0);
    return at < 0 ? this.length : this.#starts[at];
  }
}
