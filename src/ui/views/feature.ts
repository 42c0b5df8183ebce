import { html } from 'lit';
import { Clapperboard } from 'lucide';
import type { Feature } from '../feature';
import { toggleFlight, toggleTour, VIEWS_LABEL } from './actions';
import './fly-bar';
import './history-buttons';
import './tour-bar';

export const VIEWS: Feature = {
  label: VIEWS_LABEL,
  icon: Clapperboard,
  key: 'v',
  load: () => import('./views-panel'),
  panel: (context) => html`<partscope-views .context=${context}></partscope-views>`,
  overlay: (context) => html`<partscope-history-buttons .context=${context}></partscope-history-buttons>`,
  bar: (context) =>
    html`<partscope-tour-bar .context=${context}></partscope-tour-bar>
      <partscope-fly-bar .context=${context}></partscope-fly-bar>`,
  commands: [
    { label: 'Back to the view before', keys: ['['], run: ({ inspector }) => inspector.views.history.back() },
    { label: 'Forward again', keys: [']'], run: ({ inspector }) => inspector.views.history.forward() },
    {
      label: 'Play or pause the tour',
      keys: ['t'],
      run: (context, event) => event?.repeat || toggleTour(context),
    },
    {
      label: 'Fly with W A S D',
      keys: ['g'],
      run: (context, event) => event?.repeat || toggleFlight(context),
    },
  ],
};
