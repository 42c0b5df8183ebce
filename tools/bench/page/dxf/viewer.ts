import type { SheetView } from '../../dxf/protocol';

/** What the DXF suite needs of a viewer. */
export interface SheetViewer {
  /** Resolves when all of it has been drawn. */
  open(file: File): Promise<void>;
  /** Resolves when the next frame shows that view, in whatever detail. */
  show(view: SheetView): Promise<void>;
  /** Resolves when the last view has been drawn in full detail. */
  sharp(): Promise<void>;
}
