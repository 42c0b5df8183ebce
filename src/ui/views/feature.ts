import { html } from 'lit';
import { Clapperboard } from 'lucide';
import type { Feature } from '../feature';

export const VIEWS: Feature = { label: 'Views', icon: Clapperboard, key: 'v', panel: () => html`` };
