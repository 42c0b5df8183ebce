import { checkLimit } from '../../limits';
import { BrokenEntity, type Value } from './parser';

/**
 * How far down its references one definition has been followed. A bound on the depth alone would not do: a few
 * entities that each name the next a hundred times expand to billions.
 */
export class Descent {
  constructor(
    private readonly levelsLeft: number,
    private readonly total = { count: 0 },
  ) {}

  /** For what lies beneath an entity. */
  into(id: Value): Descent {
    if (this.levelsLeft < 0) throw new BrokenEntity(`entity #${id as number} is defined by itself`);
    this.count(1);
    return new Descent(this.levelsLeft - 1, this.total);
  }

  count(more: number): void {
    checkLimit('entities and points in one curve, profile, unit or annotation', (this.total.count += more));
  }
}
