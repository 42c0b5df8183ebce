import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import { countUpTo } from '../geometry/index-lists';
import { featureOf } from '../model/spatial/feature-queries';
import { SURFACES } from './batch';
import { CapList } from './caps';
import { showsEdges, type Display } from './display';
import { DrawList } from './draw-list';
import { LineLayer } from './line-layer';
import type { Segment } from './line-list';
import type { MeshStyle, Shading } from './mesh-draw';
import { selectionLines } from './overlays';
import type { Painter } from './painter';
import { listOptions, PartGroup, type Content, type Shot } from './part-group';
import { ghostShader, highlightShader } from './shaders/highlight';

const GHOST: MeshStyle = {
  shading: { name: 'ghost', fragmentShader: ghostShader },
  state: { depthTest: 'none' },
};
const HIGHLIGHT: Shading = { name: 'highlight', fragmentShader: highlightShader };

/** In the Materials style and about a change the cage stands alone, so that the colours can still be judged. */
function highlightsParts({ workspace: { selection, blend }, display }: Content): boolean {
  return (
    selection.ids.length > 0 && !selection.feature && display.style === 'engineering' && !blend.cast?.isCaged
  );
}

/** Whether anything that is drawn is not selected, and so could hide the selection. */
function hasOthers({ workspace: { model, selection, visibility, xray } }: Content): boolean {
  const [{ definition }, selected, hidden] = [model.parts, selection.flags, visibility.flags];
  for (let part = 0; !xray.isOn && part < definition.length; part++)
    if (definition[part] >= 0 && !selected[part] && !hidden[part]) return true;
  return false;
}

/** Draws the selection and the tools' marks on a layer of their own, against the scene's depth, which it leaves as it is. */
export class SelectionPass {
  readonly #parts: PartGroup;
  readonly #face: DrawList;
  readonly #caps: CapList;
  readonly #lines: LineLayer;
  readonly #marks: LineLayer;
  readonly #marksOnTop: LineLayer;
  #hasGhost = true;

  constructor(painter: Painter) {
    this.#parts = new PartGroup(painter);
    this.#face = new DrawList(painter);
    this.#caps = new CapList(painter);
    this.#lines = new LineLayer(painter);
    this.#marks = new LineLayer(painter);
    this.#marksOnTop = new LineLayer(painter, 'none');
  }

  /** Call when the selection, or what is shown, has changed. */
  prepare(content: Content): void {
    const { gpu, workspace } = content;
    const { feature } = workspace.selection;
    this.#face.fill((add) => {
      if (feature?.kind !== 'face' || workspace.visibility.isHidden(feature.part)) return;
      const { first, count } = featureOf(gpu.model, feature);
      const triangles = countUpTo(count).map((at) => first + at);
      for (const piece of gpu.piecesOf(feature.part))
        if (piece.batch.kind === 'triangles') add(feature.part, piece, triangles);
    });
    this.#parts.fill(content, highlightsParts(content) ? 'selected' : null, [...SURFACES, 'edges']);
    this.#hasGhost = !this.#parts.isCulled || hasOthers(content);
  }

  /** Call after `prepare`, and when the parts or the section have moved. */
  follow(content: Content, cutSolids: readonly number[]): void {
    const { gpu, workspace, display, pixelRatio } = content;
    const selected = highlightsParts(content)
      ? cutSolids.filter((solid) => workspace.selection.flags[solid])
      : [];
    this.#caps.fill(gpu, workspace.drawn, selected);
    this.#lines.set(selectionLines(workspace, display, pixelRatio));
  }

  mark(segments: readonly Segment[]): void {
    this.#marks.set(segments.filter(({ pen }) => !pen.isOnTop));
    this.#marksOnTop.set(segments.filter(({ pen }) => pen.isOnTop));
  }

  draw(display: Display, shot: Shot, parity: DataBuffer, planes: number): void {
    const onCaps = { shading: HIGHLIGHT, state: { depthTest: 'nearerOrEqual' } } as const;
    const highlight = {
      shading: HIGHLIGHT,
      state: { ...onCaps.state, makeRoomForEdges: showsEdges(display) },
    };
    const onEdges = { shading: HIGHLIGHT, state: { ...onCaps.state, blend: true } };
    if (this.#hasGhost) this.#parts.drawSilhouette(GHOST, shot);
    this.#parts.survey(shot);
    this.#parts.draw(SURFACES, highlight, shot);
    this.#caps.draw(SURFACES, onCaps, parity);
    this.#parts.draw(['edges'], onEdges, shot);
    this.#caps.drawOutline(onEdges, planes);
    for (const style of [GHOST, highlight]) this.#face.draw(SURFACES, style, listOptions(shot));
    for (const lines of [this.#lines, this.#marks, this.#marksOnTop]) lines.draw();
  }
}
