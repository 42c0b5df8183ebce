import type { Outline } from './tree-outline';

type Shape = Pick<Outline, 'parts'>;

/** A file's tree opens level by level while it stays within this many rows. */
const FIRST_ROWS = 60;

/** Which rows the tree lists: those under open assemblies, or the matches of a search and their assemblies. */
export class TreeRows {
  /** Rows of the outline, ascending. */
  ids: number[] = [];
  #parts: Outline['parts'];
  /** 1 per row that is open. */
  #open: Uint8Array;
  #search: { readonly listed: Uint8Array; readonly open: Uint8Array } | null = null;

  constructor({ parts }: Shape) {
    this.#parts = parts;
    this.#open = new Uint8Array(parts.count);
    this.#openFirstLevels(0);
  }

  /** For a model that has gained files. What was open stays open. */
  extend({ parts }: Shape): void {
    const firstNew = this.#parts.count;
    this.#parts = parts;
    this.#search = null;
    const open = new Uint8Array(parts.count);
    open.set(this.#open);
    this.#open = open;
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
    return this.#openRows[id] === 1;
  }

  setOpen(id: number, open: boolean): void {
    this.#openRows[id] = Number(open);
    this.#list();
  }

  /** Opens the assemblies above a part. */
  reveal(id: number): void {
    const closed = this.above(id).filter((at) => !this.isOpen(at));
    for (const at of closed) this.#openRows[at] = 1;
    if (closed.length > 0) this.#list();
  }

  /** Null ends the search, and brings the tree back as it was. */
  filter(matches: readonly number[] | null): void {
    this.#search = null;
    if (matches) {
      const { count, parent, subtreeEnd } = this.#parts;
      const [listed, open] = [new Uint8Array(count), new Uint8Array(count)];
      for (let index = 0; index < matches.length; index++) {
        const match = matches[index];
        for (let row = match; row < subtreeEnd[match]; row++) listed[row] = 1;
        for (let at = parent[match]; at >= 0 && !open[at]; at = parent[at]) listed[at] = open[at] = 1;
      }
      this.#search = { listed, open };
    }
    this.#list();
  }

  get #openRows(): Uint8Array {
    return this.#search?.open ?? this.#open;
  }

  #openFirstLevels(firstNew: number): void {
    this.#list();
    for (let level = 0; ; level++) {
      const closed: number[] = [];
      for (let at = this.ids.length - 1; at >= 0 && this.ids[at] >= firstNew; at--)
        if (this.hasChildren(this.ids[at]) && !this.#open[this.ids[at]]) closed.push(this.ids[at]);
      if (closed.length === 0) return;
      // A lone assembly is always opened: closed, it would show nothing of the model.
      const mustOpen = level === 0 || closed.length === 1;
      if (!mustOpen && this.ids.length + this.#childCount(closed) > FIRST_ROWS) return;
      for (const id of closed) this.#open[id] = 1;
      this.#list();
    }
  }

  #childCount(branches: readonly number[]): number {
    const { subtreeEnd } = this.#parts;
    let count = 0;
    for (const id of branches) for (let at = id + 1; at < subtreeEnd[id]; at = subtreeEnd[at]) count++;
    return count;
  }

  #list(): void {
    const { count, subtreeEnd } = this.#parts;
    const [listed, open] = [this.#search?.listed, this.#openRows];
    const visit = (ids: number[] | null): number => {
      let length = 0;
      for (let id = 0; id < count;) {
        const isListed = !listed || listed[id] === 1;
        if (isListed && ids) ids[length] = id;
        if (isListed) length++;
        id = isListed && open[id] ? id + 1 : subtreeEnd[id];
      }
      return length;
    };
    // Counting first costs less than growing a list to a million.
    visit((this.ids = new Array<number>(visit(null))));
  }
}
