import { MEASURE_KINDS, type MeasureKind, type SnapKind } from './measurement';
import type { Target } from './target';

/** What a measurement takes next. */
export interface Wants {
  readonly snaps: readonly SnapKind[];
  /** The curves and surfaces that an edge or a face may have; by default any. */
  readonly forms?: readonly string[];
  /** Any point of a section's cap stands for the face at the nearest side of that cap. */
  readonly crossesCaps?: boolean;
  /** Completes 'Pick …' and 'This takes …'. */
  readonly words: string;
  /** The same, of a drawing. */
  readonly sheetWords?: string;
}

const ANY_POINT: readonly SnapKind[] = ['vertex', 'midpoint', 'centre', 'edge', 'face', 'point'];
const STRAIGHT = ['line', 'plane', 'cylinder', 'cone'];

export const ANYTHING: Wants = { snaps: ANY_POINT, words: 'a point' };
/** With snapping off. */
export const PLAIN_POINT: Wants = { snaps: ['point'], words: 'a point' };

/** The others need faces. */
export const SHEET_KINDS = MEASURE_KINDS.filter(
  (kind): boolean => !['gap', 'thickness', 'clearance'].includes(kind),
);

/** Whether it takes anything that is found along edges. */
export function snapsToEdges({ snaps }: Wants): boolean {
  return snaps.some((snap) => snap !== 'face' && snap !== 'point' && snap !== 'part');
}

function isOnPoint({ snap }: Target): boolean {
  return snap !== 'edge' && snap !== 'face';
}

/** Null once it has all that it needs. */
export function wantsAfter(kind: MeasureKind, taken: readonly Target[]): Wants | null {
  return stepsOf(kind, taken[0])[taken.length] ?? null;
}

function stepsOf(kind: MeasureKind, first: Target | undefined): Wants[] {
  const both = (wants: Omit<Wants, 'words'>, what: string): Wants[] =>
    ['first', 'second'].map((which) => ({ ...wants, words: `the ${which} ${what}` }));
  switch (kind) {
    case 'distance':
      return both(ANYTHING, 'point');
    case 'length':
      return [{ snaps: ['edge'], words: 'an edge', sheetWords: 'a line or an arc' }];
    case 'diameter':
    case 'radius': {
      const forms = ['arc', 'cylinder', 'sphere', 'torus'];
      return [
        {
          snaps: ['edge', 'face', 'centre'],
          forms,
          words: 'a circle, an arc or a round face',
          sheetWords: 'a circle or an arc',
        },
      ];
    }
    case 'spacing':
      return both(
        { snaps: ['edge', 'face', 'centre'], forms: ['arc', 'cylinder', 'cone'] },
        'hole, shaft or circle',
      );
    case 'angle':
      if (first && isOnPoint(first))
        return [
          ANYTHING,
          { ...ANYTHING, words: 'the corner of the angle' },
          { ...ANYTHING, words: 'the third point' },
        ];
      return [
        {
          snaps: ['vertex', 'centre', 'edge', 'face', 'point'],
          forms: STRAIGHT,
          words: 'a face, a straight edge, or the first of three points',
          sheetWords: 'a line, or the first of three points',
        },
        {
          snaps: ['edge', 'face'],
          forms: STRAIGHT,
          words: 'the second face or straight edge',
          sheetWords: 'the second line',
        },
      ];
    case 'gap':
      return both({ snaps: ['face'] }, 'face');
    case 'thickness':
      return [{ snaps: ['face'], crossesCaps: true, words: 'a face of the wall' }];
    case 'clearance':
      return both({ snaps: ['part'] }, 'part');
  }
}

export function accepts({ snaps, forms }: Wants, target: Target): boolean {
  const { snap, curve, face } = target;
  if (!snaps.includes(snap) || (!isOnPoint(target) && !curve && !face)) return false;
  // A centre may stand for its circle, but that of a drawing's ellipse has none.
  const needsForm = !isOnPoint(target) || forms?.includes('arc');
  return !forms || !needsForm || forms.includes(curve?.type ?? face?.surface?.type ?? '');
}
