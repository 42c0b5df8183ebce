/** A tally is a tree of sums over a list, with this many bits of an entry's number to a level. */
const BITS = 5;
export const TALLY_LEVELS = 4;

export function tallyNodes(entries: number): number {
  return Math.ceil(entries / (2 ** BITS - 1)) + TALLY_LEVELS;
}

/** Where the node of a level that holds an entry lies, in a tally of `entries`. */
export function nodeWgsl(entries: string): string {
  return /* wgsl */ `
fn nodeOf(entry: u32, level: u32) -> u32 {
  var start = 0u;
  for (var below = 1u; below < level; below++) {
    start += (${entries} >> (${BITS}u * below)) + 1u;
  }
  return start + (entry >> (${BITS}u * level));
}`;
}

/**
 * The sum of all entries before one, given the value of `at` as an entry and as a node. Placing things by it, and not
 * by a shared counter, keeps their order the same in every frame, so faces of equal depth do not flicker.
 */
export function sumBeforeWgsl(type: string, entry: string, node: string): string {
  return /* wgsl */ `
fn sumBefore(index: u32) -> ${type} {
  var sum = ${type}();
  for (var at = index & ~${2 ** BITS - 1}u; at < index; at++) {
    sum += ${entry};
  }
  for (var level = 1u; level <= ${TALLY_LEVELS}u; level++) {
    let own = nodeOf(index, level);
    for (var at = own - ((index >> (${BITS}u * level)) & ${2 ** BITS - 1}u); at < own; at++) {
      sum += ${node};
    }
  }
  return sum;
}`;
}
