import { alignColumns, columnForEach, outcome, paragraphs, rounded, whole, type Field } from '../format';
import { formatVerdicts, judge, ratiosOf } from '../verdict';

/** One check by Partscope. */
export interface Run {
  readonly name: string;
  readonly parts: number;
  readonly triangles: number;
  readonly ms: number;
  readonly clashes: number;
  readonly contacts: number;
  /** How many results differ from what was planted; null for a real assembly. */
  readonly wrong: number | null;
}

export interface Comparison extends Run {
  readonly baselineMs: number;
  readonly boxPairs: number;
  /** The baseline's hits, by what Partscope makes of the same pair. */
  readonly clashesHit: number;
  readonly contactsHit: number;
  readonly othersHit: number;
}

export interface ClashReport {
  readonly plants: readonly Comparison[];
  readonly assemblies: readonly Comparison[];
  /** For each layout of plant, from the smallest to the largest. */
  readonly growth: readonly (readonly Run[])[];
}

const REQUIRED_RATIO = 3;
/** Of the time that a part takes in the largest plant to that in the smallest. */
const MOST_GROWTH = 1.5;

const ratioOf = ({ baselineMs, ms }: Comparison): number => baselineMs / ms;
const microsecondsAPart = ({ ms, parts }: Run): number => (ms * 1000) / parts;

const ROWS: readonly Field<Comparison>[] = [
  ['', ({ name }) => name],
  ['Parts', ({ parts }) => whole(parts)],
  ['Triangles', ({ triangles }) => whole(triangles)],
  ['Pairs whose boxes meet', ({ boxPairs }) => whole(boxPairs)],
  ['Partscope, ms', ({ ms }) => rounded(ms)],
  ['three-mesh-bvh, ms', ({ baselineMs }) => rounded(baselineMs)],
  ['Ratio', (result) => rounded(ratioOf(result))],
  ['Clashes', ({ clashes }) => whole(clashes)],
  ['  that three-mesh-bvh hits', ({ clashesHit }) => whole(clashesHit)],
  ['Contacts', ({ contacts }) => whole(contacts)],
  ['  that three-mesh-bvh hits', ({ contactsHit }) => whole(contactsHit)],
  ['Other pairs that it hits', ({ othersHit }) => whole(othersHit)],
];

export function isAsPlanted({ growth }: ClashReport): boolean {
  return growth.flat().every(({ wrong }) => wrong === 0);
}

export function formatClashReport(report: ClashReport): string {
  const { plants, assemblies, growth } = report;
  const heading = [
    "Clash: every pair of parts, beside three-mesh-bvh's intersectsGeometry behind an R-tree of boxes, in Node",
    'Each has one thread and builds its own indexes. The baseline says only whether triangles meet, and stops at the first.',
  ];
  const table = columnForEach([...plants, ...assemblies], ROWS);
  const sizes = alignColumns([
    ['Partscope alone', 'Parts', 'ms', 'µs a part', 'Results', 'Not as planted'],
    ...growth
      .flat()
      .map((run) => [
        run.name,
        whole(run.parts),
        rounded(run.ms),
        rounded(microsecondsAPart(run)),
        whole(run.clashes + run.contacts),
        whole(run.wrong!),
      ]),
  ]);
  const speeds = ratiosOf(plants, ratioOf);
  const slowings = growth.map((runs) => ({
    name: runs[0].name,
    ratio: microsecondsAPart(runs.at(-1)!) / microsecondsAPart(runs[0]),
  }));
  const verdicts = [
    judge('Speed of a clash check', 'at least', REQUIRED_RATIO, speeds),
    judge('Time a part, largest plant to smallest', 'at most', MOST_GROWTH, slowings),
  ];
  const exactness = `All that was planted is found, and nothing else: ${outcome(isAsPlanted(report))}`;
  return paragraphs([heading, table, sizes, formatVerdicts(verdicts), [exactness]]);
}
