/** The plain data that passes between the mesh suite, in Node, and its harness, in the page. */

export type MeshViewerId = 'partscope' | 'three';

export interface MeshOpening {
  /** Until the model is read and indexed for picking. The GPU has done nothing yet. */
  readonly readMs: number;
  /** Until it has also been drawn, and a pick has hit it. */
  readonly openMs: number;
  readonly triangles: number;
}

export interface MeshHarness {
  /** Starts the viewer and fetches the file, neither of which is timed. */
  prepare(viewer: MeshViewerId, url: string): Promise<void>;
  measure(): Promise<MeshOpening>;
}

declare global {
  interface Window {
    meshHarness: MeshHarness;
  }
}
