/** The plain data that passes between the STEP suite, in Node, and its harness, in the page. */

export interface OcctSettings {
  readonly deflectionMm: number;
  readonly angle: number; // radians
  /** A tiny STEP file, to read before the clock starts. */
  readonly warmUpText: string;
}

export type StepViewerSpec = { readonly id: 'partscope' } | ({ readonly id: 'occt' } & OcctSettings);

export interface OpenTimes {
  /** Until the whole model is drawn and pickable. */
  readonly openMs: number;
  readonly treeMs: number;
  /** Browsers report only tasks of over 50 ms, so 0 means that there was none. */
  readonly longestTaskMs: number;
}

export interface ModelFigures {
  readonly parts: number;
  /** Every placement of a definition counts. */
  readonly triangles: number;
  readonly diagonal: number; // metres
  /** Cubic metres; null if the viewer gives none. */
  readonly volume: number | null;
}

export interface StepHarness {
  /** Starts the viewer and fetches the file, neither of which is timed. */
  prepare(viewer: StepViewerSpec, modelUrl: string): Promise<void>;
  timeOpen(): Promise<OpenTimes>;
  figures(): ModelFigures;
  /** Opens, cancels once the tree shows, and times the rejection. Null unless it ends in an AbortError. */
  timeCancel(): Promise<number | null>;
}

declare global {
  interface Window {
    stepHarness: StepHarness;
  }
}
