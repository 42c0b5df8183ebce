import { IDENTITY, multiply, translation, type Affine } from '../../../geometry/affine';
import { reversed } from '../../../geometry/rigid';
import { subtract } from '../../../geometry/vec3';
import type { Steps } from '../../../model/steps';
import { spreadVertices, trueOffset } from './coincidence';
import type { Form } from './form';
import { Gauge } from './gauge';
import { refining, type Fineness, type Refined } from './refinement';
import { findingOddTriangles } from './twins';

const VERTICES_TRIED = 24;
/** A plate that grew at one end fits as well at either, so a motion that is guessed must do this much better. */
const CLEAR_LEAD = 0.3;
/** The search for the largest deviation stops within this factor of it, or when its points are spent. */
const CLOSE_ENOUGH = 1.02;
const [LEAST_POINTS, POINTS_A_TRIANGLE, MOST_POINTS] = [48, 4, 4000];

/** The share of their vertices that lie on the other's surface. */
function shareKept(from: Form, onto: Form, transform: Affine, tolerance: number): number {
  const kept = [
    new Gauge(from, onto, transform, tolerance),
    new Gauge(onto, from, reversed(transform), tolerance),
  ].flatMap((gauge) =>
    spreadVertices(gauge.from, VERTICES_TRIED).filter((vertex) => gauge.offAtVertex(vertex) === 0),
  );
  return kept.length / (2 * VERTICES_TRIED);
}

/**
 * How a form lies on its reshaped self: as it stands (`still`), unless more of it is kept where its frame went. Where
 * the frames are alike, as when placements are baked into vertices, a shift to either corner of the box is tried.
 */
export function bestPose(
  from: Form,
  onto: Form,
  still: Affine,
  hasFrameMoved: boolean,
  tolerance: number,
): Affine {
  let [best, most] = [still, shareKept(from, onto, still, tolerance)];
  const consider = (pose: Affine, lead: number): void => {
    const share = most + lead < 1 ? shareKept(from, onto, pose, tolerance) : 0;
    if (share > most + lead) [best, most] = [pose, share];
  };
  // With nothing kept either way, as when a part is scaled, the file's word is taken.
  if (hasFrameMoved) consider(IDENTITY, most === 0 ? -1 : 0);
  if (most > CLEAR_LEAD) return best;
  const [mine, theirs] = [from.boxAfter(still), onto.boxAfter(IDENTITY)];
  for (const end of ['min', 'max'] as const)
    consider(multiply(translation(subtract(theirs[end], mine[end])), still), CLEAR_LEAD);
  return best;
}

export interface Measured {
  readonly gauge: Gauge;
  /** Its triangles that the other form lacks. */
  readonly odd: readonly number[];
  readonly refined: Refined;
}

/** Measures each form against the other. */
export function* measuring(
  from: Form,
  onto: Form,
  transform: Affine,
  tolerance: number,
  fineness: (gauge: Gauge, odd: number, found: number) => Fineness,
): Steps<{ sides: Measured[]; largest: number }> {
  const gauges = [
    new Gauge(from, onto, transform, tolerance),
    new Gauge(onto, from, reversed(transform), tolerance),
  ];
  const odd = yield* findingOddTriangles(gauges[0]);
  const sides: Measured[] = [];
  let largest = 0;
  for (const [at, gauge] of gauges.entries()) {
    const refined = yield* refining(
      gauge,
      odd[at],
      fineness(gauge, odd[at].length, largest / gauge.onto.scale),
    );
    sides.push({ gauge, odd: odd[at], refined });
    largest = Math.max(largest, refined.largest * gauge.onto.scale);
  }
  return { sides, largest: largest || trueOffset(from, onto, transform, tolerance) };
}

/** How far either surface is from the other at most, in metres. */
export function* largestDeviation(
  from: Form,
  onto: Form,
  transform: Affine,
  tolerance: number,
): Steps<number> {
  const { largest } = yield* measuring(from, onto, transform, tolerance, (_, odd, found) => ({
    budget: Math.min(MOST_POINTS, LEAST_POINTS + POINTS_A_TRIANGLE * odd),
    needsCut: (_side, bound, _least, most) => bound > CLOSE_ENOUGH * Math.max(found, most),
  }));
  return largest;
}
