import type { Outline } from './tree-outline';

type Shape = Pick<Outline, 'parts'>;

/** A file's tree opens level by level while it stays within this many rows. */
const FIRST_ROWS = 60;

/** Which rows the tree lists: those under open assemblies, or the matches of a search and their assemblies. */
export class TreeRows {
  /** Rows of the outline, ascending. */
  ids: number[] = [];
  #parts: Outline['parts'];
  #open = new Set<number>();
  #search: { readonly listed: Uint8Array; readonly open: Set<number> } | null = null;

  constructor({ parts }: Shape) {
    this.#parts = parts;
    this.#openFirstLevels(0);
  }

  /** For a model that has gained files. What was open stays open. */
  extend({ parts }: Shape): void {
    const firstNew = this.#parts.count;
    this.#parts = parts;
    this.#search = null;
    this.#openFirstLevels(firstNew);
  }

  /** The rows above one, nearest first. */
  above(id: number): number[] {
    const rows: number[] = [];
    for (let at = this.#parts.parent[id]; at >= 0; at = this.#parts.parent[at]) rows.push(at);
    return rows;
  }

  hasChildren(id: number): boolean {
    return this.#parts.subtreeEnd[id] > id + 1;
  }

  isOpen(id: number): boolean {
    return this.#openSet.has(id);
  }

  setOpen(id: number, open: boolean): void {
    this.#openSet[open ? 'add' : 'delete'](id);
    this.#list();
  }

  /** Opens the assemblies above a part. */
  reveal(id: number): void {
    const before = this.#openSet.size;
    for (const at of this.above(id)) this.#openSet.add(at);
    if (this.#openSet.size > before) this.#list();
  }

  /** Null ends the search, and brings the tree back as it was. */
  filter(matches: readonly number[] | null): void {
    this.#search = null;
    if (matches) {
      const { count, parent, subtreeEnd } = this.#parts;
      const [listed, open] = [new Uint8Array(count), new Set<number>()];
      for (const match of matches) {
        if (!listed[match]) listed.fill(1, match, subtreeEnd[match]);
        for (let at = parent[match]; at >= 0 && !open.has(at); at = parent[at]) open.add(at);
      }
      for (const id of open) listed[id] = 1;
      this.#search = { listed, open };
    }
    this.#list();
  }

  get #openSet(): Set<number> {
    return this.#search?.open ?? this.#open;
  }

  #openFirstLevels(firstNew: number): void {
    this.#list();
    for (let level = 0; ; level++) {
      const closed = this.ids.filter((id) => id >= firstNew && this.hasChildren(id) && !this.isOpen(id));
      if (closed.length === 0) return;
      const before = this.ids;
      for (const id of closed) this.#open.add(id);
      this.#list();
      // A lone assembly is always opened: closed, it would show nothing of the model.
      if (level === 0 || closed.length === 1 || this.ids.length <= FIRST_ROWS) continue;
      for (const id of closed) this.#open.delete(id);
      this.ids = before;
      return;
    }
  }

  #list(): void {
    const { count, subtreeEnd } = this.#parts;
    const listed = this.#search?.listed;
    this.ids = [];
    for (let id = 0; id < count;) {
      const isListed = !listed || listed[id] === 1;
      if (isListed) this.ids.push(id);
      id = isListed && this.isOpen(id) ? id + 1 : subtreeEnd[id];
    }
  }
}
