import type { Region } from '../geometry/region';
import { dot, type Vec3 } from '../geometry/vec3';
import { toBasis, type ScreenPoint, type View } from '../geometry/view';
import type { Rgba } from '../model/material';
import { MOST_CUTS } from '../model/state/section';

export interface FrameValues {
  readonly view: View;
  /** What the section keeps. */
  readonly kept: Region;
  /** From 0 to 1. */
  readonly explode: number;
  readonly worldUp?: Vec3;
  /** How far edges are lifted off their faces, in pixels. */
  readonly edgeLift?: number;
  readonly pivot?: (ScreenPoint & { readonly opacity: number }) | null;
  /** The error that a level of detail may have, in pixels. */
  readonly detail?: number;
  readonly ghost?: Rgba;
  readonly antialias?: boolean;
  readonly hatches?: boolean;
  /** The faded layer's share of the picture. */
  readonly fade?: number;
}

export const FRAME_FLOATS = 40 + MOST_CUTS * 4;

/** A rasteriser may move a vertex by up to a sixteenth of a pixel. */
export const SNAP = 0.07;
/** Four samples lie up to three eighths of a pixel from its centre. */
const SAMPLE_REACH = { single: SNAP, multiple: SNAP + 0.375 };

/** The shaders' `Frame`, row by row. */
export function frameRecord(values: FrameValues): Float32Array {
  const {
    view,
    kept,
    explode,
    worldUp = [0, 1, 0],
    edgeLift = 0,
    pivot,
    detail = 0,
    ghost = [0, 0, 0, 0],
  } = values;
  const record = new Float32Array(FRAME_FLOATS);
  // prettier-ignore
  record.set([
    ...view.right, view.pixelScale,
    ...view.up, Number(view.orthographic),
    ...view.forward, view.pixelRatio,
    ...view.eye, view.near,
    ...view.eye.map((value) => value - Math.fround(value)), view.far,
    ...toBasis(view, worldUp), edgeLift,
    view.width, view.height, pivot?.x ?? 0, view.height - (pivot?.y ?? 0), // Babylon counts y from the bottom.
    pivot?.opacity ?? 0, Number(values.hatches ?? false), explode, detail,
    ...ghost,
    kept.length, SAMPLE_REACH[values.antialias ? 'multiple' : 'single'], values.fade ?? 0, 0,
    ...kept.flatMap(({ normal, offset }) => [...toBasis(view, normal), offset + dot(normal, view.eye)]),
  ]);
  return record;
}
