import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import { AXES, type Vec3 } from '../geometry/vec3';
import { project, type View } from '../geometry/view';
import type { Workspace } from '../model/workspace';
import type { Display } from './display';
import { GpuModel } from './gpu-model';
import { Layers } from './layers';
import type { Segment } from './line-list';
import { Painter } from './painter';
import { PALETTES } from './palette';
import { PickPass, type PickSample } from './pick-pass';
import { rehearsalWorkspace } from './rehearsal';
import { ScenePass, showsEdges } from './scene-pass';
import { SelectionPass } from './selection-pass';

export interface FrameState {
  readonly view: View;
  readonly pivot: Vec3;
  readonly pivotOpacity: number;
}

/** Says whether any of some values is another than last time. State is replaced, never changed in place. */
function changeDetector(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    const changed = values.some((value, at) => value !== last[at]);
    last = values;
    return changed;
  };
}

/** All that lives on one GPU device. Each frame redoes only the steps whose inputs have changed. */
export class Renderer {
  readonly #painter: Painter;
  readonly #scene: ScenePass;
  readonly #selection: SelectionPass;
  readonly #pick: PickPass;
  readonly #contentChanged = changeDetector();
  readonly #selectionChanged = changeDetector();
  readonly #marksChanged = changeDetector();
  readonly #viewChanged = changeDetector();
  readonly #rehearsal = rehearsalWorkspace();
  readonly #gpuModel: GpuModel;
  #layers: Layers | null = null;

  constructor(
    private readonly engine: WebGPUEngine,
    private readonly workspace: Workspace,
  ) {
    this.#gpuModel = new GpuModel(engine);
    this.#painter = new Painter(engine);
    this.#scene = new ScenePass(this.#painter);
    this.#selection = new SelectionPass(this.#painter);
    this.#pick = new PickPass(this.#painter);
  }

  /** Must have returned true before a draw or a sample. A large model takes several calls. */
  upload(): boolean {
    this.#gpuModel.tint(this.#shown.colouring.tints);
    return this.#gpuModel.upload(this.#shown.model);
  }

  /** Resolves when the GPU has finished the frame. */
  draw(
    { view, pivot, pivotOpacity }: FrameState,
    display: Display,
    marks: readonly Segment[],
  ): Promise<unknown> {
    const [workspace, gpu] = [this.#shown, this.#gpuModel];
    const layers = this.#layersFor(view, display);
    const newContent = this.#contentChanged(
      gpu.model,
      workspace.visibility.revision,
      display,
      view.pixelRatio,
    );
    const newSelection = this.#selectionChanged(workspace.selection.ids) || newContent;
    const newScene = this.#viewChanged(view, layers, workspace.colouring.tints) || newContent;
    if (newContent) this.#scene.prepare(gpu, workspace, display, view.pixelRatio);
    if (newSelection) this.#selection.prepare(gpu, workspace, display, view.pixelRatio);

    const newMarks = this.#marksChanged(marks);
    if (newMarks) this.#selection.mark(marks);

    const hasSelection = workspace.selection.ids.length + marks.length > 0;
    const pivotOnScreen = project(view, pivot);
    const values = {
      view,
      hasSelection,
      worldUp: AXES['xyz'.indexOf(workspace.model.upAxis)],
      // Where faces make no room for them, the highlight's edges must rise further.
      edgeLift: showsEdges(display) ? 0.2 : 1,
      pivot: pivotOnScreen && { ...pivotOnScreen, opacity: pivotOpacity },
    };
    this.#painter.submit(values, () => {
      if (newScene)
        layers.drawScene(PALETTES[display.theme].background, () => this.#scene.draw(gpu, view, display));
      if (newScene && workspace === this.#rehearsal)
        layers.drawScene(PALETTES[display.theme].background, () => {});
      if (hasSelection && (newScene || newSelection || newMarks))
        layers.drawSelection(() => this.#selection.draw(display));
      layers.present();
    });
    if (workspace === this.#rehearsal && newContent)
      this.sample(view, view.width >> 1, view.height >> 1).catch(() => {});
    return this.engine._device.queue.onSubmittedWorkDone();
  }

  sample(view: View, column: number, row: number): Promise<PickSample[]> {
    return this.#pick.sample(this.#gpuModel, this.#shown.index, view, column, row);
  }

  /** Destroys the device, and all that is on it. */
  dispose(): void {
    this.engine.dispose();
  }

  get #shown(): Workspace {
    return this.workspace.model.parts.count > 0 ? this.workspace : this.#rehearsal;
  }

  #layersFor({ width, height }: View, { antialias }: Display): Layers {
    const samples = antialias ? 4 : 1;
    const layers = this.#layers;
    if (layers?.width === width && layers.height === height && layers.samples === samples) return layers;
    layers?.dispose();
    this.engine.setSize(width, height);
    return (this.#layers = new Layers(this.#painter, width, height, samples));
  }
}
