import { MEGABYTE } from '../files';
import { alignColumns, paragraphs, rounded, whole } from '../format';
import { VIEWPORT } from '../protocol';
import { formatVerdicts, judge, ratiosOf } from '../verdict';
import type { MeshOpening } from './protocol';

export interface MeshComparison {
  readonly name: string;
  readonly bytes: number;
  readonly partscope: MeshOpening;
  readonly peer: MeshOpening;
}

export interface MeshReport {
  readonly files: readonly MeshComparison[];
}

const REQUIRED_RATIO = 2;
const MEASURES = [
  ['readMs', 'Read'],
  ['openMs', 'Drawn and picked'],
] as const;

export function formatMeshReport({ files }: MeshReport): string {
  const ratioOf = ({ partscope, peer }: MeshComparison, measure: keyof MeshOpening): number =>
    peer[measure] / partscope[measure];
  const heading = ['', 'MB', 'Triangles', ...MEASURES.flatMap(([, name]) => [name, 'peer', 'ratio'])];
  const rows = files.map((file) => [
    file.name,
    rounded(file.bytes / MEGABYTE),
    whole(file.partscope.triangles),
    ...MEASURES.flatMap(([measure]) => [
      whole(file.partscope[measure]),
      whole(file.peer[measure]),
      ratioOf(file, measure).toFixed(2),
    ]),
  ]);
  const verdicts = MEASURES.map(([measure, name]) =>
    judge(
      name,
      'at least',
      REQUIRED_RATIO,
      ratiosOf(files, (file) => ratioOf(file, measure)),
    ),
  );
  return paragraphs([
    [`Meshes against three.js's loaders with three-mesh-bvh, ${VIEWPORT.width} x ${VIEWPORT.height}, in ms`],
    alignColumns([heading, ...rows]),
    formatVerdicts(verdicts),
  ]);
}
