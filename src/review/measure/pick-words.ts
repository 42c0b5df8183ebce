import { lengthOf } from '../../geometry/analytic/curve';
import type { Model } from '../../model/model';
import { ownerOf } from '../../model/tree';
import { lengthText, valueText, type Notation } from './figures';
import type { Picked } from './picks';
import { nameOfTarget, type Target } from './target';

/** A drawing has its own words for two of them. */
export function nameOfPick({ sheet, target }: Picked): string {
  if (sheet && target.snap === 'vertex') return 'End';
  return sheet && target.snap === 'edge' && target.curve?.type === 'line' ? 'Line' : nameOfTarget(target);
}

/** What is shown beside the pointer: what a click would take, its size, and its part. */
export function cardFor(
  model: Model,
  pick: Picked,
  notation: Notation,
): { name: string; detail: string | null } {
  const { sheet, target } = pick;
  const part = sheet ? null : model.parts.name[ownerOf(model, target.owner)];
  if (target.snap === 'part') return { name: part!, detail: null };
  const size = sizeOf(target, notation);
  return {
    name: nameOfPick(pick) + (size ? ` · ${size}${target.isExact ? '' : ' (mesh)'}` : ''),
    detail: part,
  };
}

function sizeOf({ snap, curve, face }: Target, notation: Notation): string | null {
  const surface = face?.surface;
  const radius =
    curve?.type === 'arc'
      ? curve.radius
      : surface?.type === 'cylinder' || surface?.type === 'sphere'
        ? surface.radius
        : 0;
  if (radius > 0) return valueText('diameter', 2 * radius, notation);
  return curve && snap === 'edge' ? lengthText(lengthOf(curve), notation) : null;
}
