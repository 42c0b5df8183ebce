/** The plain data that passes between the runner, in Node, and the harness, in the page. */

export type Vec3 = readonly [x: number, y: number, z: number];

/** CSS pixels from the top left of the canvas. */
export type Pixel = readonly [x: number, y: number];

export type ViewerId =
  'partscope' | 'three' | 'three-unsorted' | 'xeokit' | 'xeokit-dtx' | 'xeokit-culled' | 'babylon';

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

/** A viewer with levels of detail may simplify a moving frame. Any other draws both alike. */
export type Detail = 'moving' | 'rest';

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

export interface RaySamples {
  /** For each batch, the mean time of a ray. */
  readonly ms: readonly number[];
  readonly hits: readonly (Hit | null)[];
}

export interface DrawCount {
  /** A multi-draw is one call. */
  readonly calls: number;
  readonly triangles: number;
}

export interface Uploads {
  readonly uploadedBytes: number;
  readonly createdBuffers: number;
}

export interface Opening {
  readonly openMs: number;
  /** From then until the levels of detail are made; null for a viewer that has none. */
  readonly simplifyMs: number | null;
}

/** Pixels are those of the view that was drawn last. A slow viewer is timed on only the first `least` inputs. */
export interface Harness {
  /** Starts the viewer and fetches the model. */
  prepare(viewer: ViewerId, modelUrl: string): Promise<void>;
  /** Leaves the model drawn from that view. */
  open(view: View): Promise<Opening>;
  draw(view: View): Promise<void>;
  timeFrames(views: readonly View[], detail: Detail, least: number): Promise<FrameSample[]>;
  countFrame(view: View, detail: Detail): Promise<DrawCount>;
  /** By the GPU. None if the viewer has no such pick. */
  timePicks(pixels: readonly Pixel[], least: number): Promise<PickSample[]>;
  countPick(pixel: Pixel): Promise<DrawCount>;
  /** By the CPU. None if the viewer has no such pick. */
  timeRays(pixels: readonly Pixel[]): Promise<RaySamples>;
  /** Selects each of the named parts in place of the one before, and in the end nothing. */
  timeSelections(names: readonly string[], least: number): Promise<FrameSample[]>;
}

declare global {
  interface Window {
    harness: Harness;
  }
}
