import type { ModelFigures } from '../../step/protocol';

/** What the STEP suite needs of a viewer. Both draw without anti-aliasing, edges or a grid. */
export interface StepViewer {
  /** Resolves when the GPU has drawn the whole model once, and it can be picked. */
  open(file: File, onTree: () => void): Promise<void>;
  figures(): ModelFigures;
  cancel?(): void;
}
