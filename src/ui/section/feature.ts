import { html } from 'lit';
import { Slice, SquareDashed } from 'lucide';
import type { MenuRequest } from '../../inspector';
import { MOST_PLANES } from '../../inspector/section';
import type { Feature, MenuItem } from '../feature';
import type { PanelContext } from '../panel';
import { LABEL } from './section-bar';

export const SECTION: Feature = {
  label: LABEL,
  icon: Slice,
  key: 'k',
  load: () => import('./section-panel'),
  panel: (context) => html`<partscope-section .context=${context}></partscope-section>`,
  bar: (context) => html`<partscope-section-bar .context=${context}></partscope-section-bar>`,
  commands: [
    {
      label: 'X-ray all but the selection',
      keys: ['x'],
      run: ({ inspector: { xray } }) => void (xray.isOn = !xray.isOn),
    },
  ],
  menuItems,
};

function menuItems({ inspector, sidebar }: PanelContext, { at, parts: [part] }: MenuRequest): MenuItem[] {
  if (part === undefined) return [];
  const { section, selection } = inspector;
  const plane = section.planeAt(at.x, at.y);
  const thenShow = (cut: () => void) => (): void => {
    cut();
    sidebar.show(LABEL);
  };
  return [
    {
      shape: Slice,
      label: plane?.lies === 'axis' ? 'Section through this axis' : 'Section at this face',
      run: thenShow(() => section.addPlane(plane!)),
      disabled: !plane || section.planes.length >= MOST_PLANES,
    },
    {
      shape: SquareDashed,
      label: 'Section box around this',
      run: thenShow(() => section.boxAround(selection.has(part) ? selection.ids : [part])),
    },
  ];
}
