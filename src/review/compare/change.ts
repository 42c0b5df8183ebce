import type { Affine } from '../../geometry/affine';
import type { Model } from '../../model/model';
import { namesDownTo } from '../../model/tree';

/** One file of a model, which may hold the other revision too. Both must be in the same world's axes. */
export interface Revision {
  readonly model: Model;
  /** The file's row. */
  readonly root: number;
}

export const CHANGE_KINDS = ['added', 'removed', 'moved', 'reshaped', 'changed'] as const;
/** `changed` is for properties, a part's name, assembly, colour and material among them. */
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export interface Motion {
  /** How far the part's middle went, in metres. */
  readonly distance: number;
  /** In radians, from 0 to π. */
  readonly turn: number;
  /** Rigid, in the world: it takes the old part to where the new one is. */
  readonly transform: Affine;
}

export interface PropertyChange {
  readonly name: string;
  /** Null where that revision lacks the property. */
  readonly before: string | null;
  readonly after: string | null;
}

/** What became of one part. An assembly is listed only for its own properties. */
export interface Change {
  /** Its row in the old revision's model; null if it was added. */
  readonly before: number | null;
  /** Its row in the new revision's model; null if it was removed. */
  readonly after: number | null;
  /** In the order of CHANGE_KINDS. A part that is in both may be any of moved, reshaped and changed at once. */
  readonly kinds: readonly ChangeKind[];
  /** Null unless it moved. */
  readonly motion: Motion | null;
  /** How far its surface moved at most, apart from its motion, in metres. 0 unless it was reshaped. */
  readonly deviation: number;
  readonly properties: readonly PropertyChange[];
}

export interface Comparison {
  /** In the order of the new tree, and then the removed parts in that of the old. */
  readonly changes: readonly Change[];
  /** The number of parts that are the same in both. */
  readonly unchanged: number;
}

/** A part's triangles, cut finer where its surface moved. */
export interface DeviationMesh {
  /** From `positions` to the world, where this revision has the part. */
  readonly placement: Affine;
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
  /** Per vertex, in metres: how far it is from the other revision's surface. 0 within the tessellation's error. */
  readonly distances: Float32Array;
}

export interface DeviationMap {
  readonly before: DeviationMesh;
  readonly after: DeviationMesh;
  /** The greatest of the distances. */
  readonly largest: number;
}

/** The names from below the file down to the row. */
export function pathOf(model: Model, row: number): string {
  return namesDownTo(model, row).slice(1).join('/');
}
