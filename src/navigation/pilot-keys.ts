import type { FlightControl } from './flight';

/** By `KeyboardEvent.code`, a key's place, so that they lie under the same fingers on any layout. */
export const FLIGHT_KEYS: Readonly<Partial<Record<string, FlightControl>>> = {
  KeyW: 'forward',
  KeyA: 'left',
  KeyS: 'back',
  KeyD: 'right',
  KeyQ: 'down',
  KeyE: 'up',
  ArrowLeft: 'lookLeft',
  ArrowRight: 'lookRight',
  ArrowUp: 'lookUp',
  ArrowDown: 'lookDown',
};

/** These keep all their keys. */
const FIELDS = 'input:not([type=checkbox], [type=range], [type=radio]), textarea, dialog, :popover-open';
/** These keep the arrows and the space bar. */
const WIDGETS =
  'input, select, li, [role=tree], [role=grid], [role=tablist], [role=separator], [role=listbox]';

/**
 * Offers keys to a pilot before the page's commands see them: those pressed in the canvas's own element, or with
 * nothing focused, unless the last click was elsewhere. `take` returns whether it has used the key.
 */
export function offerKeys(
  canvas: HTMLElement,
  take: (event: KeyboardEvent) => boolean,
  signal: AbortSignal,
): void {
  const options = { signal, capture: true };
  const isWithin = (event: Event): boolean => event.composedPath().includes(canvas.getRootNode());
  let hasAttention = true;
  window.addEventListener('pointerdown', (event) => (hasAttention = isWithin(event)), options);
  const listener = (event: KeyboardEvent): void => {
    const path = event.composedPath();
    const isOurs = isWithin(event) || (hasAttention && path[0] === document.body);
    const keepers = event.code.startsWith('Arrow')
      ? `${FIELDS}, ${WIDGETS}`
      : event.code === 'Space'
        ? `${FIELDS}, ${WIDGETS}, button, summary`
        : FIELDS;
    const isKept = path.some((target) => target instanceof Element && target.matches(keepers));
    if (isOurs && !isKept && !event.ctrlKey && !event.metaKey && !event.altKey && take(event))
      event.preventDefault();
  };
  window.addEventListener('keydown', listener, options);
}

/** Holds each control for as long as its key is down, and lets go of all when a release might not be heard. */
export function listenToFlightKeys(
  canvas: HTMLElement,
  hold: (control: FlightControl, isHeld: boolean) => void,
  signal: AbortSignal,
): void {
  const follow = ({ code, shiftKey }: KeyboardEvent, isDown: boolean): boolean => {
    const control = FLIGHT_KEYS[code];
    hold('faster', shiftKey);
    if (control) hold(control, isDown);
    return control !== undefined;
  };
  const letGo = (): void => {
    for (const control of [...Object.values(FLIGHT_KEYS), 'faster' as const]) hold(control!, false);
  };
  const options = { signal, capture: true };
  offerKeys(canvas, (event) => follow(event, true), signal);
  window.addEventListener('keyup', (event) => follow(event, false), options);
  // A Mac tells of no release while Cmd is down.
  window.addEventListener('keydown', ({ metaKey }) => metaKey && letGo(), options);
  window.addEventListener('blur', letGo, { signal });
  // The browser's own menu takes the release too.
  window.addEventListener('contextmenu', (event) => event.defaultPrevented || letGo(), { signal });
}
