import { explain } from '../inspector';
import type { PanelContext } from './panel';

/** Does something on the user's behalf, and shows why if it cannot be done. */
export function attempt({ inspector }: PanelContext, action: () => unknown): void {
  new Promise((resolve) => resolve(action())).catch((error) =>
    inspector.loads.failed.emit(new Error(explain(error))),
  );
}
