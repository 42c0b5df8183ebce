/** What the IFC suite needs of a viewer. Each draws without edges or a grid, and leaves out spaces and openings. */
export interface IfcViewer {
  /** Resolves when the GPU has drawn the whole model, and a pick in the middle of the view has been answered. */
  open(file: File, onDrawn: () => void): Promise<void>;
  triangles(): number;
  /** A peer's, which forgets the model that it was warmed up on. */
  clear?(): void;
}
