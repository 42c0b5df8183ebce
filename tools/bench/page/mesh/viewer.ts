import type { Pixel } from '../../protocol';

/** What the mesh suite needs of a viewer. Both draw without anti-aliasing, edges or a grid. */
export interface MeshViewer {
  /** Calls `onRead` once the model is read and indexed. Resolves when the GPU has drawn it all once. */
  open(file: File, onRead: () => void): Promise<void>;
  hits(pixel: Pixel): Promise<boolean>;
  triangles(): number;
}
