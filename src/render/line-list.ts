import { ORIGIN, type Vec3 } from '../geometry/vec3';
import type { Rgba } from '../model/material';

export interface LineEnd {
  readonly point: Vec3;
  /** A further offset along the world's axes, in render pixels at the point's own depth. */
  readonly nudge?: Vec3;
  /** Multiplies the pen's alpha. */
  readonly opacity?: number;
}

export interface Pen {
  readonly color: Rgba;
  /** In CSS pixels. */
  readonly width: number;
  /** Toward the eye, in CSS pixels' worth, so that a wide line is not cut by the faces that it lies on. */
  readonly lift?: number;
  /** Nothing hides it. For tools' marks only. */
  readonly isOnTop?: boolean;
}

export interface Segment {
  readonly from: LineEnd;
  readonly to: LineEnd;
  readonly pen: Pen;
}

const END_FLOATS = 12;

/**
 * Packs overlay lines as the shaders' `LineEnd`s. Sizes on screen are nudges that the GPU resolves, so a list
 * holds for every view and is not rebuilt as the camera moves.
 */
export function packSegments(segments: readonly Segment[]): Float32Array {
  const floats = new Float32Array(segments.length * 2 * END_FLOATS);
  const bytes = new Uint8ClampedArray(floats.buffer);
  let at = 0;
  for (const { from, to, pen } of segments) {
    for (const { point, nudge = ORIGIN, opacity = 1 } of [from, to]) {
      for (let axis = 0; axis < 3; axis++) {
        floats[at + axis] = point[axis];
        floats[at + 8 + axis] = point[axis] - floats[at + axis];
        bytes[(at + 3) * 4 + axis] = pen.color[axis] * 255;
        floats[at + 4 + axis] = nudge[axis];
      }
      bytes[(at + 3) * 4 + 3] = pen.color[3] * opacity * 255;
      floats[at + 7] = pen.width;
      floats[at + 11] = pen.lift ?? 0;
      at += END_FLOATS;
    }
  }
  return floats;
}
