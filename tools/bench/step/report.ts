import { alignColumns, outcome, paragraphs, rounded, whole } from '../format';
import { VIEWPORT } from '../protocol';
import type { Comparison } from './compare';
import { MEGABYTE } from '../files';
import type { Scaling } from './scaling';
import { RATIOS, type Verdict } from './targets';

export interface StepReport {
  readonly files: readonly Comparison[];
  readonly targets: readonly Verdict[];
  readonly scaling: readonly Scaling[];
}

type Field<Result> = readonly [heading: string, cell: (result: Result) => string];

const NOT_MEASURED = '-';

const FILE_COLUMNS: readonly Field<Comparison>[] = [
  ['', (file) => file.name],
  ['MB', (file) => megabytes(file.bytes)],
  ['Open, ms', (file) => rounded(file.partscope.openMs)],
  ['peer', (file) => rounded(file.occt.openMs)],
  ['ratio', (file) => ratio(RATIOS.open(file))],
  ['Tree, ms', (file) => rounded(file.partscope.treeMs)],
  ['ratio', (file) => ratio(RATIOS.tree(file))],
  ['Peak, MB', (file) => megabytes(file.partscope.peakBytes)],
  ['peer', (file) => megabytes(file.occt.peakBytes)],
  ['ratio', (file) => ratio(RATIOS.memory(file))],
  ['Triangles', (file) => whole(file.partscope.triangles)],
  ['peer', (file) => whole(file.occt.triangles)],
];

const SCALING_ROWS: readonly Field<Scaling>[] = [
  ['Generated STEP, MB', (size) => megabytes(size.bytes)],
  ['Parts', (size) => whole(size.parts)],
  ['Triangles', (size) => whole(size.triangles)],
  ['Open, ms', (size) => rounded(size.openMs)],
  ['Tree, ms', (size) => rounded(size.treeMs)],
  ['Peak memory, MB', (size) => megabytes(size.peakBytes)],
  ['Longest main-thread task, ms', (size) => (size.longestTaskMs ? rounded(size.longestTaskMs) : 'under 50')],
  ['Cancel while meshing, ms', (size) => (size.cancelMs === null ? 'FAILED' : rounded(size.cancelMs))],
  ['Volume against the closed form', (size) => (size.volumeAgrees ? 'equal' : 'DIFFERENT')],
];

export function formatStepReport({ files, targets, scaling }: StepReport): string {
  const heading = [
    `STEP: Partscope, and occt-import-js with three.js as the peer, at ${VIEWPORT.width} x ${VIEWPORT.height}`,
    "Ratios are the peer's figure over Partscope's. The peer has no tree until it has opened the whole file.",
  ];
  const fileTable = alignColumns([
    FILE_COLUMNS.map(([title]) => title),
    ...files.map((file) => FILE_COLUMNS.map(([, cell]) => cell(file))),
  ]);
  const scalingTable = alignColumns(SCALING_ROWS.map(([title, cell]) => [title, ...scaling.map(cell)]));
  return paragraphs([heading, fileTable, targets.map(formatVerdict), scaling.length > 0 ? scalingTable : []]);
}

function formatVerdict({ name, overBytes, worstFile, worstRatio, requiredRatio, met }: Verdict): string {
  const worst = `lowest ratio ${ratio(worstRatio)}, on ${worstFile}`;
  return `${name}, files over ${megabytes(overBytes)} MB: ${worst} (target ${requiredRatio}): ${outcome(met)}`;
}

function megabytes(bytes: number | null): string {
  return bytes === null ? NOT_MEASURED : rounded(bytes / MEGABYTE);
}

function ratio(value: number | null): string {
  return value === null ? NOT_MEASURED : rounded(value);
}
