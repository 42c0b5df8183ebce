import { FORMATS, type FormatId } from '../../src/formats/catalog';

export type FuzzedFormat = FormatId | 'review';
export const FUZZED_FORMATS = [...Object.keys(FORMATS), 'review'] as FuzzedFormat[];

export interface CaseId {
  readonly format: FuzzedFormat;
  readonly seed: number;
  readonly number: number;
}

export interface Verdict {
  readonly outcome: 'opened' | 'refused' | 'fault';
  /** The warnings, the refusal, or what is wrong. */
  readonly detail: string;
}
