import { html } from 'lit';
import { RulerDimensionLine } from 'lucide';
import type { Feature } from '../feature';

export const MEASURE: Feature = { label: 'Measure', icon: RulerDimensionLine, key: 'l', panel: () => html`` };
