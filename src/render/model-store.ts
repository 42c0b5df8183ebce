import { WebGPUCacheBindGroups } from '@babylonjs/core/Engines/WebGPU/webgpuCacheBindGroups';
import { placedElementCount } from '../model/model';
import type { Workspace } from '../model/workspace';
import { SURFACES, type Layer } from './batch';
import { changeDetector } from './change-detector';
import { Chores } from './chores';
import { Culler } from './culling/culler';
import { DetailLevels } from './detail/detail-levels';
import { showsEdges, type Display } from './display';
import { GpuModel } from './gpu-model';
import type { Painter } from './painter';
import { cullsSelection, FEW_ELEMENTS, type Content } from './part-group';

/** A model of up to this many is drawn whole until the culling kernels are compiled, which takes longer than a frame of it. */
const DRAWN_MEANWHILE = 3_000_000;

/** Keeps on the GPU all that drawing a workspace needs, a little at a time so that the page stays alive. */
export class ModelStore {
  readonly gpu: GpuModel;
  readonly levels: DetailLevels;
  readonly #chores = new Chores();
  readonly #culler: Culler;
  readonly #hiddenChanged = changeDetector();
  readonly #selectedChanged = changeDetector();
  readonly #rolesChanged = changeDetector();
  readonly #choiceChanged = changeDetector();
  #cullsSelection = false;
  #elements = 0;
  #compiling: Promise<void> | null = null;
  #isCompiled = false;

  constructor(painter: Painter) {
    this.gpu = new GpuModel(painter.engine, this.#chores);
    this.levels = new DetailLevels(painter.engine, this.gpu);
    this.#culler = new Culler(painter, this.gpu);
  }

  get isLarge(): boolean {
    return this.#elements > FEW_ELEMENTS;
  }

  /** Null until all is there. */
  contentFor(workspace: Workspace, display: Display, pixelRatio: number): Content | null {
    const { gpu } = this;
    const { model, drawn, colouring, visibility, selection } = workspace;
    const { cast } = workspace.blend;
    if (model !== gpu.model) {
      // What is under way is for the last model, and its geometry may be part of this one.
      if (!gpu.isPartOf(model)) this.levels.stop();
      else if (!this.#chores.work()) return null;
      gpu.show(model);
      this.#culler.clear();
      // Babylon keeps a bind group for every set of buffers that it has ever drawn with.
      WebGPUCacheBindGroups.ResetCache();
      this.#elements = placedElementCount(model.parts.definition, model.definitions);
    }
    const culls = display.culling && this.isLarge && (this.#isCompiled || this.#elements > DRAWN_MEANWHILE);
    const culler = culls ? this.#culler : null;
    const content = { gpu, workspace, display, pixelRatio, culler };
    if (!this.#chores.work()) return null;
    gpu.keep('tints', (cast ?? colouring).tints);
    if (drawn.explosion || !gpu.records.offsets) gpu.keep('offsets', drawn.explosion?.spread.offsets ?? null);
    if (!culler) return content;

    if (this.#choiceChanged(model, selection.ids, visibility.flags, workspace.xray.isOn))
      this.#cullsSelection = cullsSelection(content);
    const needsSelection = this.#cullsSelection;
    const layers: readonly Layer[] =
      showsEdges(display) || needsSelection ? [...SURFACES, 'edges'] : SURFACES;
    for (const layer of layers) if (!culler.has(layer)) this.#chores.add(culler.store(layer));
    if (!this.#chores.work()) return null;
    if (this.#hiddenChanged(model, visibility.flags)) culler.setFlags('hidden', visibility.flags);
    if (needsSelection && this.#selectedChanged(model, selection.flags))
      culler.setFlags('selected', selection.flags);
    if (this.#rolesChanged(model, cast?.roles) && cast) culler.setFlags('roles', cast.roles);
    return content;
  }

  /** Compiles the culling kernels in the background, once. */
  compile({ antialias }: Display): Promise<void> {
    // It rejects only with a lost device.
    this.#compiling ??= this.#culler.prepare(antialias ? 'multisampled' : 'depth').then(
      () => void (this.#isCompiled = true),
      () => {},
    );
    return this.#compiling;
  }
}
