import { css, html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { CloudOff } from 'lucide';
import type { Feature } from './feature';
import type { PanelContext } from './panel';
import { icon } from './widgets';

export const lazyPanelStyles = css`
  .unloaded {
    padding: 56px 24px;
    text-align: center;
  }
  .unloaded svg.icon {
    width: 28px;
    height: 28px;
    color: var(--muted);
  }
  .unloaded h2 {
    margin: 8px 0 4px;
    font-size: 13px;
    font-weight: 600;
  }
  /* A quick download should not flash a message. */
  .unloaded[role='status'] {
    animation: wait 0.3s step-end;
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
  }
`;

/** Shows a tool's panel, which is downloaded the first time that it is asked for. */
export class LazyPanels {
  readonly #states = new Map<Feature, 'loading' | 'ready' | 'failed'>();

  constructor(private readonly host: ReactiveControllerHost) {}

  render(feature: Feature, context: PanelContext): TemplateResult {
    if (feature.load && !this.#states.has(feature)) void this.#load(feature);
    const state = this.#states.get(feature) ?? 'ready';
    if (state === 'ready') return feature.panel(context);
    if (state === 'loading') return html`<div class="unloaded muted" role="status">Loading…</div>`;
    const tryAgain = (): void => {
      this.#states.delete(feature);
      this.host.requestUpdate();
    };
    return html`<div class="unloaded" role="alert">
      ${icon(CloudOff)}
      <h2>The ${feature.label} panel could not be downloaded</h2>
      <p class="muted">Check the connection. If it fails again, reload the page.</p>
      <button class="outlined" @click=${tryAgain}>Try again</button>
    </div>`;
  }

  async #load(feature: Feature): Promise<void> {
    this.#states.set(feature, 'loading');
    try {
      await feature.load!();
      this.#states.set(feature, 'ready');
    } catch {
      this.#states.set(feature, 'failed');
    }
    this.host.requestUpdate();
  }
}
