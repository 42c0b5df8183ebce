/** FNV-1a over UTF-16 units. Stored reviews hold its results, so it can never change. */
export function hashOf(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  // FNV leaves the last characters out of the high bits.
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}

const hex = (word: number): string => word.toString(16).padStart(8, '0');

/** Sixteen hex digits. It tells things apart, and is no defence against forgery. */
export function digestOf(text: string): string {
  return hex(hashOf(text)) + hex(hashOf(text, 0x9e3779b9));
}

function asGuid(digits: string): string {
  return digits.replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12})/, '$1-$2-4$3-8$4-$5');
}

/** `crypto.randomUUID` is missing from a page that is served over plain HTTP. */
export function newGuid(): string {
  return asGuid([...crypto.getRandomValues(new Uint32Array(4))].map(hex).join(''));
}

/** The same GUID wherever it is made from the same text. */
export function guidOf(text: string): string {
  return asGuid(digestOf(text) + digestOf(`/${text}`));
}
