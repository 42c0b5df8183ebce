import { elementCount } from '../model/mesh';
import { definitionOf } from '../model/model';
import type { Workspace } from '../model/workspace';
import { SURFACES, type Layer } from './batch';
import type { CulledDraw, Culler, Memory, Subset } from './culling/culler';
import type { Display } from './display';
import { DrawList } from './draw-list';
import type { GpuModel } from './gpu-model';
import type { Layers } from './layers';
import type { MeshStyle } from './mesh-draw';
import type { Painter } from './painter';

/** What the passes prepare from. */
export interface Content {
  readonly gpu: GpuModel;
  readonly workspace: Workspace;
  readonly display: Display;
  readonly pixelRatio: number;
  /** Null for a model that is quicker drawn whole. */
  readonly culler: Culler | null;
}

/** What they draw into. */
export interface Shot {
  readonly layers: Layers;
  readonly isCut: boolean;
  /** The eye is in no part, so the back of no solid shows. */
  readonly isFromOutside: boolean;
}

/** Up to about this many triangles, drawing all costs less than finding what can be left out. */
export const FEW_ELEMENTS = 50_000;
const FEW_ROWS = 5_000;

export function isInSubset({ selection, blend }: Workspace, subset: Subset, part: number): boolean {
  if (typeof subset === 'number') return (blend.cast!.roles[part] & subset) !== 0;
  return subset === 'all' || (selection.flags[part] === 1) === (subset === 'selected');
}

/** The shown meshes of a subset; null if they are too many for the page to list. */
function listOf({ workspace, culler }: Content, subset: Subset): number[] | null {
  const { model, selection } = workspace;
  if (subset !== 'selected')
    return culler ? null : workspace.shownMeshes().filter((part) => isInSubset(workspace, subset, part));
  if (!culler) return workspace.shownMeshes(selection.ids);
  let rows = 0;
  if (selection.ids.some((id) => (rows += model.parts.subtreeEnd[id] - id) > FEW_ROWS)) return null;
  const parts = workspace.shownMeshes(selection.ids);
  const elements = parts.reduce((sum, part) => sum + elementCount(definitionOf(model, part)!.mesh), 0);
  return elements > FEW_ELEMENTS ? null : parts;
}

/** Whether the culler will be asked for the selection, and so needs its flags. */
export function cullsSelection(content: Content): boolean {
  return content.culler !== null && (content.workspace.xray.isOn || listOf(content, 'selected') === null);
}

/** Some of the shown parts. A few are listed by the page, and many are culled by the GPU. */
export class PartGroup {
  readonly #list: DrawList;
  #culled: { readonly culler: Culler; readonly subset: Subset } | null = null;

  constructor(painter: Painter) {
    this.#list = new DrawList(painter);
  }

  get isCulled(): boolean {
    return this.#culled !== null;
  }

  /** Null empties it. */
  fill(content: Content, subset: Subset | null, layers: readonly Layer[]): void {
    const parts = subset ? listOf(content, subset) : [];
    this.#culled = parts ? null : { culler: content.culler!, subset: subset! };
    this.#list.fillWithParts(content.gpu, parts ?? [], layers);
  }

  /** For surfaces that write depth. */
  drawOpaque(style: MeshStyle, shot: Shot, memory: Memory): void {
    if (this.#culled) this.#culled.culler.drawInRounds(this.#culledDraw(['opaque'], style, shot), memory);
    else this.draw(['opaque'], style, shot);
  }

  /** For one flat colour on the selection's layer, which need not be drawn where it already is. */
  drawSilhouette(style: MeshStyle, shot: Shot): void {
    if (!this.#culled) return this.draw(SURFACES, style, shot);
    const draw = this.#culledDraw(SURFACES, style, shot);
    this.#culled.culler.drawInRounds(
      { ...draw, source: shot.layers.selectionPicture, occluders: 'coverage' },
      'passing',
    );
  }

  /** Call before `draw` if the scene's depth is not what the culler saw last. */
  survey({ layers }: Shot): void {
    this.#culled?.culler.survey({ source: layers.depth, occluders: layers.occluders });
  }

  draw(layers: readonly Layer[], style: MeshStyle, shot: Shot): void {
    if (this.#culled) return this.#culled.culler.drawOnce(this.#culledDraw(layers, style, shot));
    this.#list.draw(layers, style, listOptions(shot));
  }

  #culledDraw(
    layers: readonly Layer[],
    style: MeshStyle,
    { isCut, layers: { depth, occluders } }: Shot,
  ): CulledDraw {
    return { layers, style, isCut, subset: this.#culled!.subset, source: depth, occluders };
  }
}

export function listOptions({ isCut, isFromOutside }: Shot): { cut?: 'kept'; skipsBacks: boolean } {
  return { cut: isCut ? 'kept' : undefined, skipsBacks: isFromOutside && !isCut };
}
