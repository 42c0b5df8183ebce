import { MEGABYTE } from '../files';
import { alignColumns, paragraphs, rounded, whole } from '../format';
import { VIEWPORT } from '../protocol';
import { formatVerdicts, judge, ratiosOf } from '../verdict';
import { IFC_VIEWERS, type IfcOpening } from './protocol';

export interface IfcComparison {
  readonly name: string;
  readonly bytes: number;
  /** In the order of IFC_VIEWERS. */
  readonly openings: readonly IfcOpening[];
}

export interface IfcReport {
  readonly files: readonly IfcComparison[];
}

const TIMES = [
  ['firstMs', 'First geometry'],
  ['completeMs', 'Complete'],
] as const;
const REQUIRED_RATIO = 2;
/** Viewers divide curves differently, but one with a triangle count beyond this factor is not showing the same model. */
const COMPARABLE = 1.5;

function leadOf({ openings: [own, ...peers] }: IfcComparison, time: (typeof TIMES)[number][0]): number {
  return Math.min(...peers.map((peer) => peer[time])) / own[time];
}

export function formatIfcReport({ files }: IfcReport): string {
  const peers = IFC_VIEWERS.slice(1);
  const heading = [
    '',
    'MB',
    ...TIMES.flatMap(([, name]) => [name, ...peers, 'ratio']),
    'Triangles',
    ...peers,
  ];
  const rows = files.map((file) => [
    file.name,
    rounded(file.bytes / MEGABYTE),
    ...TIMES.flatMap(([time]) => [
      ...file.openings.map((each) => rounded(each[time])),
      rounded(leadOf(file, time)),
    ]),
    ...file.openings.map(({ triangles }) => whole(triangles)),
  ]);
  const verdicts = TIMES.map(([time, name]) =>
    judge(
      name,
      'at least',
      REQUIRED_RATIO,
      ratiosOf(files, (file) => leadOf(file, time)),
    ),
  );
  const unlike = files.flatMap(({ name, openings }) =>
    IFC_VIEWERS.filter((_, at) => {
      const ratio = openings[at].triangles / openings[0].triangles;
      return !(Math.max(ratio, 1 / ratio) <= COMPARABLE);
    }).map((viewer) => `${viewer} on ${name}`),
  );
  return paragraphs([
    [`IFC against web-ifc with three.js, and ifc-lite, ${VIEWPORT.width} x ${VIEWPORT.height}, in ms`],
    alignColumns([heading, ...rows]),
    formatVerdicts(verdicts),
    [
      `Triangles within a factor of ${COMPARABLE} of Partscope's: ${unlike.length === 0 ? 'all' : `not ${unlike.join(', ')}`}`,
    ],
  ]);
}
