import { html } from 'lit';
import { MessageSquareText } from 'lucide';
import type { Feature } from '../feature';

export const FINDINGS: Feature = {
  label: 'Findings',
  icon: MessageSquareText,
  key: 'n',
  panel: () => html``,
};
