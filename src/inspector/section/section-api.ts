import { cutsOf } from '../../review/section/cuts';
import { checkedSection, UNCUT, type SectionSnapshot } from '../../review/section/section-state';
import type { Wiring } from '../wiring';
import { ReviewState } from './review-state';

/** `inspector.section`. */
export class SectionApi extends ReviewState<SectionSnapshot> {
  constructor({ workspace }: Wiring) {
    super(workspace, UNCUT, checkedSection, (section) => workspace.section.set(cutsOf(section)));
  }

  clear(): void {
    this.restore(UNCUT);
  }
}
