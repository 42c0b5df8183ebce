const ids = new WeakMap<object, number>();
let lastId = 0;

/** Stands for an object without keeping it alive. */
export function idOf(value: object): number {
  if (!ids.has(value)) ids.set(value, ++lastId);
  return ids.get(value)!;
}
