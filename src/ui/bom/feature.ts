import { html } from 'lit';
import { Table } from 'lucide';
import type { Feature } from '../feature';
import './mass-rows';

export const BOM: Feature = {
  label: 'BOM',
  icon: Table,
  key: 'b',
  width: 680,
  load: () => import('./bom-panel'),
  panel: (context) => html`<partscope-bom .context=${context}></partscope-bom>`,
};
