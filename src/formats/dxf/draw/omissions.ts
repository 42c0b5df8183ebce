/** Keeps count of what is not drawn as the file means it, to tell the user once. */
export class Omissions {
  /** Clauses that each say how something is drawn more simply. */
  readonly simplified = new Set<string>();
  readonly #counts = new Map<string, number>();

  add(kind: string): void {
    this.#counts.set(kind, (this.#counts.get(kind) ?? 0) + 1);
  }

  /** Clauses for warnings; none if all is drawn. */
  get remarks(): string[] {
    const kinds = [...this.#counts].sort((a, b) => b[1] - a[1]);
    if (kinds.length === 0) return [...this.simplified];
    const total = kinds.reduce((sum, [, count]) => sum + count, 0);
    const subject = total === 1 ? '1 entity is' : `${total.toLocaleString('en')} entities are`;
    const list = kinds.map(([kind, count]) => `${count.toLocaleString('en')} ${kind}`).join(', ');
    return [`${subject} not drawn (${list})`, ...this.simplified];
  }
}
