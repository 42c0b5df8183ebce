/** Caps lie along Z, with the housing's boss face at z = 0 and the outside towards +Z. */
import type { Solid, Vec2 } from '../geometry/kernel';
import { copiesAt, onCircle, type Pose } from '../geometry/pose';
import { cylinder, difference, MEDIUM, turned } from '../geometry/solids';
import { BEARING_SHOULDER, BOSS_FACE, type ShaftLine } from '../layout';
import { CAP_IRON, NITRILE_RUBBER } from '../model/materials';
import type { Part } from '../model/tree';
import { clearanceHole } from './fasteners';

export const CAP_THICKNESS = 10;
const SEAL_WIDTH = 8;
/** The bottom of the seal's recess, which leaves the seal just below the cap's face. */
export const SEAL_SEAT = CAP_THICKNESS - SEAL_WIDTH - 1;

export function capDiameter({ bearing }: ShaftLine): number {
  return bearing.diameter + 36;
}

/** Turned by half a pitch, so that no screw falls on the housing's split plane. */
export function capScrewPoses({ bearing, capScrews }: ShaftLine, z: number): Pose[] {
  return onCircle(capScrews, bearing.diameter + 18, z, 180 / capScrews);
}

export function blindCap(line: ShaftLine): Part {
  const { diameter } = line.bearing;
  const dish = diameter / 2 - 5;
  const centre: Vec2[] = [
    [dish, CAP_THICKNESS],
    [dish - 3, CAP_THICKNESS - 3],
    [0, CAP_THICKNESS - 3],
    [0, 0],
    [spigotBore(line), 0],
  ];
  return {
    name: `Blind cap ${diameter}`,
    material: CAP_IRON,
    facts: {
      partNumber: `GR-31${diameter}`,
      description: 'Closes a bearing bore and locates the outer ring',
    },
    solid: drilledCap(line, centre),
  };
}

export function sealCap(line: ShaftLine): Part {
  const { bore, diameter } = line.bearing;
  const sealSeat = cylinder(sealDiameter(bore), [SEAL_SEAT, CAP_THICKNESS], MEDIUM);
  const opening = bore / 2 + 2;
  return {
    name: `Seal cap ${diameter}`,
    material: CAP_IRON,
    facts: {
      partNumber: `GR-32${diameter}`,
      description: 'Carries the shaft seal and locates the outer ring',
      revision: 'B',
    },
    solid: difference(
      drilledCap(line, [
        [opening, CAP_THICKNESS],
        [opening, -3],
        [spigotBore(line), -3],
      ]),
      sealSeat,
    ),
  };
}

/** The lip points at -Z, towards the oil. */
export function shaftSeal(bore: number): Part {
  const diameter = sealDiameter(bore);
  const [shaft, seat] = [bore / 2, diameter / 2];
  const profile: Vec2[] = [
    [seat - 2, 0],
    [seat, 0],
    [seat, SEAL_WIDTH],
    [shaft + 1.5, SEAL_WIDTH],
    [shaft, 2],
    [shaft + 2.5, 1],
    [shaft + 3.5, SEAL_WIDTH - 2],
    [seat - 2, SEAL_WIDTH - 2],
  ];
  return {
    name: `Shaft seal ${bore} x ${diameter} x ${SEAL_WIDTH}`,
    material: NITRILE_RUBBER,
    facts: {
      partNumber: `SEL-${bore}-${diameter}`,
      description: 'Radial lip seal, form A',
      standard: 'DIN 3760',
    },
    solid: turned(profile, MEDIUM),
  };
}

function sealDiameter(bore: number): number {
  return bore + 18;
}

function spigotBore({ bearing }: ShaftLine): number {
  return bearing.diameter / 2 - 4;
}

/** The spigot and flange that all caps share. `centre` continues the profile from the outer face inwards. */
function drilledCap(line: ShaftLine, centre: readonly Vec2[]): Solid {
  const spigot = line.bearing.diameter / 2;
  const spigotEnd = BEARING_SHOULDER + line.bearing.width - BOSS_FACE;
  const rim = capDiameter(line) / 2;
  const profile: Vec2[] = [
    [spigotBore(line), spigotEnd],
    [spigot, spigotEnd],
    [spigot, 0],
    [rim, 0],
    [rim, CAP_THICKNESS],
    ...centre,
  ];
  return difference(
    turned(profile, MEDIUM),
    ...copiesAt(clearanceHole(8, CAP_THICKNESS), capScrewPoses(line, CAP_THICKNESS)),
  );
}
