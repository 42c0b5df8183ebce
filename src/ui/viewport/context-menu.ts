import { css, html, nothing, type TemplateResult } from 'lit';
import { Box, Boxes, Eye, EyeOff, Focus, ListMinus, ListPlus, Scan, ScanEye } from 'lucide';
import type { MenuRequest } from '../../inspector';
import type { MenuItem } from '../feature';
import { FEATURES } from '../features';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { icon } from '../widgets';

/** The right-click menu: the parts under the pointer, and what can be done with the first. */
export class ContextMenu extends Panel {
  static override styles = [
    controlStyles,
    css`
      .card[role='menu'] {
        inset: auto;
        width: 260px;
        max-height: calc(100vh - 8px);
        box-sizing: border-box;
        overflow: hidden auto;
        margin: 0;
        padding: 5px;
        outline: none;
      }
      button {
        justify-content: start;
        gap: 9px;
        width: 100%;
      }
      button svg {
        color: var(--muted);
      }
      button:focus-visible {
        background: var(--hover);
        outline: none;
      }
      .parts {
        max-height: calc(7.5 * var(--control));
        overflow: hidden auto;
      }
      .heading {
        padding: 4px 9px;
        font-size: 12px;
      }
      .title {
        font-weight: 600;
      }
    `,
  ];

  #request: MenuRequest | null = null;

  protected subscribe(): void {
    const { menuRequested, navigated, workspace } = this.inspector.internals;
    this.on(menuRequested, (request) => void (this.#request = request));
    // The menu describes what was under the pointer, which a moving view takes away.
    this.on(navigated, () => this.#request && this.inspector.canvas.focus());
    this.on(workspace.modelChanged, () => void (this.#request = null));
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.#request) return nothing;
    const { selection } = this.inspector;
    const parts = this.#request.parts.map((id) => ({
      shape: Box,
      label: this.model.parts.name[id],
      run: () => selection.set([id]),
    }));
    const tools = FEATURES.flatMap(({ menuItems }) => menuItems?.(this.context, this.#request!) ?? []);
    return html`<div
      class="card"
      role="menu"
      aria-label="Actions"
      popover="manual"
      tabindex="-1"
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
      @focusout=${({ relatedTarget }: FocusEvent) => !this.renderRoot.contains(relatedTarget as Node) && this.#close()}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${parts.length > 0 ? html`<div class="heading title clip">${parts[0].label}</div>` : nothing}
      ${this.#actions(this.#request).map((item) => this.#item(item))}
      ${
        tools.length > 0
          ? html`<hr />
              ${tools.map((item) => this.#item(item))}`
          : nothing
      }
      ${
        parts.length === 0
          ? nothing
          : html`<hr />
              <div class="heading muted" aria-hidden="true">Under the pointer</div>
              <div class="parts" role="group" aria-label="Under the pointer">
                ${parts.map((item) => this.#item(item))}
              </div>`
      }
    </div>`;
  }

  protected override updated(): void {
    if (!this.#request) return;
    const menu = this.find('[role="menu"]');
    const { left, top } = this.inspector.canvas.getBoundingClientRect();
    menu.togglePopover(true);
    menu.style.left = `${Math.max(4, Math.min(left + this.#request.at.x + 2, innerWidth - menu.offsetWidth - 4))}px`;
    menu.style.top = `${Math.max(4, Math.min(top + this.#request.at.y + 2, innerHeight - menu.offsetHeight - 4))}px`;
    menu.focus();
  }

  #actions({ parts: [part], surface }: MenuRequest): MenuItem[] {
    const { selection, visibility, camera } = this.inspector;
    const showAll = {
      shape: Eye,
      label: 'Show all',
      run: () => visibility.showAll(),
      disabled: !visibility.anyHidden,
    };
    if (part === undefined)
      return [{ shape: Scan, label: 'Frame everything', run: () => camera.frame([]) }, showAll];
    // On a part of the selection, the menu acts on all of the selection.
    const subject = selection.has(part) ? selection.ids : [part];
    const suffix = subject.length > 1 ? ` ${subject.length.toLocaleString('en')} selected` : '';
    const toggle = (): void => selection.toggle([part]);
    const instances = this.inspector.instancesOf(part);
    return [
      { shape: EyeOff, label: `Hide${suffix}`, run: () => visibility.hide(subject) },
      { shape: Focus, label: `Isolate${suffix}`, run: () => visibility.isolate(subject) },
      showAll,
      // A finger has no Ctrl.
      ...(selection.ids.length > 0
        ? [
            selection.has(part)
              ? { shape: ListMinus, label: 'Remove from the selection', run: toggle }
              : { shape: ListPlus, label: 'Add to the selection', run: toggle },
          ]
        : []),
      ...(instances.length > 1
        ? [
            {
              shape: Boxes,
              label: `Select all instances (${instances.length.toLocaleString('en')})`,
              run: () => selection.set(instances),
            },
          ]
        : []),
      {
        shape: ScanEye,
        label: 'Look square at this face',
        run: () => camera.lookSquareAt(surface!.point, surface!.normal),
        disabled: !surface,
      },
    ];
  }

  #item({ shape, label, run, disabled }: MenuItem): TemplateResult {
    const choose = (): void => {
      this.inspector.canvas.focus();
      run();
    };
    // Safari gives a clicked button no focus, which would close the menu before the click.
    return html`<button
      role="menuitem"
      tabindex="-1"
      ?disabled=${disabled}
      @mousedown=${(event: Event) => event.preventDefault()}
      @click=${choose}
    >
      ${icon(shape)}<span class="clip">${label}</span>
    </button>`;
  }

  #close(): void {
    this.#request = null;
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    const items = [...this.renderRoot.querySelectorAll<HTMLElement>('button:enabled')];
    const at = items.indexOf(this.shadowRoot!.activeElement as HTMLElement);
    const next = {
      ArrowDown: items[(at + 1) % items.length],
      ArrowUp: items.at(Math.max(at, 0) - 1),
      Home: items[0],
      End: items.at(-1),
      Escape: this.inspector.canvas,
    }[event.key];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }
}
customElements.define('partscope-context-menu', ContextMenu);
