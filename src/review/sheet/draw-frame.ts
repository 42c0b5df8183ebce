import type { Vec2 } from '../../geometry/flat/affine2';
import { grown } from '../../geometry/flat/rect';
import { WEIGHT, type SheetPen } from './sheet-pen';
import type { SheetPlan } from './sheet-plan';

/** ISO 5457's grid for references such as "C4": zones of about 50 mm in a band of 5, lettered without I and O. */
const [ZONE_LENGTH, ZONE_BAND] = [50, 5];
const ZONE_LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ';
const ZONE_LETTERING = { height: 2.5, align: 0.5 };

export function drawFrame(pen: SheetPen, { frame }: SheetPlan): void {
  pen.entity('FRAME', 'Frame', () => {
    const outer = grown(frame, ZONE_BAND);
    pen.box(WEIGHT.frame, frame);
    pen.box(WEIGHT.thin, outer);
    for (const axis of [0, 1]) {
      const length = frame[axis + 2] - frame[axis];
      const zones = 2 * Math.round(length / ZONE_LENGTH / 2);
      const point = (zone: number, across: number): Vec2 =>
        axis === 0
          ? [frame[0] + (length * zone) / zones, across]
          : [across, frame[3] - (length * zone) / zones];
      for (const side of [1 - axis, 3 - axis]) {
        for (let zone = 0; zone < zones; zone++) {
          const weight = zone === zones / 2 ? WEIGHT.frame : WEIGHT.thin;
          if (zone > 0) pen.line(weight, point(zone, frame[side]), point(zone, outer[side]));
          const [x, y] = point(zone + 0.5, (frame[side] + outer[side]) / 2);
          pen.text(
            axis === 0 ? String(zone + 1) : zoneLetter(zone),
            [x, y - ZONE_LETTERING.height / 2],
            ZONE_LETTERING,
          );
        }
      }
    }
  });
}

function zoneLetter(zone: number): string {
  return ZONE_LETTERS[zone % ZONE_LETTERS.length].repeat(1 + Math.floor(zone / ZONE_LETTERS.length));
}
