import { TURN } from '../../geometry/angles';
import { addScaled, AXES, scale, type Vec3 } from '../../geometry/vec3';
import type { Pen, Segment } from '../../render/line-list';

/** In CSS pixels. */
const RADIUS = 11;
const ARM = 18;
const CHORDS = 20;
/** The halo sets the mark off from a part of any colour. */
const HALO: Pen = { color: [1, 1, 1, 0.9], width: 3, isOnTop: true };
const INK: Pen = { color: [0.75, 0.05, 0.45, 1], width: 1.25, isOnTop: true };

/** A small globe with its three axes, of one size at any distance. */
export function gravityMark(point: Vec3, pixelRatio: number): Segment[] {
  const strokes = AXES.flatMap((axis, index): [Vec3, Vec3][] => {
    const onRing = (chord: number): Vec3 => {
      const angle = (chord * TURN) / CHORDS;
      return addScaled(
        scale(axis, RADIUS * Math.cos(angle)),
        AXES[(index + 1) % 3],
        RADIUS * Math.sin(angle),
      );
    };
    return [
      [scale(axis, -ARM), scale(axis, ARM)],
      ...Array.from({ length: CHORDS }, (_, chord): [Vec3, Vec3] => [onRing(chord), onRing(chord + 1)]),
    ];
  });
  return [HALO, INK].flatMap((pen) =>
    strokes.map(([from, to]) => ({
      from: { point, nudge: scale(from, pixelRatio) },
      to: { point, nudge: scale(to, pixelRatio) },
      pen,
    })),
  );
}
