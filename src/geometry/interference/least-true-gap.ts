import type { Closest } from '../proximity/triangle-pairs';
import type { Facet } from './facet';
import { Patch } from './patch';
import type { PlacedSkin } from './placed-skin';
import { gapAt, thicknessAt, trueGap, withoutOvershoot } from './true-gap';

const patch = new Patch();

/** Whether both true surfaces are known, and one is curved. */
function isCurvedPair(one: Facet, other: Facet): boolean {
  const type = one.side.skin.surfaces[one.triangle]?.type;
  const otherType = other.side.skin.surfaces[other.triangle]?.type;
  return !!type && !!otherType && (type !== 'plane' || otherType !== 'plane');
}

const isFlat = ({ side, triangle }: Facet): boolean => side.skin.surfaces[triangle]!.type === 'plane';

/** Keeps the least gap between the true surfaces of two solids. It is less than 0 where they overlap. */
export class LeastTrueGap {
  least: Closest | null = null;

  /** The boxes, of six numbers, are grown where the surfaces touch and where they overlap. */
  constructor(
    private readonly first: PlacedSkin,
    private readonly noise: number,
    private readonly contactBox: number[],
    private readonly overlapBox: number[],
  ) {}

  /** For triangles that face each other. Returns false if they are no curved pair, or do not lie over each other. */
  measure(a: Facet, b: Facet): boolean {
    if (!isCurvedPair(a, b)) return false;
    const [base, other] = isFlat(b) ? [b, a] : [a, b];
    // The chords of a plane's round hole stand over what is in truth empty.
    const margin = this.noise + (isFlat(base) ? base.side.skin.rim[base.triangle] : 0);
    if (!other.startPatch(patch).cutTo(base.values, base.at, margin, -Infinity, Infinity)) return false;
    this.#keep(base, other, withoutOvershoot(base, other, trueGap(base, other, patch)));
    return true;
  }

  /** A corner is a true point of its part, so it shows an edge that bites into a true surface by less than the sag. */
  sinkCorners(base: Facet, other: Facet): void {
    const { rim, proud, shy } = base.side.skin;
    const high = shy[base.triangle];
    if (other.low >= high - this.noise || !isCurvedPair(base, other)) return;
    const low = -3 * (proud[base.triangle] + other.side.skin.rim[other.triangle]);
    for (let corner = other.at; corner < other.at + 9; corner += 3) {
      patch.start(other.values, corner, 1);
      if (!patch.cutTo(base.values, base.at, this.noise + rim[base.triangle], low, high)) continue;
      const found = gapAt(base, other, patch.corner(0));
      if (found.distance < -this.noise) this.#keep(base, other, found);
    }
  }

  /** The patch must be the one that it was found in. */
  #keep(base: Facet, other: Facet, { a, b, distance }: Closest): void {
    const { noise, least } = this;
    const isNearest = !least || distance < least.distance - noise * 1e-3;
    // The far sides of two foils that lie on each other face away, and so seem to have passed through each other.
    if (isNearest && distance < -noise && -distance > 0.75 * (thicknessAt(base) + thicknessAt(other))) return;
    if (distance <= noise) patch.grow(distance < -noise ? this.overlapBox : this.contactBox);
    if (isNearest) this.least = base.side === this.first ? { a, b, distance } : { a: b, b: a, distance };
  }
}
