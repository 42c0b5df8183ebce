import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { igesSheet } from '../../tests/support/iges';
import { Dice } from './dice';
import { dxfFixtures } from './fixtures/dxf';
import { plain, type Fixture, type Pieces } from './fixtures/fixture';
import { gltfFixtures } from './fixtures/gltf';
import { ifcFixtures } from './fixtures/ifc';
import { objFixtures, plyFixtures, stlFixtures, threeMfFixtures } from './fixtures/meshes';
import { stepFixtures } from './fixtures/step';
import { mutateBytes } from './mutations/bytes';
import { DXF_MUTATIONS } from './mutations/dxf';
import { JSON_MUTATIONS } from './mutations/json';
import { PART21_MUTATIONS } from './mutations/part21';
import { IGES_MUTATIONS, LINE_MUTATIONS, XML_MUTATIONS, type Mutation } from './mutations/text';
import type { CaseId, FuzzedFormat } from './protocol';

export interface Case {
  readonly fileName: string;
  readonly bytes: Uint8Array;
  readonly beside: Pieces;
}

const FIXTURES: Record<FuzzedFormat, () => Fixture[] | Promise<Fixture[]>> = {
  gltf: gltfFixtures,
  step: stepFixtures,
  ifc: ifcFixtures,
  iges: () => [plain('model.igs', igesSheet(1)), plain('model.igs', igesSheet(2))],
  dxf: dxfFixtures,
  stl: stlFixtures,
  obj: objFixtures,
  '3mf': threeMfFixtures,
  ply: plyFixtures,
  review: () =>
    [1, 2].map((version) =>
      plain(
        'review.json',
        readFileSync(new URL(`../../tests/fixtures/review-v${version}.json`, import.meta.url)),
      ),
    ),
};

const SYNTAXES: readonly (readonly [extension: RegExp, readonly Mutation[]])[] = [
  [/json|gltf/, JSON_MUTATIONS],
  [/step|ifc/, PART21_MUTATIONS],
  [/igs/, IGES_MUTATIONS],
  [/dxf/, DXF_MUTATIONS],
  [/stl|obj|mtl|ply/, LINE_MUTATIONS],
  [/^$|model|config/, XML_MUTATIONS],
];

/** Most damage to bytes is refused at once, so the mutations that know the syntax get most turns. */
const BYTEWISE = 0.15;
const MORE_DAMAGE = 0.55;
const DAMAGE_TO_CONTAINER = 0.1;

const built = new Map<FuzzedFormat, Fixture[]>();

async function fixturesOf(format: FuzzedFormat): Promise<Fixture[]> {
  if (!built.has(format)) built.set(format, await FIXTURES[format]());
  return built.get(format)!;
}

function mutate(pieces: Pieces, dice: Dice): void {
  // The first piece is the model itself, and gets at least half of the turns.
  const names = Object.keys(pieces);
  const name = dice.chance(0.5) ? names[0] : dice.pick(names);
  const mutations = SYNTAXES.find(([extension]) => extension.test(extname(name)))?.[1];
  pieces[name] =
    !mutations || dice.chance(BYTEWISE)
      ? mutateBytes(pieces[name], dice)
      : Buffer.from(dice.pick(mutations)(pieces[name].toString('latin1'), dice), 'latin1');
}

function caseOf({ fileName, pieces: sound, pack }: Fixture, dice?: Dice): Case {
  const pieces = Object.fromEntries(Object.entries(sound).map(([name, piece]) => [name, Buffer.from(piece)]));
  if (dice) {
    do mutate(pieces, dice);
    while (dice.chance(MORE_DAMAGE));
  }
  if (!pack) {
    const [[, bytes], ...others] = Object.entries(pieces);
    return { fileName, bytes, beside: Object.fromEntries(others) };
  }
  const packed = Buffer.from(pack(pieces));
  return {
    fileName,
    bytes: dice?.chance(DAMAGE_TO_CONTAINER) ? mutateBytes(packed, dice) : packed,
    beside: {},
  };
}

export async function damagedCase({ format, seed, number }: CaseId): Promise<Case> {
  const dice = new Dice(`${format} ${seed} ${number}`);
  return caseOf(dice.pick(await fixturesOf(format)), dice);
}

export async function soundCases(format: FuzzedFormat): Promise<Case[]> {
  return (await fixturesOf(format)).map((fixture) => caseOf(fixture));
}
