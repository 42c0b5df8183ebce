/** The plain data that passes between the runner, in Node, and the harness, in the page. */

export type Vec3 = readonly [x: number, y: number, z: number];

/** CSS pixels from the top left of the canvas. */
export type Pixel = readonly [x: number, y: number];

export type ViewerId = 'partscope' | 'three' | 'three-unsorted' | 'xeokit' | 'babylon';

export const VIEWPORT = { width: 800, height: 600 } as const;

export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}

export interface View {
  readonly eye: Vec3;
  readonly target: Vec3;
  readonly up: Vec3;
  readonly fov: number; // vertical, radians
  readonly near: number;
  readonly far: number;
}

/** What every viewer is asked to do. */
export interface Plan {
  readonly modelUrl: string;
  /** Where the model is opened and picked. */
  readonly stillView: View;
  readonly orbit: readonly View[];
  readonly pixels: readonly Pixel[];
}

export interface Hit {
  readonly name: string;
  readonly point: Vec3;
}

export interface FrameSample {
  readonly totalMs: number;
  readonly mainThreadMs: number;
}

export interface PickSample {
  readonly ms: number;
  readonly hit: Hit | null;
}

export interface DrawCount {
  /** A multi-draw is one call. */
  calls: number;
  /** How many of the calls read their size from a GPU buffer. Their triangles are not counted. */
  indirectCalls: number;
  triangles: number;
}

export interface Workload {
  readonly frame: DrawCount;
  readonly pick: DrawCount;
}

export interface Harness {
  /** Starts the viewer and opens the model. Returns the milliseconds that opening took. */
  open(viewer: ViewerId, plan: Plan): Promise<number>;
  timeFrames(): Promise<FrameSample[]>;
  timePicks(): Promise<PickSample[]>;
  countDraws(): Promise<Workload>;
}

declare global {
  interface Window {
    harness: Harness;
  }
}
