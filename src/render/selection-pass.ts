import { featureOf } from '../model/feature-queries';
import type { Workspace } from '../model/workspace';
import type { Display } from './display';
import { DrawList, type Shading } from './draw-list';
import type { GpuModel } from './gpu-model';
import { LineLayer } from './line-layer';
import type { Segment } from './line-list';
import { selectionLines } from './overlays';
import type { Painter } from './painter';
import { isEdges, showsEdges } from './scene-pass';
import { ghostShader, highlightShader } from './shaders/highlight';

const GHOST: Shading = { name: 'ghost', fragmentShader: ghostShader };
const HIGHLIGHT: Shading = { name: 'highlight', fragmentShader: highlightShader };

/** Draws the selection again on a layer of its own, against the scene's depth, which it leaves as it is. */
export class SelectionPass {
  readonly #parts: DrawList;
  readonly #lines: LineLayer;
  readonly #marks: LineLayer;
  readonly #marksOnTop: LineLayer;

  constructor(painter: Painter) {
    this.#parts = new DrawList(painter);
    this.#lines = new LineLayer(painter);
    this.#marks = new LineLayer(painter);
    this.#marksOnTop = new LineLayer(painter, 'none');
  }

  mark(segments: readonly Segment[]): void {
    this.#marks.set(segments.filter(({ pen }) => !pen.isOnTop));
    this.#marksOnTop.set(segments.filter(({ pen }) => pen.isOnTop));
  }

  /** Call when the selection, or what is shown, has changed. */
  prepare(gpu: GpuModel, workspace: Workspace, display: Display, pixelRatio: number): void {
    const { feature, ids } = workspace.selection;
    if (feature?.kind === 'face' && !workspace.visibility.isHidden(feature.part)) {
      const { first, count } = featureOf(gpu.model, feature);
      this.#parts.fill((add) => {
        for (const piece of gpu.piecesOf(feature.part)) {
          const [from, to] = [
            Math.max(first, piece.firstElement),
            Math.min(first + count, piece.firstElement + piece.count),
          ];
          if (piece.batch.kind === 'triangles' && to > from) add(feature.part, piece, from, to - from);
        }
      });
    } else {
      // In the Materials style the cage stands alone, so that the material can still be judged.
      const parts = !feature && display.style === 'engineering' ? workspace.shownMeshes(ids) : [];
      this.#parts.fillWithParts(gpu, parts, () => true);
    }
    this.#lines.set(selectionLines(workspace, display, pixelRatio));
  }

  draw(display: Display): void {
    const state = { depthTest: 'nearerOrEqual', makeRoomForEdges: showsEdges(display) } as const;
    this.#parts.draw(GHOST, { depthTest: 'none' }, (batch) => !isEdges(batch));
    this.#parts.draw(HIGHLIGHT, state, (batch) => !isEdges(batch));
    this.#parts.draw(HIGHLIGHT, state, isEdges);
    for (const lines of [this.#lines, this.#marks, this.#marksOnTop]) lines.draw();
  }
}
