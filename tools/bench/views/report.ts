import { columnForEach, paragraphs, rounded, whole, type Field } from '../format';
import { formatVerdicts, judge, ratiosOf } from '../verdict';
import type { Agreement } from './agreement';
import { SAMPLES_A_DIAGONAL } from './ray-baseline';

const REQUIRED_RATIO = 5;

export interface ViewsResult extends Agreement {
  readonly name: string;
  readonly triangles: number;
  /** On the main thread. */
  readonly requestMs: number;
  /** The whole sheet, with its lines merged and its lettering. The baseline stops at its samples. */
  readonly sheetMs: number;
  readonly baselineMs: number;
}

export interface ViewsReport {
  readonly models: readonly ViewsResult[];
}

const ratioOf = ({ baselineMs, sheetMs }: ViewsResult): number => baselineMs / sheetMs;

const ROWS: readonly Field<ViewsResult>[] = [
  ['', ({ name }) => name],
  ['Triangles', ({ triangles }) => whole(triangles)],
  ['Main thread, ms', ({ requestMs }) => rounded(requestMs)],
  ['Whole sheet, ms', ({ sheetMs }) => rounded(sheetMs)],
  ['Baseline, ms', ({ baselineMs }) => rounded(baselineMs)],
  ['Ratio', (result) => rounded(ratioOf(result))],
  ['Samples', ({ samples }) => whole(samples)],
  ['Visible samples', ({ visible }) => whole(visible)],
  ['Visible but not drawn', ({ missing }) => whole(missing)],
  ['Hidden but found visible', ({ extra }) => whole(extra)],
  [
    'Samples that agree, %',
    ({ samples, missing, extra }) => (100 - (100 * (missing + extra)) / samples).toFixed(3),
  ],
];

export function formatViewsReport({ models }: ViewsReport): string {
  const heading = [
    'Views: a sheet with hidden lines removed, and rays cast from points along each edge as the baseline, in Node',
    `The baseline has a BVH, and samples every 1/${whole(SAMPLES_A_DIAGONAL)} of the model's diagonal.`,
  ];
  const table = columnForEach(models, ROWS);
  const verdict = judge('Speed of making the views', 'at least', REQUIRED_RATIO, ratiosOf(models, ratioOf));
  return paragraphs([heading, table, formatVerdicts([verdict])]);
}
