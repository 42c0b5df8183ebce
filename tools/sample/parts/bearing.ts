import type { Solid, Vec2 } from '../geometry/kernel';
import { arc, radians } from '../geometry/outline';
import { copiesAround, onCircle } from '../geometry/pose';
import { COARSE, cylinder, difference, MEDIUM, sphere, tube, turned } from '../geometry/solids';
import { BEARING_STEEL, BRASS, type Material } from '../model/materials';
import { place, placeEach, type Assembly, type Part } from '../model/tree';

export interface BearingSize {
  readonly code: string;
  readonly bore: number;
  readonly diameter: number;
  readonly width: number;
  readonly balls: number;
  readonly ballDiameter: number;
}

/** In millimetres. Far more than a real bearing has, because the raceways are faceted. */
const BALL_CLEARANCE = 0.35;
const GROOVE_HALF_ANGLE = 50; // degrees
const CAGE_THICKNESS = 1.6;

/** A deep groove ball bearing about Z, centred on its row of balls. */
export function ballBearing(size: BearingSize): Assembly {
  const { code, bore, diameter, width, balls, ballDiameter } = size;
  const component = (name: string, suffix: string, material: Material, solid: Solid): Part => ({
    name: `${name} ${code}`,
    material,
    facts: { partNumber: `BRG-${code}-${suffix}`, description: `${name} of a ${code} bearing` },
    solid,
  });
  return {
    name: `Ball bearing ${code}`,
    facts: {
      partNumber: `BRG-${code}`,
      description: 'Deep groove ball bearing, open',
      standard: 'DIN 625-1',
      size: `${bore} x ${diameter} x ${width} mm`,
    },
    children: [
      place(component('Outer ring', 'OR', BEARING_STEEL, ring(size, 'outer'))),
      place(component('Inner ring', 'IR', BEARING_STEEL, ring(size, 'inner'))),
      place(component('Cage', 'CG', BRASS, cage(size))),
      ...placeEach(
        component('Ball', 'BL', BEARING_STEEL, sphere(ballDiameter)),
        onCircle(balls, pitchDiameter(size), 0),
      ),
    ],
  };
}

function pitchDiameter({ bore, diameter }: BearingSize): number {
  return (bore + diameter) / 2;
}

function ring(size: BearingSize, which: 'inner' | 'outer'): Solid {
  const side = which === 'outer' ? 1 : -1;
  const pitchRadius = pitchDiameter(size) / 2;
  const grooveRadius = size.ballDiameter / 2 + BALL_CLEARANCE;
  const shoulder = pitchRadius + side * grooveRadius * Math.cos(radians(GROOVE_HALF_ANGLE));
  const seat = (which === 'outer' ? size.diameter : size.bore) / 2;
  const face = (side * size.width) / 2;
  const grooveBottom = which === 'outer' ? 0 : 180;
  const groove = arc(
    [pitchRadius, 0],
    grooveRadius,
    grooveBottom + GROOVE_HALF_ANGLE,
    grooveBottom - GROOVE_HALF_ANGLE,
    4,
  );
  const profile: Vec2[] = [[shoulder, -face], [seat, -face], [seat, face], [shoulder, face], ...groove];
  return turned(profile, MEDIUM);
}

/** A crown cage: a band on one side of the balls, with a prong between each pair. */
function cage(size: BearingSize): Solid {
  const pitch = pitchDiameter(size);
  const back = size.ballDiameter / 2 + 1.5;
  const band = tube(pitch - CAGE_THICKNESS, pitch + CAGE_THICKNESS, [-back, 0], 2 * size.balls);
  const pocket = cylinder(size.ballDiameter + BALL_CLEARANCE, [0, pitch], COARSE).rotate(0, 90, 0);
  return difference(band, ...copiesAround(pocket, size.balls));
}
