import { html } from 'lit';
import { RulerDimensionLine } from 'lucide';
import type { MenuRequest } from '../../inspector';
import type { Feature, MenuItem } from '../feature';
import type { PanelContext } from '../panel';
import { KINDS, LABEL, measureBetween } from './kinds';
import './measure-overlay';
import './measure-prompt';

export const MEASURE: Feature = {
  label: LABEL,
  icon: RulerDimensionLine,
  key: 'l',
  load: () => import('./measure-panel'),
  panel: (context) => html`<partscope-measure .context=${context}></partscope-measure>`,
  overlay: (context) =>
    html`<partscope-measure-overlay .context=${context} medium="model"></partscope-measure-overlay>`,
  bar: (context) =>
    html`<partscope-measure-prompt .context=${context} medium="model"></partscope-measure-prompt>`,
  commands: [
    {
      label: 'While measuring, take back the last pick',
      keys: ['z'],
      withControl: true,
      applies: ({ inspector }, event) =>
        !event.shiftKey && inspector.measure.internals.taking.picks.length > 0,
      run: ({ inspector }) => inspector.measure.internals.taking.stepBack(),
    },
  ],
  menuItems,
};

/** Between two selected parts, or from the one that is selected to the one under the pointer. */
function menuItems(context: PanelContext, { parts: [part] }: MenuRequest): MenuItem[] {
  const { ids } = context.inspector.selection;
  const pair = [...new Set([...ids.slice(0, 3), part])].filter((id) => id !== undefined);
  if (pair.length !== 2) return [];
  const label = ids.length === 2 ? 'Least distance between these two' : 'Least distance to the selection';
  return [{ shape: KINDS.clearance.icon, label, run: () => measureBetween(context, pair) }];
}
