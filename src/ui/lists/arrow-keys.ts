import type { LitElement } from 'lit';

/**
 * Makes the controls that match `selector` one stop for Tab, within which the arrow keys move. Where a `row` holds
 * several, Up and Down go from row to row.
 */
export function arrowThrough(host: LitElement, selector: string, row = selector): void {
  let current: HTMLElement | undefined;
  const controls = (): HTMLElement[] => [...host.renderRoot.querySelectorAll<HTMLElement>(selector)];
  const markStop = (): void => {
    const all = controls();
    const stop = current?.isConnected
      ? current
      : (all.find(({ ariaSelected }) => ariaSelected === 'true') ?? all[0]);
    for (const control of all) control.tabIndex = control === stop ? 0 : -1;
  };
  host.addController({ hostUpdated: markStop });
  host.addEventListener('keydown', (event) => {
    const all = controls();
    const at = all.indexOf(event.composedPath()[0] as HTMLElement);
    if (at < 0 || event.altKey) return;
    const leads = all.filter((each, index) => each.closest(row) !== all[index - 1]?.closest(row));
    const rowAt = leads.findIndex((each) => each.closest(row) === all[at].closest(row));
    const moves: Partial<Record<string, HTMLElement>> = {
      ArrowUp: leads[rowAt - 1],
      ArrowDown: leads[rowAt + 1],
      ArrowLeft: all[at - 1],
      ArrowRight: all[at + 1],
      Home: leads[0],
      End: leads.at(-1),
    };
    if (!Object.hasOwn(moves, event.key)) return;
    event.preventDefault();
    current = moves[event.key] ?? all[at];
    markStop();
    current.focus();
  });
}
