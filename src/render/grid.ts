import { centre, diagonal, isEmpty, size, type Box } from '../geometry/box';
import { addScaled, AXES, scale } from '../geometry/vec3';
import type { Rgba } from '../model/material';
import type { LineEnd, Segment } from './line-list';

/** Each line is cut into this many pieces, so that it can fade toward the rim of the disc. */
const PIECES = 8;
const MINOR_OPACITY = 0.45;

/** A disc of lines under a model, on round coordinates. Every fifth is stronger. */
export function grid(bounds: Box, upAxis: number, color: Rgba): Segment[] {
  if (isEmpty(bounds) || diagonal(bounds) === 0) return [];
  const plane = [(upAxis + 1) % 3, (upAxis + 2) % 3];
  const middle = centre(bounds);
  const radius = Math.max(Math.hypot(...plane.map((axis) => size(bounds)[axis])), diagonal(bounds) * 0.6);
  const step = roundStep(radius / 22);
  // Just below the model, so that it does not flicker with a floor.
  const level = scale(AXES[upAxis], bounds.min[upAxis] - diagonal(bounds) * 2e-3);

  const segments: Segment[] = [];
  for (const [across, along] of [plane, plane.toReversed()]) {
    const firstLine = Math.ceil((middle[across] - radius) / step);
    for (let line = 0; line <= (2 * radius) / step; line++) {
      const offset = (firstLine + line) * step - middle[across];
      const half = Math.sqrt(Math.max(0, radius ** 2 - offset ** 2));
      const strength = (firstLine + line) % 5 === 0 ? 1 : MINOR_OPACITY;
      const end = (piece: number): LineEnd => {
        const run = ((2 * piece) / PIECES - 1) * half;
        const point = addScaled(
          addScaled(level, AXES[across], middle[across] + offset),
          AXES[along],
          middle[along] + run,
        );
        return { point, opacity: strength * Math.max(0, 1 - (offset ** 2 + run ** 2) / radius ** 2) };
      };
      for (let piece = 0; piece < PIECES; piece++)
        segments.push({ from: end(piece), to: end(piece + 1), pen: { color, width: 1 } });
    }
  }
  return segments;
}

/** The least of 1, 2, 5, 10 and so on that is at least `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5].map((digit) => digit * power).find((step) => step >= least) ?? 10 * power;
}
