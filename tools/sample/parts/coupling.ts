import type { Solid } from '../geometry/kernel';
import { arc } from '../geometry/outline';
import { at, copiesAround } from '../geometry/pose';
import { difference, extruded, MEDIUM, tube, turned, union, type Span } from '../geometry/solids';
import { ALUMINIUM, POLYURETHANE } from '../model/materials';
import { place, type Assembly, type Part } from '../model/tree';
import { keyedBore } from './key';

/** Between the two shaft ends. */
export const COUPLING_GAP = 20;

const RADIUS = 32.5;
const HUB_LENGTH = 35;
const JAWS = 4;
/** Each hub's jaws and the spider's arms take turns around the circle, in equal sectors. */
const SECTOR = 360 / (4 * JAWS);

/** A jaw coupling about Z, centred between the shaft ends. */
export function jawCoupling(): Assembly {
  const half = hub();
  return {
    name: 'Jaw coupling',
    facts: {
      partNumber: 'CP-100',
      description: 'Torsionally flexible coupling, size 28',
      ratedTorque: '160 N·m',
    },
    children: [place(half), place(spider()), place(half, at(0, 0, 0, 'back'))],
  };
}

/** Its jaws sit one sector off the keyway, so a second hub, turned to face it, interleaves. */
function hub(): Part {
  const [face, end] = [COUPLING_GAP / 2, COUPLING_GAP / 2 + HUB_LENGTH];
  const body = turned(
    [
      [0, face],
      [RADIUS, face],
      [RADIUS, face + 12],
      [25, face + 17],
      [25, end],
      [0, end],
    ],
    MEDIUM,
  );
  const jaws = copiesAround(sector(18, RADIUS, [2 - face, face]), JAWS, SECTOR);
  return {
    name: 'Coupling hub',
    material: ALUMINIUM,
    facts: { partNumber: 'CP-101', description: 'Keyed hub with four jaws', bore: '28 H7' },
    solid: difference(union(body, ...jaws), keyedBore(28, [face, end], MEDIUM)),
  };
}

function spider(): Part {
  const span: Span = [-7.5, 7.5];
  const arms = copiesAround(sector(16, RADIUS - 0.5, span), 2 * JAWS);
  return {
    name: 'Coupling spider',
    material: POLYURETHANE,
    facts: { partNumber: 'CP-102', description: 'Elastomer insert between the jaws', hardness: '98 Shore A' },
    solid: union(tube(24, 35, span, MEDIUM), ...arms),
  };
}

function sector(innerRadius: number, outerRadius: number, span: Span): Solid {
  const half = SECTOR / 2;
  return extruded(
    [...arc([0, 0], outerRadius, -half, half, 2), ...arc([0, 0], innerRadius, half, -half, 2)],
    span,
  );
}
