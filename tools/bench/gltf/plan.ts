import type { Pixel, View } from '../protocol';
import { orbitOf, pixelsNearMiddle, STILL_AZIMUTH, viewInside, viewOfWhole } from '../view';
import type { PreparedScene } from './scenes/scene';

export const RAY_PIXELS = 200;
export const PICK_PIXELS = 25;
const FRAMES = 7;
const MOST_TRIED_PIXELS = 20_000;

export interface KnownPixel {
  readonly pixel: Pixel;
  /** Of the part that is there. */
  readonly name: string;
}

/** Each path has a view to arrive at, one whose draws are counted, and then those that are timed. */
export interface Plan {
  /** Where the model is opened, picked and selected. */
  readonly stillView: View;
  readonly orbit: readonly View[];
  readonly flight: readonly View[];
  /** A CPU ray is cast at each, and a GPU pick is made at the first few. */
  readonly pixels: readonly KnownPixel[];
  readonly selections: readonly string[];
}

/** What every viewer is asked to do. It depends on nothing but the scene. */
export function planFor(scene: PreparedScene): Plan {
  const stillView = viewOfWhole(scene.bounds, STILL_AZIMUTH);
  const pixels = knownPixels(scene, stillView);
  const names = [...new Set(pixels.map(({ name }) => name))];
  return {
    stillView,
    orbit: orbitOf(scene.bounds, FRAMES + 2),
    flight: flightThrough(scene, FRAMES + 2),
    pixels,
    selections: Array.from({ length: FRAMES }, (_, turn) => names[turn % names.length]),
  };
}

function knownPixels({ survey, summary }: PreparedScene, view: View): KnownPixel[] {
  const known: KnownPixel[] = [];
  for (const pixel of pixelsNearMiddle(MOST_TRIED_PIXELS)) {
    const name = survey.clearPartAt(view, pixel);
    if (name !== null && known.push({ pixel, name }) === RAY_PIXELS) break;
  }
  if (known.length === 0) throw new Error(`${summary.name} has no surface to pick near its middle.`);
  return known;
}

/** Passes over the steps that lie within a solid, from where there would be nothing else to draw. */
function flightThrough({ survey, bounds }: PreparedScene, length: number): View[] {
  const views: View[] = [];
  for (let step = 0; views.length < length; step++) {
    const view = viewInside(bounds, step);
    if (survey.isInTheOpen(view.eye, 2 * view.near)) views.push(view);
  }
  return views;
}
