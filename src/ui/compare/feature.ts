import { html, type TemplateResult } from 'lit';
import { GitCompareArrows } from 'lucide';
import type { Inspector } from '../../inspector';
import type { Feature } from '../feature';
import type { PanelContext } from '../panel';

const load = (): Promise<unknown> => import('./elements');
const watched = new WeakSet<Inspector>();

/** A comparison that a program starts needs its slider too, though the panel was never shown. */
function bar(context: PanelContext): TemplateResult {
  const { inspector } = context;
  const loadIfShown = (): void => {
    if (inspector.compare.current) load().catch((error: unknown) => inspector.loads.failed.emit(error));
  };
  if (!watched.has(inspector)) {
    watched.add(inspector);
    inspector.compare.changed.listen(loadIfShown);
    loadIfShown();
  }
  return html`<partscope-compare-bar .context=${context} style="display: contents"></partscope-compare-bar>`;
}

export const COMPARE: Feature = {
  label: 'Compare',
  icon: GitCompareArrows,
  key: 'r',
  width: 340,
  load,
  panel: (context) => html`<partscope-compare .context=${context}></partscope-compare>`,
  overlay: (context) => html`<partscope-compare-label .context=${context}></partscope-compare-label>`,
  bar,
};
