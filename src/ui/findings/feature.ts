import { html } from 'lit';
import { MessageSquarePlus, MessageSquareText } from 'lucide';
import type { MenuRequest } from '../../inspector';
import type { Feature, MenuItem } from '../feature';
import type { PanelContext } from '../panel';
import { addNote, canAddNote, FINDINGS_LABEL } from './actions';
import './pin-hint';
import './pins';

export const FINDINGS: Feature = {
  label: FINDINGS_LABEL,
  icon: MessageSquareText,
  key: 'n',
  load: () => import('./findings-panel'),
  panel: (context) => html`<partscope-findings .context=${context}></partscope-findings>`,
  overlay: (context) => html`<partscope-pins .context=${context}></partscope-pins>`,
  bar: (context) => html`<partscope-pin-hint .context=${context}></partscope-pin-hint>`,
  commands: [
    {
      label: 'Undo; with Shift, redo',
      keys: ['z'],
      withControl: true,
      run: ({ inspector: { review } }, event) => (event?.shiftKey ? review.redo() : review.undo()),
    },
    { label: 'Redo', keys: ['y'], withControl: true, run: ({ inspector }) => inspector.review.redo() },
  ],
  menuItems,
};

function menuItems(context: PanelContext, { parts, surface }: MenuRequest): MenuItem[] {
  const part = parts.at(0) ?? null;
  // A new note's title must be there for the first key, which would otherwise run a command.
  FINDINGS.load!().catch(() => {});
  return [
    {
      shape: MessageSquarePlus,
      label: part === null ? 'Add a note on this view' : 'Add a note here',
      disabled: !canAddNote(context),
      run: () => addNote(context, { part, point: surface?.point }),
    },
  ];
}
