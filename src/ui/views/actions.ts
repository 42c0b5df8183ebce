import { attempt } from '../attempt';
import type { PanelContext } from '../panel';

export const VIEWS_LABEL = 'Views';

/** With no views to play, the panel says how to make some. */
export function toggleTour(context: PanelContext): void {
  const { views } = context.inspector;
  if (views.list.length < 2) return context.sidebar.show(VIEWS_LABEL);
  if (!views.tour.isOpen) context.sidebar.roomAsked.emit();
  attempt(context, () => views.tour.toggle());
}

export function canFly({ inspector }: PanelContext): boolean {
  const { partCount, internals, sheet } = inspector;
  return partCount > 0 && !internals.stage.unavailable && sheet.arrangement !== 'sheet';
}

export function toggleFlight(context: PanelContext): void {
  const { fly } = context.inspector.views;
  if (fly.stop() || !canFly(context)) return;
  context.sidebar.roomAsked.emit();
  fly.start();
}
