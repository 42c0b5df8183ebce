import {
  AlignHorizontalSpaceAround,
  Diameter,
  Ellipsis,
  FoldVertical,
  MoveDiagonal,
  Radius,
  Ruler,
  TriangleRight,
  UnfoldHorizontal,
  type IconNode,
} from 'lucide';
import type { MeasureKind } from '../../inspector/measure';
import { attempt } from '../attempt';
import type { PanelContext } from '../panel';

export const LABEL = 'Measure';

export const KINDS: Readonly<Record<MeasureKind, { readonly icon: IconNode; readonly hint: string }>> = {
  distance: { icon: MoveDiagonal, hint: 'From point to point, with its X, Y and Z parts.' },
  length: { icon: Ruler, hint: 'The whole length of an edge, straight or curved.' },
  angle: {
    icon: TriangleRight,
    hint: 'Between two faces or straight edges, or at the second of three points.',
  },
  diameter: { icon: Diameter, hint: 'Of a hole, a shaft, a sphere or a round edge.' },
  radius: { icon: Radius, hint: 'Of a fillet, an arc or any round face.' },
  spacing: { icon: Ellipsis, hint: 'From axis to axis of two holes, shafts or circles.' },
  gap: {
    icon: UnfoldHorizontal,
    hint: 'Square across two parallel faces, flat or round, or where any two come closest.',
  },
  thickness: { icon: FoldVertical, hint: 'Through the material, square to the face that you click.' },
  clearance: {
    icon: AlignHorizontalSpaceAround,
    hint: 'Where two parts come closest. It is zero if they touch or overlap.',
  },
};

export function measureBetween(context: PanelContext, parts: readonly number[]): void {
  attempt(context, () => {
    context.inspector.measure.add('clearance', ...parts);
    context.sidebar.show(LABEL);
  });
}
