import { transformPoint } from '../../../geometry/affine';
import { vec3At, type Vec3 } from '../../../geometry/vec3';
import { ghostAt, solidAt, STOPS, type SurfaceMap } from '../../../model/state/blend';
import type { Steps } from '../../../model/steps';
import type { Change, DeviationMesh } from '../change';
import { mappingDeviation } from '../deviation-map';
import type { Pair } from './lineup';

export interface Deviation {
  /** In metres. */
  readonly largest: number;
  /** Where that is, on the surface of one revision. */
  readonly point: Vec3;
  readonly revision: 'older' | 'newer';
}

export interface Mapped {
  readonly maps: readonly SurfaceMap[];
  /** Null if no surface is further from the other than its tessellation's error. */
  readonly deviation: Deviation | null;
}

/** Distances within this share of each other are a tie. */
const TIE = 1e-3;

function peakOf({ distances, positions, placement }: DeviationMesh): { distance: number; point: Vec3 } {
  let peak = 0;
  for (let at = 1; at < distances.length; at++) if (distances[at] > distances[peak]) peak = at;
  return { distance: distances[peak] ?? 0, point: transformPoint(placement, vec3At(positions, peak * 3)) };
}

/** Between the revisions the new surface is solid, and what is gone of the old one is a ghost. */
export function* mappingSurfaces({ model, older, newer }: Pair, change: Change): Steps<Mapped> {
  const { before, after, largest } = yield* mappingDeviation(
    { model, root: older },
    { model, root: newer },
    change,
  );
  const [old, next] = [peakOf(before), peakOf(after)];
  const isOnNew = next.distance >= old.distance * (1 - TIE);
  return {
    maps: [
      { ...before, largest, role: solidAt(STOPS.old) | ghostAt(STOPS.both) },
      { ...after, largest, role: solidAt(STOPS.both) | solidAt(STOPS.new) },
    ],
    deviation:
      largest > 0
        ? { largest, point: (isOnNew ? next : old).point, revision: isOnNew ? 'newer' : 'older' }
        : null,
  };
}
