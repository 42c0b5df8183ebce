/** How closely a mesh follows the true shape. */
export interface Quality {
  /** The furthest that a chord may stray. */
  readonly deflection: number;
  /** The most that a curve may turn along one chord, in radians. */
  readonly angle: number;
}

/** The deflection, as a share of a body's diagonal, and the angle: 20 chords to a circle at least. */
export const MESH_QUALITY: Quality = { deflection: 0.001, angle: Math.PI / 10 };

/** Ripples under this share of the deflection are not followed, however sharply they turn. */
const FINEST_SHARE = 1 / 50;

/** Keeps the count finite for a radius that is absurdly large. */
const FINEST_ANGLE = 1e-4;

/** A feature smaller than the deflection would collapse, so it gets one of its own. */
export function forFeature(quality: Quality, size: number): Quality {
  return size > 0 && size / 4 < quality.deflection ? { ...quality, deflection: size / 4 } : quality;
}

/** How many chords an arc needs, given how far it strays from one. Not rounded. */
export function chordsFor(sag: number, chord: number, { deflection, angle }: Quality): number {
  const turn = (8 * sag) / (chord || Number.MIN_VALUE);
  return Math.max(
    Math.sqrt(sag / deflection),
    Math.min(turn / angle, Math.sqrt(sag / (deflection * FINEST_SHARE))),
  );
}

/** A multiple of four, so that samples fall on a circle's extremes and its box is exact. */
export function chordsInCircle(radius: number, { deflection, angle }: Quality): number {
  const step = Math.min(angle, Math.max(FINEST_ANGLE, Math.sqrt((8 * deflection) / radius)));
  return 4 * Math.ceil(Math.PI / 2 / step - 1e-9);
}
