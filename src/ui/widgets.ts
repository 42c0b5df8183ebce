import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import {
  Box,
  Boxes,
  Camera,
  createElement,
  Crosshair,
  FileBox,
  Lightbulb,
  Ruler,
  Shapes,
  SquareDashed,
  type IconNode,
} from 'lucide';
import type { PartKind } from '../inspector';

export const KIND_ICONS: Record<PartKind, IconNode> = {
  file: FileBox,
  assembly: Boxes,
  part: Box,
  helper: Shapes,
  body: Shapes,
  annotations: Ruler,
  annotation: Ruler,
  camera: Camera,
  light: Lightbulb,
  empty: Crosshair,
  void: SquareDashed,
};

export function icon(shape: IconNode): unknown {
  return guard([shape], () =>
    createElement(shape, { class: 'icon', 'aria-hidden': 'true', 'stroke-width': 1.75 }),
  );
}

interface ButtonOptions {
  /** Shown in the tooltip. */
  readonly key?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
}

/** A disabled one keeps the focus that it has, as Undo must after the last step, but is no stop for Tab. */
export function iconButton(
  shape: IconNode,
  label: string,
  onClick: () => void,
  { key, pressed, disabled }: ButtonOptions = {},
): TemplateResult {
  return html`<button
    class="icon"
    aria-label=${label}
    title=${key ? `${label} (${key})` : label}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing}
    tabindex=${disabled ? -1 : nothing}
    @click=${disabled ? nothing : onClick}
  >
    ${icon(shape)}
  </button>`;
}

/** Of the field or list that an event comes from. */
export function valueOf({ target }: Event): string {
  return (target as HTMLInputElement | HTMLSelectElement).value;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

export function capitalised(word: string): string {
  return word.slice(0, 1).toUpperCase() + word.slice(1).toLowerCase();
}
