/** In CSS pixels. A press that moves less is a click. */
const SLOP = 5;

/**
 * Follows a press on one of a list's rows, which are equally high, and slides the rows to show where it would go.
 * `drop` is called with its new place, unless the press was a click or Esc was pressed.
 */
export function dragRow(row: HTMLElement, press: PointerEvent, drop: (index: number) => void): void {
  const list = row.parentElement!;
  const rows = [...list.children] as HTMLElement[];
  const [from, scrolled, pitch] = [rows.indexOf(row), list.scrollTop, row.offsetHeight];
  const gesture = new AbortController();
  const options = { signal: gesture.signal, capture: true };
  let [pointerY, to] = [press.clientY, from];

  const follow = (): void => {
    const pull = pointerY - press.clientY + list.scrollTop - scrolled;
    if (!row.hasPointerCapture(press.pointerId) && Math.abs(pull) < SLOP) return;
    // Once the row has the pointer, the release is no click on the button within it.
    row.setPointerCapture(press.pointerId);
    row.classList.add('dragged');
    const shift = Math.min(Math.max(pull, -from * pitch), (rows.length - 1 - from) * pitch);
    to = from + Math.round(shift / pitch);
    rows.forEach((other, at) => {
      const makesRoom = Number(at >= to && at < from) - Number(at <= to && at > from);
      other.style.translate = `0 ${other === row ? shift : makesRoom * pitch}px`;
    });
    // Each scroll brings another, for as long as the pointer is beyond an end.
    const { top, bottom } = list.getBoundingClientRect();
    list.scrollTop += (Math.min(0, pointerY - top - 16) + Math.max(0, pointerY - bottom + 16)) / 4;
  };
  const end = (): void => {
    gesture.abort();
    row.classList.remove('dragged');
    for (const each of rows) each.style.translate = '';
  };
  const onPointer = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    pointerY = event.clientY;
    if (event.type === 'pointermove' && event.buttons !== 0) return follow();
    end();
    if (event.type === 'pointerup' && to !== from) drop(to);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    end();
  };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    window.addEventListener(type, onPointer, options);
  window.addEventListener('keydown', onKey, options);
  list.addEventListener('scroll', follow, options);
}
