import type { Hit, Pixel, View } from '../../protocol';

/** What the benchmark needs of a viewer. All draw on demand, without anti-aliasing, edges or a grid. */
export interface Viewer {
  /** Resolves when the GPU has finished drawing the whole model once, and it can be picked. */
  open(file: File, view: View): Promise<void>;
  /** Moves the camera at once, draws in an animation frame, and resolves when the GPU has finished. */
  draw(view: View): Promise<void>;
  /** Finds the part and its surface point on the GPU. */
  pick?(pixel: Pixel): Promise<Hit | null>;
  /** The same on the CPU. */
  raycast?(pixel: Pixel): Hit | null;
  /** Looks a part up. The result selects it alone, or nothing for null, and resolves when the GPU has drawn that. */
  selectorOf(name: string | null): () => Promise<void>;
  readonly levelsOfDetail?: LevelsOfDetail;
}

export interface LevelsOfDetail {
  /** Resolves when they are all made. */
  ready(): Promise<void>;
  /** As `Viewer.draw`, but with the detail of a moving view. */
  draw(view: View): Promise<void>;
  /** Resolves when the present view is drawn in full detail. */
  rest(): Promise<void>;
}
