import { html } from 'lit';
import { Table } from 'lucide';
import type { Feature } from '../feature';
import './bom-panel';
import './mass-rows';

export const BOM: Feature = {
  label: 'BOM',
  icon: Table,
  key: 'b',
  width: 680,
  panel: (context) => html`<partscope-bom .context=${context}></partscope-bom>`,
};
