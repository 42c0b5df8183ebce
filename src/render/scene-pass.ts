import { centre } from '../geometry/box';
import { depthOf, type View } from '../geometry/view';
import { boundsOf } from '../model/model';
import type { Workspace } from '../model/workspace';
import type { Batch } from './batch';
import type { Display } from './display';
import { DrawList, type Shading } from './draw-list';
import type { GpuModel } from './gpu-model';
import { LineLayer } from './line-layer';
import { sceneLines } from './overlays';
import type { Painter } from './painter';
import { engineeringShader } from './shaders/engineering';
import { physicalShader } from './shaders/physical';

const SHADINGS: Record<Display['style'], Shading> = {
  engineering: { name: 'engineering', fragmentShader: engineeringShader },
  materials: { name: 'materials', fragmentShader: physicalShader },
};

/** Sorting more see-through parts than this would cost more each frame than a right order is worth. */
const MOST_SORTED = 2_000;

export const isEdges = (batch: Batch): boolean => batch.kind === 'edges';

export function showsEdges({ style, edges }: Display): boolean {
  return edges && style === 'engineering';
}

/** Draws the model and its guides. It knows nothing of the selection, so selecting never redraws it. */
export class ScenePass {
  readonly #solid: DrawList;
  readonly #seeThrough: DrawList;
  readonly #lines: LineLayer;
  #seeThroughParts: number[] = [];
  #isSorted = false;

  constructor(painter: Painter) {
    this.#solid = new DrawList(painter);
    this.#seeThrough = new DrawList(painter);
    this.#lines = new LineLayer(painter);
  }

  /** Call when what is shown has changed. */
  prepare(gpu: GpuModel, workspace: Workspace, display: Display, pixelRatio: number): void {
    const parts = workspace.shownMeshes();
    this.#solid.fillWithParts(gpu, parts, (batch) => (isEdges(batch) ? showsEdges(display) : !batch.blended));
    this.#seeThroughParts = parts.filter((part) => gpu.piecesOf(part).some(({ batch }) => batch.blended));
    this.#isSorted = false;
    this.#lines.set(sceneLines(workspace, display, pixelRatio));
  }

  draw(gpu: GpuModel, view: View, display: Display): void {
    const shading = SHADINGS[display.style];
    const makeRoomForEdges = showsEdges(display);
    this.#solid.draw(
      shading,
      { depthTest: 'nearer', depthWrite: true, makeRoomForEdges },
      (batch) => !isEdges(batch),
    );
    this.#solid.draw(shading, { depthTest: 'nearerOrEqual', blend: true }, isEdges);
    this.#lines.draw();
    if (this.#seeThroughParts.length === 0) return;
    if (!this.#isSorted || this.#seeThroughParts.length <= MOST_SORTED) this.#sortBackToFront(gpu, view);
    this.#seeThrough.draw(shading, { depthTest: 'nearerOrEqual', blend: true, makeRoomForEdges });
  }

  #sortBackToFront(gpu: GpuModel, view: View): void {
    const ranked = this.#seeThroughParts.map((part) => ({
      part,
      depth: depthOf(view, centre(boundsOf(gpu.model, part))),
    }));
    const parts = ranked.sort((a, b) => b.depth - a.depth).map(({ part }) => part);
    this.#seeThrough.fillWithParts(gpu, parts, (batch) => batch.blended && !isEdges(batch));
    this.#isSorted = true;
  }
}
