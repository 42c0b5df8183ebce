import { css, html, nothing, type TemplateResult } from 'lit';
import { Clapperboard, Navigation, Pause, Play, Plus } from 'lucide';
import { Panel } from '../panel';
import { sidePanelStyles } from '../side-panel';
import { controlStyles } from '../theme';
import { counted, icon } from '../widgets';
import { attempt } from '../attempt';
import { canFly, toggleFlight, toggleTour } from './actions';
import './view-list';
import type { ViewList } from './view-list';

/** Saved views, and the ways into the tour and the fly mode. */
class ViewsPanel extends Panel {
  static override styles = [
    controlStyles,
    sidePanelStyles,
    css`
      header {
        padding-right: 14px;
      }
      partscope-view-list {
        flex: 1;
      }
    `,
  ];

  protected subscribe(): void {
    const { views, internals } = this.inspector;
    for (const { changed } of [views, views.tour, views.fly]) this.on(changed);
    this.on(internals.workspace.modelChanged);
    this.on(internals.sheet.arrangementChanged);
  }

  protected override render(): TemplateResult {
    const { context } = this;
    const { list, tour, fly } = this.inspector.views;
    return html`<header>
        <h2>Views</h2>
        <span class="spacer"></span>
        ${list.length > 0 ? html`<span class="muted">${counted(list.length, 'view')}</span>` : nothing}
      </header>
      <div class="tools">
        <button class="outlined" ?disabled=${this.inspector.partCount === 0} @click=${() => this.#save()}>
          ${icon(Plus)}Save view
        </button>
        <button
          class="outlined"
          title=${list.length < 2 ? 'A tour needs two views' : 'Play or pause the tour (T)'}
          aria-pressed=${tour.isPlaying}
          ?disabled=${list.length < 2}
          @click=${() => toggleTour(context)}
        >
          ${icon(tour.isPlaying ? Pause : Play)}Tour
        </button>
        <button
          class="outlined"
          title="Fly with the keyboard (G)"
          aria-pressed=${fly.isOn}
          ?disabled=${!canFly(context)}
          @click=${() => toggleFlight(context)}
        >
          ${icon(Navigation)}Fly
        </button>
      </div>
      <div class="empty muted" ?hidden=${list.length > 0}>
        ${icon(Clapperboard)}
        <p>A saved view keeps the camera, the section, the explosion, and what is hidden and selected.</p>
        <p>Save two or more to play them as a tour.</p>
      </div>
      <partscope-view-list .context=${context}></partscope-view-list>`;
  }

  #save(): void {
    attempt(this.context, async () => {
      const { id } = await this.inspector.views.add();
      await this.find<ViewList>('partscope-view-list').reveal(id);
    });
  }
}
customElements.define('partscope-views', ViewsPanel);
