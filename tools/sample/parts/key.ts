import type { Solid } from '../geometry/kernel';
import { arc } from '../geometry/outline';
import { at, posed, type Pose } from '../geometry/pose';
import { block, cylinder, extruded, union, type Span } from '../geometry/solids';
import { BLACKENED_STEEL } from '../model/materials';
import { place, type Instance, type Part } from '../model/tree';

/** A key on top of a shaft that runs along Z. */
export interface KeySeat {
  readonly shaftDiameter: number;
  readonly length: number;
  readonly z: number; // of the key's middle
}

/** From DIN 6885-1, in millimetres. */
const KEY_SECTIONS = [
  { maxShaftDiameter: 30, width: 8, height: 7, shaftDepth: 4, hubDepth: 3.3 },
  { maxShaftDiameter: 38, width: 10, height: 8, shaftDepth: 5, hubDepth: 3.3 },
  { maxShaftDiameter: 44, width: 12, height: 8, shaftDepth: 5, hubDepth: 3.3 },
  { maxShaftDiameter: 50, width: 14, height: 9, shaftDepth: 5.5, hubDepth: 3.8 },
  { maxShaftDiameter: 58, width: 16, height: 10, shaftDepth: 6, hubDepth: 4.3 },
] as const;

function sectionFor(shaftDiameter: number): (typeof KEY_SECTIONS)[number] {
  const section = KEY_SECTIONS.find(({ maxShaftDiameter }) => shaftDiameter <= maxShaftDiameter);
  if (!section) throw new Error(`No key is listed for a ${shaftDiameter} mm shaft.`);
  return section;
}

export function seatedKey(seat: KeySeat): Instance {
  return place(parallelKey(seat), keyPose(seat));
}

/** The pocket to cut from the shaft: the key itself, which fits without play. */
export function keyway(seat: KeySeat): Solid {
  return posed(parallelKey(seat).solid, keyPose(seat));
}

/** The bore and slot to cut from a hub. */
export function keyedBore(diameter: number, span: Span, segments: number): Solid {
  const { width, hubDepth } = sectionFor(diameter);
  return union(
    cylinder(diameter, span, segments),
    block([-width / 2, width / 2], [0, diameter / 2 + hubDepth], span),
  );
}

function keyPose({ shaftDiameter, z }: KeySeat): Pose {
  return at(0, shaftDiameter / 2 - sectionFor(shaftDiameter).shaftDepth, z, 'up');
}

function parallelKey({ shaftDiameter, length }: KeySeat): Part {
  const { width, height } = sectionFor(shaftDiameter);
  const reach = (length - width) / 2;
  const outline = [...arc([0, reach], width / 2, 0, 180, 8), ...arc([0, -reach], width / 2, 180, 360, 8)];
  return {
    name: `Parallel key ${width} x ${height} x ${length}`,
    material: BLACKENED_STEEL,
    facts: {
      partNumber: `KEY-${width}-${length}`,
      description: 'Round-ended key, form A',
      standard: 'DIN 6885-1',
    },
    solid: extruded(outline, [0, height]),
  };
}
