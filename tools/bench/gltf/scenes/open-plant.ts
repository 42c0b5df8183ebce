import type { Document, Mesh, vec3, vec4 } from '@gltf-transform/core';
import { between, seededRandom, type Random } from '../../random';
import { ALONG_X, ALONG_Z, Assembly } from './assembly';
import { lathe, type ProfilePoint } from './lathe';
import { flanged, hollow, solid } from './shapes';

// Lengths are metres.
const SEED = 3;
const PLOT_SIZE = 14;
const PARTS_PER_PLOT = 100;
const PLOTS_PER_DESIGN = 10;
const BAY_LENGTH = 3;

/** The position is from the middle of a plot, on the ground. */
type Placement = readonly [definition: Mesh, position: vec3, rotation?: vec4];
type Define = (name: string, profile: readonly ProfilePoint[], segments: number) => Mesh;

/** A flat site of pipe racks and tank farms, with about 100 triangles to a part. From above, little is hidden. */
export function openPlant(partCount: number): Document {
  const random = seededRandom(SEED);
  const assembly = new Assembly();
  const plotCount = Math.ceil(partCount / PARTS_PER_PLOT);
  const designs = Array.from(
    { length: Math.max(Math.ceil(plotCount / PLOTS_PER_DESIGN), 2) },
    (_, design) => {
      const define: Define = (name, profile, segments) =>
        assembly.define(`${name}${design}`, lathe({ profile, segments, faceted: segments === 4 }));
      return design % 3 === 1 ? tankFarm(define, random) : pipeRack(define, random);
    },
  );

  const plotsPerSide = Math.ceil(Math.sqrt(plotCount));
  for (let plot = 0; plot < plotCount; plot++) {
    const [east, south] = [(plot % plotsPerSide) * PLOT_SIZE, Math.floor(plot / plotsPerSide) * PLOT_SIZE];
    const placements = designs[plot % designs.length].slice(0, partCount - plot * PARTS_PER_PLOT);
    for (const [definition, [x, y, z], rotation] of placements) {
      assembly.place(definition, [east + x, y, south + z], rotation);
    }
  }
  return assembly.document;
}

/** Four frames of four members, under six lines of four pipes with two flanges each, and twelve valves. */
function pipeRack(define: Define, random: Random): Placement[] {
  const [height, halfWidth, radius] = [between(random, 3, 6), 4, between(random, 0.15, 0.3)];
  const member = (name: string, halfLength: number): Mesh =>
    define(name, solid({ radius: 0.2, halfLength }, 1), 4);
  const [column, beam] = [member('column', height / 2), member('beam', halfWidth)];
  const pipe = define('pipe', hollow({ radius, bore: radius * 0.9, halfLength: BAY_LENGTH / 2 - 0.2 }), 12);
  const flange = define('flange', flanged({ radius: radius * 1.6, bore: radius, halfLength: 0.1 }), 12);
  const valve = define('valve', solid({ radius, halfLength: 0.3 }, 0.4), 16);

  const bays = centred(4, BAY_LENGTH);
  const level = height + 0.2 + radius;
  const frames = bays.flatMap((x): Placement[] => [
    [column, [x, height / 2, -halfWidth]],
    [column, [x, height / 2, halfWidth]],
    [beam, [x, height, 0], ALONG_Z],
    [beam, [x, height / 2, 0], ALONG_Z],
  ]);
  const lines = centred(6, 1.3).flatMap((z): Placement[] => [
    ...bays.flatMap((x): Placement[] => [
      [pipe, [x, level, z], ALONG_X],
      [flange, [x - BAY_LENGTH / 2 + 0.1, level, z], ALONG_X],
      [flange, [x + BAY_LENGTH / 2 - 0.1, level, z], ALONG_X],
    ]),
    ...centred(2, BAY_LENGTH).map((x): Placement => [valve, [x, level + radius + 0.3, z]]),
  ]);
  return [...frames, ...lines];
}

/** Four tanks, each with a roof, seven nozzles on it and a railing of sixteen posts. */
function tankFarm(define: Define, random: Random): Placement[] {
  const [height, radius] = [between(random, 2.5, 5), between(random, 1.6, 2.4)];
  const tank = define('tank', solid({ radius, halfLength: height / 2 }, 1), 64);
  const roof = define('roof', solid({ radius, halfLength: 0.15 }, 0.2), 64);
  const nozzle = define('nozzle', flanged({ radius: 0.22, bore: 0.12, halfLength: 0.3 }), 16);
  const post = define('post', solid({ radius: 0.05, halfLength: 0.55 }, 1), 12);

  const rows = centred(2, PLOT_SIZE / 2);
  return rows.flatMap((x) =>
    rows.flatMap((z): Placement[] => {
      const ring = (definition: Mesh, count: number, reach: number): Placement[] =>
        Array.from({ length: count }, (_, index) => {
          const angle = (2 * Math.PI * index) / count;
          return [definition, [x + reach * Math.sin(angle), height + 0.5, z + reach * Math.cos(angle)]];
        });
      return [
        [tank, [x, height / 2, z]],
        [roof, [x, height + 0.15, z]],
        ...ring(nozzle, 7, radius / 2),
        ...ring(post, 16, radius - 0.1),
      ];
    }),
  );
}

/** Evenly spaced about 0. */
function centred(count: number, spacing: number): number[] {
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * spacing);
}
