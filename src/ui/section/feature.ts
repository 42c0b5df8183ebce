import { html } from 'lit';
import { Slice } from 'lucide';
import type { Feature } from '../feature';

export const SECTION: Feature = { label: 'Section', icon: Slice, key: 'k', panel: () => html`` };
