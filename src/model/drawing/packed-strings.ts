/** Many strings as one, because half a million separate strings cross from a worker slowly. */
export interface PackedStrings {
  readonly joined: string;
  readonly ends: Uint32Array;
}

export function stringAt({ joined, ends }: PackedStrings, index: number): string {
  return joined.slice(index === 0 ? 0 : ends[index - 1], ends[index]);
}
