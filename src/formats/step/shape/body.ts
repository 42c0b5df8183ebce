import type { Definition } from '../../../model/definition';

export interface ShellPlan {
  readonly faces: readonly number[];
  /** Per face. */
  readonly materials: readonly number[];
  readonly isVoid: boolean;
}

/** All that it takes to mesh one body, given its entities. Plain data, since it may go to another worker. */
export interface BodyPlan {
  readonly id: number;
  /** A `foreign` body is made of entities that only the fallback reads. */
  readonly kind: 'brep' | 'tessellated' | 'foreign';
  readonly shells: readonly ShellPlan[];
  /** Whether the file says that it is a solid. */
  readonly isSolid: boolean;
  readonly context: number;
  readonly metres: number;
  readonly radians: number;
}

export interface FaceFailure {
  readonly face: number;
  readonly reason: string;
  /** The file is at fault, so the fallback would do no better. */
  readonly isBroken: boolean;
}

export interface BodyResult {
  /** Its faces may still have the INHERITED material. Null if it has no face that could be meshed. */
  readonly definition: Definition | null;
  readonly failures: readonly FaceFailure[];
  /** In the file's unit. */
  readonly deflection: number;
  /** How many of its faces the fallback has meshed. */
  readonly borrowedFaces: number;
}

export function faceCountOf({ shells }: BodyPlan): number {
  return shells.reduce((sum, shell) => sum + shell.faces.length, 0);
}
