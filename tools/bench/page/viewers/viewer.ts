import type { Hit, Pixel, View } from '../../protocol';

/** What the benchmark needs of a viewer. All draw on demand, without anti-aliasing, edges or a grid. */
export interface Viewer {
  /** Resolves when the GPU has finished drawing the whole model once, and it can be picked. */
  open(file: File, view: View): Promise<void>;
  /** Moves the camera at once, draws in an animation frame, and resolves when the GPU has finished. */
  draw(view: View): Promise<void>;
  pick(pixel: Pixel): Promise<Hit | null>;
}
