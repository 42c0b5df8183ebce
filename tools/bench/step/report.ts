import { MEGABYTE } from '../files';
import { columnForEach, paragraphs, rounded, rowForEach, whole, type Field } from '../format';
import { VIEWPORT } from '../protocol';
import { formatVerdicts, type Verdict } from '../verdict';
import type { Comparison } from './compare';
import type { Scaling } from './scaling';
import { RATIOS } from './targets';

export interface StepReport {
  readonly files: readonly Comparison[];
  readonly targets: readonly Verdict[];
  readonly scaling: readonly Scaling[];
}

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
  return paragraphs([
    heading,
    rowForEach(files, FILE_COLUMNS),
    formatVerdicts(targets),
    scaling.length > 0 ? columnForEach(scaling, SCALING_ROWS) : [],
  ]);
}

function megabytes(bytes: number | null): string {
  return bytes === null ? NOT_MEASURED : rounded(bytes / MEGABYTE);
}

function ratio(value: number | null): string {
  return value === null ? NOT_MEASURED : rounded(value);
}
