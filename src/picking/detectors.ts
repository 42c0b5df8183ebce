import type { Ray } from '../geometry/ray';
import type { Vec3 } from '../geometry/vec3';
import type { ScreenPoint, View } from '../geometry/view';

/** Controls outrank tool handles, which outrank the model. */
const RANKS = ['control', 'handle', 'model'] as const;
export type Rank = (typeof RANKS)[number];

export type PointerSource = 'mouse' | 'pen' | 'touch';

/** Where an input source points, at one moment. */
export interface Probe {
  readonly source: PointerSource | 'host';
  /** For a pointer: its place in render pixels, and the view that it pointed into. */
  readonly screen?: { readonly at: ScreenPoint; readonly view: View };
  /** For a pointer, or a ray from the host page. */
  readonly ray?: Ray;
  /** For a position from the host page, such as a tracked fingertip, with how far it reaches. */
  readonly position?: Vec3;
  readonly reach?: number;
}

export interface TargetEvent {
  readonly type:
    'hover' | 'leave' | 'click' | 'doubleclick' | 'menu' | 'wheel' | 'dragstart' | 'drag' | 'dragend';
  readonly probe: Probe;
  /** Where the target was hit. */
  readonly point: Vec3;
  /** For 'wheel', in pixels. */
  readonly delta?: number;
}

/** A hit is on a part, or on a target that takes its own events. */
export interface Hit {
  readonly point: Vec3;
  /** From the ray's origin, or from the position. */
  readonly distance: number;
  /** Within reach but not touched. Any direct hit of the same rank comes first. */
  readonly isNearMiss?: boolean;
  readonly part?: number;
  /** The row that holds the mesh which was hit: the part itself, or one of its bodies. */
  readonly mesh?: number;
  /** In place of a part: a row of a revision that is being compared, but is not open. */
  readonly guest?: number;
  readonly normal?: Vec3;
  readonly face?: number | null;
  readonly onEvent?: (event: TargetEvent) => void;
}

export interface Detector {
  readonly rank: Rank;
  detect(probe: Probe): Hit | null | Promise<Hit | null>;
}

export function nearestHit(hits: readonly (Hit | null)[]): Hit | null {
  const isBefore = (a: Hit, b: Hit): boolean =>
    (Number(a.isNearMiss ?? 0) - Number(b.isNearMiss ?? 0) || a.distance - b.distance) < 0;
  return hits.reduce((best, hit) => (hit && (!best || isBefore(hit, best)) ? hit : best), null);
}

/** The one ordered list that all input goes through. It runs only when asked, so an idle source costs nothing. */
export class DetectorList {
  readonly #detectors = new Set<Detector>();

  /** Returns the function that removes it. */
  register(detector: Detector): () => void {
    if (!RANKS.includes(detector.rank))
      throw new TypeError(`A detector's rank is one of ${RANKS.join(', ')}.`);
    this.#detectors.add(detector);
    return () => this.#detectors.delete(detector);
  }

  /** The nearest hit of the highest rank that has one. Lower ranks are then not asked. */
  async detect(probe: Probe, ranks: readonly Rank[] = RANKS): Promise<Hit | null> {
    for (const rank of ranks) {
      const ranked = [...this.#detectors].filter((detector) => detector.rank === rank);
      if (ranked.length === 0) continue;
      const hit = nearestHit(await Promise.all(ranked.map((detector) => ask(detector, probe))));
      if (hit) return hit;
    }
    return null;
  }
}

/** A host's faulty detector must not take the model's clicks down with it. */
async function ask(detector: Detector, probe: Probe): Promise<Hit | null> {
  try {
    return await detector.detect(probe);
  } catch (error) {
    reportError(error);
    return null;
  }
}
