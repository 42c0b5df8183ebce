import type { Source } from '../../formats/worker/job';

/** The id of an open file, or a file to read. A list is one model with the files that it refers to. */
export type RevisionSource = number | Source | readonly Source[];

/** At least one is an open file. One that is left out is the first open file that is not the other. */
export interface Revisions {
  readonly older?: RevisionSource;
  readonly newer?: RevisionSource;
}
