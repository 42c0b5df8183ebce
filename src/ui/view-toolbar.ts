import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  DoorOpen,
  Grid3x3,
  Palette,
  House,
  Ruler,
  SquareMousePointer,
  Scan,
  SlidersHorizontal,
  Box,
  SquareDashed,
} from 'lucide';
import type { NavigationSettings } from '../inspector';
import { COMMANDS } from './commands';
import { Panel } from './panel';
import { controlStyles } from './theme';
import { icon, iconButton } from './widgets';

const NAVIGATION_LABELS: Record<keyof NavigationSettings, string> = {
  glideToSelection: 'Centre the view on a clicked part',
  centreOnWheel: 'Centre the point that the wheel flies to',
  reverseWheel: 'Reverse the wheel',
};

/** The bar under the model: framing, projection, style and settings. */
export class ViewToolbar extends Panel {
  static override styles = [
    controlStyles,
    css`
      .bar {
        position: relative;
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 2px;
        padding: 4px;
      }
      .rule {
        width: 1px;
        height: 18px;
        margin: 0 4px;
        background: var(--line);
      }
      @container (width < 560px) {
        .bar {
          gap: 0;
        }
        .engineering,
        .rule {
          display: none;
        }
      }
      button:not(.icon, [aria-pressed='true']) {
        color: var(--muted);
      }
      #opener {
        anchor-name: --opener;
      }
      [popover] {
        position-anchor: --opener;
        position-area: top span-left;
        margin: 0 -5px 12px 0;
        padding: 6px;
      }
      label {
        display: flex;
        align-items: center;
        gap: 9px;
        height: var(--control);
        padding: 0 8px;
        border-radius: 5px;
        white-space: nowrap;
        cursor: pointer;
      }
      label:hover {
        background: var(--hover);
      }
      input {
        margin: 0;
        accent-color: var(--accent);
      }
      input:focus-visible {
        outline-offset: 2px;
      }
    `,
  ];

  protected subscribe(): void {
    const { display, navigation, internals } = this.inspector;
    this.on(display.changed);
    this.on(this.inspector.colouring.changed);
    this.on(navigation.changed);
    this.on(internals.cameraMoved);
    this.on(internals.workspace.modelChanged);
    this.on(this.inspector.selection.modeChanged);
    this.on(this.inspector.visibility.changed);
  }

  /** Each is there only while a model has a use for it. */
  #cadButtons(): unknown[] {
    const { selection, visibility, annotations, voids, internals } = this.inspector;
    const run = (name: 'features' | 'annotations' | 'voids') => () => COMMANDS[name].run(this.context);
    return [
      annotations.length > 0
        ? iconButton(Ruler, 'Annotations', run('annotations'), {
            key: 'P',
            pressed: annotations.some((id) => !visibility.isHidden(id)),
          })
        : nothing,
      voids.length > 0
        ? iconButton(DoorOpen, 'Spaces and openings', run('voids'), {
            key: 'S',
            pressed: voids.some((id) => !visibility.isHidden(id)),
          })
        : nothing,
      internals.workspace.hasFeatures
        ? iconButton(SquareMousePointer, 'Select faces and edges', run('features'), {
            key: 'E',
            pressed: selection.mode === 'features',
          })
        : nothing,
    ];
  }

  protected override render(): TemplateResult {
    const { camera, display, navigation } = this.inspector;
    const { preferences } = this.context;
    const { style, edges, grid, bounds, antialias } = display.get();
    const styleButton = (value: typeof style, label: string): TemplateResult =>
      html`<button
        class=${value}
        aria-pressed=${style === value}
        title="${label} style (M)"
        @click=${() => (value === 'materials' ? COMMANDS.style.run(this.context) : preferences.choose({ style: value }))}
      >
        ${label}
      </button>`;
    const checkbox = (
      name: keyof NavigationSettings | 'antialias',
      label: string,
      checked: boolean,
    ): TemplateResult =>
      html`<label
        ><input
          type="checkbox"
          .checked=${live(checked)}
          @change=${() => preferences.choose({ [name]: !checked })}
        />${label}</label
      >`;
    const settings = Object.entries(NAVIGATION_LABELS) as [keyof NavigationSettings, string][];
    return html`<div class="bar card" role="group" aria-label="View">
      ${iconButton(House, 'Isometric view', () => camera.viewFrom('isometric'), { key: '7' })}
      ${iconButton(Scan, COMMANDS.frame.label, () => camera.frame(), { key: 'F' })}
      <button
        aria-label="Orthographic"
        title="Orthographic projection (O)"
        aria-pressed=${camera.get().projection === 'orthographic'}
        @click=${() => COMMANDS.projection.run(this.context)}
      >
        Ortho
      </button>
      <span class="rule"></span>
      ${styleButton('engineering', 'Engineering')} ${styleButton('materials', 'Materials')}
      <span class="rule"></span>
      ${iconButton(Box, 'Edges', () => preferences.choose({ edges: !edges }), { pressed: edges && style === 'engineering', disabled: style !== 'engineering' })}
      ${iconButton(Grid3x3, 'Grid', () => preferences.choose({ grid: !grid }), { pressed: grid })}
      ${iconButton(SquareDashed, 'Show bounds', () => preferences.choose({ bounds: !bounds }), { pressed: bounds })}
      ${iconButton(Palette, COMMANDS.colour.label, () => COMMANDS.colour.run(this.context), { key: 'C', pressed: this.inspector.colouring.by !== null })}
      ${this.#cadButtons()}
      <button id="opener" class="icon" popovertarget="settings" aria-label="Settings" title="Settings">
        ${icon(SlidersHorizontal)}
      </button>
      <div id="settings" class="card" popover>
        ${settings.map(([name, label]) => checkbox(name, label, navigation.get()[name]))}
        ${checkbox('antialias', 'Anti-aliasing', antialias)}
      </div>
    </div>`;
  }
}
customElements.define('partscope-view-toolbar', ViewToolbar);
