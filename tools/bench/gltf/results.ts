import type { Pixel, ViewerId } from '../protocol';
import type { SceneKind, SceneSummary } from './scenes/scene';

export type Path = 'orbit' | 'flight';
/** A viewer without levels of detail has no figures of its own at rest. */
export type Frames = Path | `${Path}AtRest`;

/** For each of them, less is better. */
export type Measure =
  | `${Frames}${'Ms' | 'MainThreadMs' | 'Calls' | 'Triangles'}`
  | 'openMs'
  | 'simplifyMs'
  | 'pickMs'
  | 'pickTriangles'
  | 'rayMs'
  | 'selectMs'
  | 'memoryBytes'
  | 'allMemoryBytes';

/** Times are medians. What a viewer cannot do is left out. */
export type Figures = Partial<Record<Measure, number>>;

export interface WrongPick {
  readonly pixel: Pixel;
  readonly expected: string;
  readonly found: string | null;
}

export interface ViewerResult {
  readonly id: ViewerId;
  readonly label: string;
  readonly figures: Figures;
  readonly checkedPicks: number;
  readonly wrongPicks: readonly WrongPick[];
  /** Why the viewer could not be measured. */
  readonly failure?: string;
}

export interface SceneResult extends SceneSummary {
  readonly kind: SceneKind;
  readonly viewers: readonly ViewerResult[];
}

/** Partscope alone, on a plant of one size. Frames are moving ones. */
export interface PlantResult {
  readonly parts: number;
  readonly triangles: number;
  readonly openMs: number;
  readonly frameMs: number;
  readonly mainThreadMs: number;
  readonly pickMs: number;
  readonly rayMs: number;
}

export interface Lead {
  readonly bestPeer: string;
  /** The best peer's figure over Partscope's, so less than 1 is a loss. */
  readonly ratio: number;
}

/** Null unless a peer has its measure and Partscope's is above 0, which the memory of a tiny model may not be. */
export function leadOf({ viewers }: SceneResult, ours: Measure, theirs: Measure): Lead | null {
  const own = viewers.find(({ id }) => id === 'partscope')?.figures[ours];
  const leads = viewers.flatMap(({ id, label, figures }) => {
    const figure = figures[theirs];
    return id === 'partscope' || own === undefined || own <= 0 || figure === undefined
      ? []
      : { bestPeer: label, ratio: figure / own };
  });
  return leads.sort((a, b) => a.ratio - b.ratio).at(0) ?? null;
}

/** What makes a run's figures unfit to compare: a viewer that failed, or that named another part. */
export function faultsIn(scenes: readonly SceneResult[]): string[] {
  return scenes.flatMap(({ name, viewers }) =>
    viewers.flatMap(({ label, failure, wrongPicks, checkedPicks }) => {
      if (failure) return `${label} failed on ${name}: ${failure}`;
      if (wrongPicks.length === 0) return [];
      const [{ pixel, found, expected }] = wrongPicks;
      return (
        `${label} disagrees on ${wrongPicks.length} of ${checkedPicks} picks of ${name}: ` +
        `at ${pixel.join(', ')} it finds ${found ?? 'nothing'}, not ${expected}`
      );
    }),
  );
}
