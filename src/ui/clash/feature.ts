import { html } from 'lit';
import { SquaresIntersect } from 'lucide';
import type { Feature } from '../feature';

export const CLASHES: Feature = {
  label: 'Clashes',
  icon: SquaresIntersect,
  key: 'j',
  width: 360,
  load: () => import('./clash-panel'),
  panel: (context) => html`<partscope-clashes .context=${context}></partscope-clashes>`,
  overlay: (context) => html`<partscope-clash-label .context=${context}></partscope-clash-label>`,
};
