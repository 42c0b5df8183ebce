import { html } from 'lit';
import { Table } from 'lucide';
import type { Feature } from '../feature';

export const BOM: Feature = { label: 'BOM', icon: Table, key: 'b', panel: () => html`` };
