import { alignColumns, paragraphs, rounded, whole } from '../format';
import { describeScene, type SceneSummary } from '../gltf/scenes/scene';
import { formatVerdicts, judge, ratiosOf, type Verdict } from '../verdict';
import type { Drag, SnapSample, Step } from './protocol';

/** A step that sends the GPU so little of what opening sent, and makes no buffer, has rebuilt no geometry. */
const MOST_UPLOADED_SHARE = 0.01;

export interface SnapResult extends SnapSample {
  readonly name: string;
}

export interface DragResult {
  readonly name: Drag;
  /** Switching the tool on. */
  readonly first: Step;
  /** Of the later steps: the median times, and the most that went to the GPU. */
  readonly step: Step;
}

interface ReviewResults {
  readonly opening: { readonly ms: number; readonly uploadedBytes: number };
  readonly bom: { readonly ms: number; readonly rows: number };
  readonly drags: readonly DragResult[];
  readonly snaps: readonly SnapResult[];
}

export interface ReviewReport extends ReviewResults {
  readonly scene: SceneSummary;
  readonly targets: readonly Verdict[];
}

export function judgeReview({ opening, bom, drags, snaps }: ReviewResults): Verdict[] {
  const ofDrags = (ratioOf: (step: Step) => number) => ratiosOf(drags, ({ step }) => ratioOf(step));
  return [
    judge(
      'Snap over pick',
      'at most',
      2,
      ratiosOf(snaps, ({ snapMs, pickMs }) => snapMs / pickMs),
    ),
    judge(
      'Buffers made in a step',
      'at most',
      0,
      ofDrags((step) => step.createdBuffers),
    ),
    judge(
      "A step's upload over opening's",
      'at most',
      MOST_UPLOADED_SHARE,
      ofDrags((step) => step.uploadedBytes / opening.uploadedBytes),
    ),
    judge('BOM over opening', 'at most', 1, [{ name: 'flat', ratio: bom.ms / opening.ms }]),
  ];
}

export function formatReviewReport({ scene, opening, bom, drags, snaps, targets }: ReviewReport): string {
  const stepRow = (name: string, step: Step): string[] => [
    name,
    ...[step.mainThreadMs, step.totalMs].map(rounded),
    ...[step.uploadedBytes, step.createdBuffers].map(whole),
  ];
  return paragraphs([
    [
      `Review of a plant: ${describeScene(scene)}`,
      `It opens in ${rounded(opening.ms)} ms, and uploads ${whole(opening.uploadedBytes)} bytes`,
      `Its BOM of ${whole(bom.rows)} rows takes ${rounded(bom.ms)} ms`,
    ],
    alignColumns([
      ['View', 'Snap, ms', 'Pick, ms'],
      ...snaps.map(({ name, snapMs, pickMs }) => [name, rounded(snapMs), rounded(pickMs)]),
    ]),
    alignColumns([
      ['Drag', 'Main thread, ms', 'Drawn, ms', 'Bytes uploaded', 'Buffers made'],
      ...drags.flatMap(({ name, first, step }) => [
        stepRow(`${name}, switched on`, first),
        stepRow(`${name}, a step`, step),
      ]),
    ]),
    formatVerdicts(targets),
  ]);
}
