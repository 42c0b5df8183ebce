import { isCutting } from '../../inspector/section';
import type { Viewpoint } from '../../inspector/views';

/** What a view does besides placing the camera, such as “Section · 3 hidden”. */
export function summaryOf({ camera, visibility, section, explode, xray, selection }: Viewpoint): string {
  const counted = ({ length }: readonly number[], state: string): string | false =>
    length > 0 && `${length.toLocaleString('en')} ${state}`;
  const isIsolated = visibility.mode === 'isolate';
  return [
    isCutting(section) && 'Section',
    explode.amount > 0 && 'Exploded',
    xray && 'X-ray',
    counted(visibility.parts, isIsolated ? 'isolated' : 'hidden') || (isIsolated && 'All hidden'),
    counted(selection.parts, 'selected'),
    camera.projection === 'orthographic' && 'Ortho',
  ]
    .filter(Boolean)
    .join(' · ');
}
