import { compose, multiply, type Affine } from '../../../src/geometry/affine';
import { PLAIN_MATERIAL } from '../../../src/model/material';
import { NONE, type Model } from '../../../src/model/model';
import { EMPTY_MODEL, PartTableWriter } from '../../../src/model/model-builder';
import { LENGTH_UNITS } from '../../../src/model/units';
import type { Clash } from '../../../src/review/clash/clash';
import { lathe } from '../gltf/scenes/lathe';
import { between, seededRandom } from '../random';
import { define } from './define';
import { BASE_WIDTH, SPINDLE, TOUCHING, type PieceName } from './spindle';

/**
 * In a `patterned` plant the spindles are alike and their bases abut. In an `irregular` one each spindle is tilted
 * and each of its parts is spun at random, so no two pairs of parts are placed alike.
 */
export const LAYOUTS = ['patterned', 'irregular'] as const;
export type Layout = (typeof LAYOUTS)[number];

export type Planted = Pick<Clash, 'a' | 'b' | 'kind'>;

export interface Plant {
  readonly model: Model;
  /** All that a check with no clearance should find. */
  readonly planted: readonly Planted[];
}

const NAMES = Object.keys(SPINDLE) as PieceName[];
const FLOORS = 4;
/** Millimetres between spindles, which leaves room to tilt them. */
const PITCH = 450;
/** One spindle in so many has its spacer sunk into its pulley, by a millimetre. */
const FAULTY_EVERY = 25;
const UNSCALED = [1, 1, 1];

function spun(angle: number, lift: number): Affine {
  return compose([0, lift, 0], [0, Math.sin(angle / 2), 0, Math.cos(angle / 2)], UNSCALED);
}

export function plant(layout: Layout, parts: number): Plant {
  const [random, isPatterned] = [seededRandom(1), layout === 'patterned'];
  const count = Math.ceil(parts / NAMES.length);
  const side = Math.ceil(Math.sqrt(count / FLOORS));
  const inMetres = compose(
    [0, 0, 0],
    [0, 0, 0, 1],
    UNSCALED.map(() => LENGTH_UNITS.mm),
  );
  const writer = new PartTableWriter(1 + count * (NAMES.length + 1));
  const file = writer.add({ kind: 'file', name: `${layout} plant`, parent: NONE, placement: inMetres });
  const planted: Planted[] = [];

  for (let at = 0; at < count; at++) {
    const [column, row, floor] = [at % side, Math.floor(at / side) % side, Math.floor(at / side ** 2)];
    const place = [column * (isPatterned ? BASE_WIDTH : PITCH), floor * PITCH, row * PITCH];
    const tilt = isPatterned ? [0, 0, 0, 1] : [0, 1, 2, 3].map(() => between(random, -1, 1));
    const frame = multiply(inMetres, compose(place, tilt, UNSCALED));
    const parent = writer.add({
      kind: 'assembly',
      name: `Spindle ${at + 1}`,
      parent: file,
      placement: frame,
    });
    const isFaulty = at % FAULTY_EVERY === 0;
    for (const [definition, name] of NAMES.entries()) {
      // An eighth of a turn lays a base's sides along the rows.
      const angle = isPatterned ? Math.PI / 4 : between(random, 0, 2 * Math.PI);
      const placement = multiply(frame, spun(angle, isFaulty && name === 'spacer' ? -1 : 0));
      writer.add({ kind: 'part', name, parent, placement, definition });
    }

    const idOf = (name: PieceName): number => parent + 1 + NAMES.indexOf(name);
    for (const [one, other] of TOUCHING) {
      if (isFaulty && one === 'spacer') continue;
      planted.push({
        a: idOf(one),
        b: idOf(other),
        kind: isFaulty && other === 'spacer' ? 'clash' : 'contact',
      });
    }
    if (isPatterned && column > 0)
      planted.push({ a: idOf('base') - NAMES.length - 1, b: idOf('base'), kind: 'contact' });
  }
  const definitions = NAMES.map((name) => define({ name, ...lathe(SPINDLE[name]) }));
  return {
    model: { ...EMPTY_MODEL, parts: writer.finish(definitions), definitions, materials: [PLAIN_MATERIAL] },
    planted,
  };
}
