import { at } from '../geometry/pose';
import {
  BOSS_FACE,
  FIRST_STAGE,
  INPUT,
  INTERMEDIATE,
  OUTPUT,
  RATIO,
  SECOND_STAGE,
  type ShaftLine,
} from '../layout';
import { place, placeEach, type Assembly, type Instance } from '../model/tree';
import { blindCap, CAP_THICKNESS, capScrewPoses, SEAL_SEAT, sealCap, shaftSeal } from '../parts/bearing-cap';
import { BREATHER_POSE, cover, EYE_BOLT_POSES } from '../parts/cover';
import { dowelPin, eyeBolt, hexBolt } from '../parts/fasteners';
import {
  DOWEL_DIAMETER,
  DOWELS,
  FLANGE_BOLTS,
  FLANGE_HEIGHT,
  PAD_BOLTS,
  PAD_HEIGHT,
} from '../parts/housing-joint';
import { DRAIN_POSE, lowerHousing, NAMEPLATE_POSE, SIGHT_GLASS_POSE } from '../parts/lower-housing';
import { rivetedNameplate } from '../parts/nameplate';
import { breather, drain, sightGlass } from '../parts/oil-fittings';
import { throughBolts } from './bolting';
import { inputShaftAssembly, intermediateShaftAssembly, outputShaftAssembly } from './shafts';

export function reducer(): Assembly {
  return {
    name: 'Gear reducer',
    facts: {
      partNumber: 'GR-1000',
      description: 'Two-stage helical reducer with parallel shafts',
      revision: 'C',
      ratio: RATIO.toFixed(2),
      centreDistances: `${FIRST_STAGE.centreDistance} mm, ${SECOND_STAGE.centreDistance} mm`,
    },
    children: [
      place(housing()),
      place(inputShaftAssembly(), at(INPUT.x, 0, 0)),
      place(intermediateShaftAssembly(), at(INTERMEDIATE.x, 0, 0)),
      place(outputShaftAssembly(), at(OUTPUT.x, 0, 0)),
      place(bearingCaps()),
    ],
  };
}

function housing(): Assembly {
  const jointFasteners: Assembly = {
    name: 'Joint fasteners',
    facts: { partNumber: 'GR-1200', description: 'Tighten crosswise, starting at the bearings' },
    children: [
      ...throughBolts(10, 80, 2 * PAD_HEIGHT, PAD_BOLTS),
      ...throughBolts(10, 45, 2 * FLANGE_HEIGHT, FLANGE_BOLTS),
      ...placeEach(dowelPin(DOWEL_DIAMETER, 36), DOWELS),
    ],
  };
  return {
    name: 'Housing',
    facts: {
      partNumber: 'GR-1100',
      description: 'Cast housing, split in the plane of the shafts',
      revision: 'C',
    },
    children: [
      place(lowerHousing()),
      place(cover()),
      place(jointFasteners),
      ...placeEach(eyeBolt(), EYE_BOLT_POSES),
      place(breather(), BREATHER_POSE),
      place(sightGlass(), SIGHT_GLASS_POSE),
      place(drain(), DRAIN_POSE),
      place(rivetedNameplate(), NAMEPLATE_POSE),
    ],
  };
}

function bearingCaps(): Assembly {
  return {
    name: 'Bearing caps',
    facts: { partNumber: 'GR-3000', description: 'Caps, seals and screws of all six bearing bores' },
    children: [
      capSet(INPUT, 'front', 'blind'),
      capSet(INPUT, 'back', 'sealed'),
      capSet(INTERMEDIATE, 'front', 'blind'),
      capSet(INTERMEDIATE, 'back', 'blind'),
      capSet(OUTPUT, 'front', 'sealed'),
      capSet(OUTPUT, 'back', 'blind'),
    ],
  };
}

function capSet(line: ShaftLine, side: 'front' | 'back', kind: 'blind' | 'sealed'): Instance {
  const cap = kind === 'blind' ? blindCap(line) : sealCap(line);
  const seals = kind === 'blind' ? [] : [place(shaftSeal(line.bearing.bore), at(0, 0, SEAL_SEAT))];
  const set: Assembly = {
    name: `${cap.name} set`,
    facts: { partNumber: `${cap.facts.partNumber}-S`, description: 'Bearing cap, ready to fit' },
    children: [place(cap), ...seals, ...placeEach(hexBolt(8, 25), capScrewPoses(line, CAP_THICKNESS))],
  };
  return place(set, at(line.x, 0, side === 'front' ? BOSS_FACE : -BOSS_FACE, side));
}
