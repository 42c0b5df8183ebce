/** The plain data that passes between the IFC suite, in Node, and its harness, in the page. */

export const IFC_VIEWERS = ['partscope', 'web-ifc', 'ifc-lite'] as const;
export type IfcViewerId = (typeof IFC_VIEWERS)[number];

export interface IfcOpening {
  /** Until the GPU has finished a frame with some of the model in it. */
  readonly firstMs: number;
  /** Until all of it is drawn, and a pick has been answered. */
  readonly completeMs: number;
  /** As placed, without spaces and openings. */
  readonly triangles: number;
}

export interface IfcHarness {
  /** Starts the viewer and fetches the file, untimed. A peer also opens `warmUpText`, as Partscope rehearses. */
  prepare(viewer: IfcViewerId, url: string, warmUpText: string): Promise<void>;
  measure(): Promise<IfcOpening>;
}

declare global {
  interface Window {
    ifcHarness: IfcHarness;
  }
}
