import type { Ray } from '../geometry/ray';
import { rayThrough, rectAround, regionBehind, type ScreenPoint, type View } from '../geometry/view';
import { firstHit } from '../model/spatial/first-hit';
import { definitionOf } from '../model/model';
import { castRay } from '../model/spatial/raycast';
import { nearestMiss } from '../model/spatial/region-queries';
import type { SurfaceHit } from '../model/spatial/surface-hit';
import { ownerOf } from '../model/tree';
import type { Workspace } from '../model/workspace';
import type { PickSample } from '../render/pick-pass';
import { WIRE_REACH } from '../render/pick-reach';
import type { Probe } from './detectors';
import { chooseSample, refineSample } from './gpu-pick';

/** Runs the id and depth pass about a pixel. Null means that there is no GPU to run it on. */
export type Sampler = (view: View, column: number, row: number) => Promise<PickSample[] | null>;

/** Says what part is where. Its hits name the part that a person would, never a helper mesh. */
export class Picker {
  constructor(
    private readonly workspace: Workspace,
    private readonly sample: Sampler,
  ) {}

  /** The part that is drawn at a render pixel. Null, too, if its model is replaced before the GPU answers. */
  async pick(view: View, at: ScreenPoint): Promise<SurfaceHit | null> {
    const { shown, generation } = this.workspace;
    const { index } = shown;
    if (!isInView(view, at) || index.model.parts.count === 0) return null;
    const [column, row] = [Math.floor(at.x), Math.floor(at.y)];
    const samples = await this.sample(view, column, row);
    if (generation !== this.workspace.generation) return null;
    // The sample may name a guest that has left.
    if (shown !== this.workspace.shown) return this.pick(view, at);
    if (!samples) return this.partsAlong({ ray: rayThrough(view, at), screen: { view, at } })[0] ?? null;
    const chosen = chooseSample(samples, { x: column + 0.5, y: row + 0.5 }, view);
    return chosen && this.#unlessGuest(refineSample(index, view, chosen, at));
  }

  /** The first surface along a ray. */
  first(ray: Ray): SurfaceHit | null {
    const hit = firstHit(this.workspace.shown.index, ray);
    return hit && this.#unlessGuest(hit);
  }

  /** Every crossing of a surface along a ray, nearest first. */
  crossings(ray: Ray): SurfaceHit[] {
    return castRay(this.workspace.index, ray).map((hit) => this.owned(hit));
  }

  /** The first hit on each part along a probe's ray, nearest first, with the lines and points at a pointer. */
  partsAlong({ ray, screen }: Pick<Probe, 'ray' | 'screen'>): SurfaceHit[] {
    if (!ray || (screen && !isInView(screen.view, screen.at))) return [];
    const hits = this.crossings(ray);
    for (const wire of screen ? this.#wiresAt(ray, screen.view, screen.at) : []) {
      const behind = hits.findIndex((hit) => hit.distance > wire.distance);
      hits.splice(behind < 0 ? hits.length : behind, 0, wire);
    }
    const seen = new Set<number>();
    return hits.filter(({ part }) => !seen.has(part) && seen.add(part));
  }

  owned<T extends { readonly part: number }>(hit: T): T & { readonly mesh: number } {
    return { ...hit, mesh: hit.part, part: ownerOf(this.workspace.model, hit.part) };
  }

  /** A guest of a comparison hides what is behind it, but is no part of the model. */
  #unlessGuest(hit: SurfaceHit): SurfaceHit | null {
    return hit.part < this.workspace.model.parts.count ? this.owned(hit) : null;
  }

  #wiresAt(ray: Ray, view: View, at: ScreenPoint): SurfaceHit[] {
    const { index, model } = this.workspace;
    const region = regionBehind(view, rectAround(at, WIRE_REACH * view.pixelRatio));
    return index
      .partsIn(region)
      .filter((part) => definitionOf(model, part)!.mesh.groups.some(({ kind }) => kind !== 'triangles'))
      .flatMap((part) => nearestMiss(index, ray, region, part, ['lines', 'points']) ?? [])
      .map((hit) => this.owned(hit));
  }
}

function isInView({ width, height }: View, { x, y }: ScreenPoint): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}
