import type { Bench } from './bench';
import type { Options } from './options';

/** One part of the benchmark. Its `Report` is plain data, which `--json` prints as it is. */
export interface Suite<Report = unknown> {
  /** Progress goes to standard error, which leaves standard output to the report. */
  run(bench: Bench, options: Options): Promise<Report>;
  format(report: Report): string;
  /** Whether it drives the built app. */
  needsApp(options: Options): boolean;
  /** Whether `--file` with this path is meant for it. */
  takesFile?(path: string): boolean;
  /** Whether a wrong answer makes its figures worthless. A missed target is no such fault. */
  hasFaults?(report: Report): boolean;
}
