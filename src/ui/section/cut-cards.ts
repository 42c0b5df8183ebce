import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ArrowLeftRight, Scan, ScanEye, Trash2 } from 'lucide';
import { formatQuantity, type Vec3 } from '../../inspector';
import { nearestAxis, type CutBox } from '../../inspector/section';
import type { PanelContext } from '../panel';
import { iconButton } from '../widgets';
import { lengthField, type Sliders } from '../fields';

export function switchFor(text: unknown, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<label class="switch">
    <input type="checkbox" .checked=${live(isOn)} @change=${() => set(!isOn)} />
    <span class="clip">${text}</span>
  </label>`;
}

/** Such as “X”, or “12° off X”. */
function describeDirection(direction: Vec3): string {
  const axis = nearestAxis(direction);
  const degrees = (Math.acos(Math.min(1, Math.abs(direction[axis]))) * 180) / Math.PI;
  return degrees < 0.05 ? 'XYZ'[axis] : `${+degrees.toFixed(1)}° off ${'XYZ'[axis]}`;
}

export function planeCard(
  { inspector, preferences }: PanelContext,
  sliders: Sliders,
  index: number,
): TemplateResult {
  const { section } = inspector;
  const { normal, isOn } = section.planes[index];
  const { position: value, min, max } = section.positionOf(index);
  const [name, { unit, modelSize }] = [`Plane ${index + 1}`, preferences];
  const position = { label: `Position of plane ${index + 1}`, value, disabled: !isOn };
  const moveTo = (to: number): void => section.moveTo(index, to);
  const activate = (): void => void (section.handles.activePlane = index);
  const isActive = section.planes.length > 1 && section.handles.activePlane === index;
  return html`<div
    class="cut ${isActive ? 'active' : ''}"
    role="group"
    aria-label=${name}
    @focusin=${activate}
    @pointerdown=${activate}
  >
    <div class="row title">
      ${switchFor(html`${name} <span class="muted">· ${describeDirection(normal)}</span>`, isOn, (to) => section.setPlane(index, { isOn: to }))}
      ${iconButton(ArrowLeftRight, 'Flip', () => section.flip(index), { disabled: !isOn })}
      ${iconButton(ScanEye, 'Look at the cut', () => section.lookAt(index), { disabled: !isOn })}
      ${iconButton(Trash2, 'Remove', () => section.removePlane(index))}
    </div>
    <div class="row values">
      ${sliders.render({ ...position, min, max, text: formatQuantity(value, unit) }, moveTo)}
      ${lengthField({ ...position, unit, magnitude: modelSize }, moveTo)}
    </div>
  </div>`;
}

export function boxCard(
  { inspector, preferences: { unit } }: PanelContext,
  { size, isOn }: CutBox,
): TemplateResult {
  const { section, selection } = inspector;
  const side = (value: number, axis: number): TemplateResult =>
    lengthField(
      {
        label: `Size of the box along its ${'XYZ'[axis]}`,
        value,
        unit,
        magnitude: Math.max(...size) * 10,
        mustBePositive: true,
        disabled: !isOn,
      },
      (to) => section.setBox({ size: size.with(axis, to) as unknown as Vec3 }),
    );
  return html`<div class="cut" role="group" aria-label="Box">
    <div class="row title">
      ${switchFor('Box', isOn, (to) => section.setBox({ isOn: to }))}
      ${iconButton(Scan, selection.ids.length > 0 ? 'Fit to the selection' : 'Fit to the model', () => section.boxAround())}
      ${iconButton(Trash2, 'Remove', () => section.setBox(null))}
    </div>
    <div class="row values">${size.map(side)}</div>
  </div>`;
}
