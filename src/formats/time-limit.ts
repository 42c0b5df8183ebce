import { ImportError } from './import-error';

/**
 * Runs work that cannot be interrupted from within, and ends the read with `outOfTime` if it lasts too long. Open
 * CASCADE and web-ifc never return from some damaged geometry.
 */
export type WithinSeconds = <T>(seconds: number, work: () => T) => T;

const [LEAST_SECONDS, SECONDS_A_MEGABYTE] = [20, 120];

/** For a mesher that is given this text. */
export function secondsFor(text: Uint8Array): number {
  return Math.floor(LEAST_SECONDS + (SECONDS_A_MEGABYTE * text.length) / 1e6);
}

export function outOfTime(seconds: number): ImportError {
  return new ImportError(
    'too-large',
    `Some of its geometry was not meshed within ${seconds} seconds, which is the limit. It may be damaged.`,
  );
}

export const UNTIMED: WithinSeconds = (_, work) => work();
