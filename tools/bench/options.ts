import type { SceneEntry } from './gltf/scenes/catalogue';
import type { ViewerEntry } from './gltf/viewers';

/** What the command line asks of the suites. */
export interface Options {
  /** Of the usual generated glTF scene. The others are in proportion. */
  readonly parts: number;
  readonly scenes: readonly SceneEntry[];
  /** Whether to compare Partscope with itself on plants of several sizes. */
  readonly scaling: boolean;
  /** Of the generated drawing. */
  readonly entities: number;
  /** To be measured in place of the usual files. */
  readonly file?: string;
  readonly only: readonly ViewerEntry[];
  /** The sizes of the generated files that show how STEP scales. */
  readonly stepMb: readonly number[];
}
