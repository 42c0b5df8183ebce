// Plain loops over lists of millions, where the array methods' callbacks would be felt.

export function valuesAt(values: Uint32Array, indices: Uint32Array): Uint32Array {
  const found = new Uint32Array(indices.length);
  for (let at = 0; at < indices.length; at++) found[at] = values[indices[at]];
  return found;
}

/** 0, 1, 2 and so on. */
export function countUpTo(count: number): Uint32Array {
  const numbers = new Uint32Array(count);
  for (let at = 0; at < count; at++) numbers[at] = at;
  return numbers;
}

export function isUniform(values: Uint32Array): boolean {
  for (let at = 1; at < values.length; at++) if (values[at] !== values[0]) return false;
  return true;
}

/** The member that stands for a set, where each member's `parent` leads toward it. The way there is halved for next time. */
export function rootOf(parent: Uint32Array, member: number): number {
  let at = member;
  while (parent[at] !== at) at = parent[at] = parent[parent[at]];
  return at;
}

/** By bisection, how many of `count` places pass a test, if all that do come before all that do not. */
export function countLeading(count: number, passes: (at: number) => boolean): number {
  let low = 0;
  for (let high = count; low < high;) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Copies the records of `size` numbers that `picked` names. */
export function gatherInto<List extends Uint16Array | Uint32Array | Float32Array>(
  target: List,
  source: Uint32Array | Float32Array,
  size: number,
  picked: Uint32Array,
): List {
  for (let at = 0; at < picked.length; at++)
    for (let field = 0; field < size; field++) target[at * size + field] = source[picked[at] * size + field];
  return target;
}
