/** The plain data that passes between the DXF suite, in Node, and its harness, in the page. */

export type DxfViewerId = 'partscope' | 'dxf-viewer';

/** The middle of the view, and its width, in drawing units. */
export interface SheetView {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

export interface DxfTimes {
  /** Until all of it is drawn. */
  readonly openMs: number;
  /** The mean time from one frame to the next while the view moves. The screen's own rate is the floor. */
  readonly panMs: number;
  readonly zoomMs: number;
  /** From a change of view until it is drawn in full detail: with all in view, and ten times closer. */
  readonly sharpWholeMs: number;
  readonly sharpCloseMs: number;
}

export interface DxfHarness {
  /** Starts the viewer and fetches the file, neither of which is timed. */
  prepare(viewer: DxfViewerId, url: string): Promise<void>;
  measure(whole: SheetView): Promise<DxfTimes>;
}

declare global {
  interface Window {
    dxfHarness: DxfHarness;
  }
}
