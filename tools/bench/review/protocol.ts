import type { FrameSample, Pixel, Uploads } from '../protocol';

export type Drag = 'section' | 'explode';

export interface Step extends FrameSample, Uploads {}

export interface SnapSample {
  readonly pickMs: number;
  readonly snapMs: number;
}

/** Works on the model that `window.harness` has opened in Partscope. */
export interface ReviewHarness {
  /** Since the page began. */
  uploads(): Uploads;
  timeSnaps(pixels: readonly Pixel[]): Promise<SnapSample[]>;
  /** The first step switches the tool on. It is off again afterwards. */
  timeDrag(drag: Drag, steps: number): Promise<Step[]>;
  timeBom(): Promise<{ ms: number; rows: number }>;
}

declare global {
  interface Window {
    reviewHarness: ReviewHarness;
  }
}
