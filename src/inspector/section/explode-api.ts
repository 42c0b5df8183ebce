import { ASSEMBLED, checkedExplode, type ExplodeSnapshot } from '../../review/section/explode-state';
import type { Wiring } from '../wiring';
import { ReviewState } from './review-state';

/** `inspector.explode`. */
export class ExplodeApi extends ReviewState<ExplodeSnapshot> {
  constructor({ workspace }: Wiring) {
    super(workspace, ASSEMBLED, checkedExplode, ({ amount }) => workspace.explode.set(null, amount));
  }

  set(changes: Partial<ExplodeSnapshot>): void {
    this.restore({ ...this.snapshot(), ...changes });
  }
}
