/** A STEP assembly of any size, whose volume is known: racks of trays of bored plates, no two alike. */

import { open } from 'node:fs/promises';
import { plate, type Bore } from '../../step/plate';
import { STEP_HEADER, STEP_TRAILER, StepWriter, type Point, type ProductRefs } from '../../step/writer';
import { between, seededRandom, type Random } from '../random';

const SEED = 3;
const CUBIC_METRES_PER_CUBIC_MM = 1e-9;
/** A rack has this many trays, and a tray this many rows and columns. */
const CELLS_PER_SIDE = 4;
const RACKS_PER_SIDE = 8;
/** One plate in this many is placed several times, in a stack. */
const STACKED_EVERY = 8;
const STACK_HEIGHT = 3;

// Millimetres.
const CELL_PITCH = 130;
const STACK_PITCH = 30;
const RACK_PITCH = (CELLS_PER_SIDE + 1) * CELL_PITCH;

interface Solid {
  readonly product: ProductRefs;
  /** In cubic millimetres, with every placement within it counted. */
  readonly volume: number;
}

/** Writes racks until the file has `bytes`, and returns their volume in cubic metres. */
export async function writePlateRacks(path: string, bytes: number): Promise<number> {
  const random = seededRandom(SEED);
  const file = await open(path, 'w');
  try {
    let step = new StepWriter();
    const root = step.product('Racks');
    let [nextId, written, volume] = [1, 0, 0];
    await file.appendFile(STEP_HEADER);
    for (let index = 0; written < bytes; index++) {
      const rack = addRack(step, `${index + 1}`, random);
      step.place(root, rack.product, { at: gridPoint(index, RACKS_PER_SIDE, RACK_PITCH) });
      volume += rack.volume;

      const text = `${step.records.join('\n')}\n`;
      await file.appendFile(text);
      written += text.length;
      // A writer for each rack, so that only one rack's text is ever in memory.
      nextId += step.records.length;
      step = new StepWriter(nextId);
    }
    await file.appendFile(STEP_TRAILER);
    return volume * CUBIC_METRES_PER_CUBIC_MM;
  } finally {
    await file.close();
  }
}

/** The text of a file that has one such plate. */
export function onePlate(): string {
  const step = new StepWriter();
  addPlate(step, '1', seededRandom(SEED));
  return step.text();
}

function addRack(step: StepWriter, number: string, random: Random): Solid {
  const product = step.product(`Rack ${number}`);
  let volume = 0;
  for (let level = 0; level < CELLS_PER_SIDE; level++) {
    const tray = addTray(step, `${number}.${level + 1}`, random);
    step.place(product, tray.product, { at: [0, 0, level * CELL_PITCH] });
    volume += tray.volume;
  }
  return { product, volume };
}

function addTray(step: StepWriter, number: string, random: Random): Solid {
  const product = step.product(`Tray ${number}`);
  let volume = 0;
  for (let cell = 0; cell < CELLS_PER_SIDE ** 2; cell++) {
    const part = addPlate(step, `${number}.${cell + 1}`, random);
    const [x, y] = gridPoint(cell, CELLS_PER_SIDE, CELL_PITCH);
    const copies = cell % STACKED_EVERY === 0 ? STACK_HEIGHT : 1;
    for (let copy = 0; copy < copies; copy++) {
      step.place(product, part.product, { at: [x, y, copy * STACK_PITCH] });
    }
    volume += copies * part.volume;
  }
  return { product, volume };
}

function addPlate(step: StepWriter, number: string, random: Random): Solid {
  const size: Point = [between(random, 50, 120), between(random, 40, 120), between(random, 3, 25)];
  const bores = randomBores(size, random);
  const boredArea = bores.reduce((sum, { radius }) => sum + Math.PI * radius ** 2, 0);
  return {
    product: step.product(`Plate ${number}`, [plate(step, size, bores).solid]),
    volume: (size[0] * size[1] - boredArea) * size[2],
  };
}

/** One bore in each cell of a grid, so that none meets another or the rim. */
function randomBores([width, depth]: Point, random: Random): Bore[] {
  // As in real assemblies, most parts are simple and a few have many faces.
  const usuallyFew = (most: number): number => 1 + Math.floor(most * random() ** 3);
  const [columns, rows] = [usuallyFew(8), usuallyFew(4)];
  const [pitchX, pitchY] = [width / columns, depth / rows];
  return Array.from({ length: columns * rows }, (_, cell) => ({
    x: ((cell % columns) + 0.5) * pitchX,
    y: (Math.floor(cell / columns) + 0.5) * pitchY,
    radius: Math.min(pitchX, pitchY) * between(random, 0.1, 0.4),
  }));
}

/** Fills a square layer, and then the one above it. */
function gridPoint(index: number, perSide: number, pitch: number): Point {
  const [row, layer] = [Math.floor(index / perSide) % perSide, Math.floor(index / perSide ** 2)];
  return [(index % perSide) * pitch, row * pitch, layer * pitch];
}
