import { Signal, type Inspector } from '../../inspector';
import type { Note, Status } from '../../inspector/findings';

const states = new WeakMap<Inspector, FindingsState>();

/** What the list and the pins share: which notes are shown, and which is open. */
export class FindingsState {
  readonly changed = new Signal();
  /** Null for all. */
  filter: Status | null = null;
  showsPins = true;
  openId: string | null = null;
  /** The open note's title is to get the keyboard. */
  wantsTitle = false;

  static of(inspector: Inspector): FindingsState {
    if (!states.has(inspector)) states.set(inspector, new FindingsState());
    return states.get(inspector)!;
  }

  set(changes: Partial<Pick<FindingsState, 'filter' | 'showsPins' | 'openId' | 'wantsTitle'>>): void {
    Object.assign(this, changes);
    this.changed.emit();
  }

  /** The open note stays in the list when its status changes. */
  lists({ id, status }: Note): boolean {
    return this.filter === null || status === this.filter || id === this.openId;
  }
}
