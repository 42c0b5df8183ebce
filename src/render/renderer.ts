import { BufferUsage, MapMode } from '@babylonjs/core/Engines/WebGPU/webgpuConstants';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import type { View } from '../geometry/view';
import { cutSolids } from '../model/spatial/cut-solids';
import type { Workspace } from '../model/workspace';
import { BlendPass } from './blend-pass';
import { CapList, Parity } from './caps';
import { changeDetector } from './change-detector';
import { areAlike } from './culling/alike';
import type { Display } from './display';
import { shotOf, valuesOf, type FrameState } from './frame-state';
import { Layers } from './layers';
import type { Segment } from './line-list';
import { ModelStore } from './model-store';
import { Painter } from './painter';
import { PALETTES } from './palette';
import type { Content } from './part-group';
import { PickPass, type PickSample } from './pick-pass';
import { rehearsalWorkspace } from './rehearsal';
import { ScenePass } from './scene-pass';
import { SelectionPass } from './selection-pass';

export interface FrameOptions {
  readonly marks: readonly Segment[];
  /** In full detail, even if things have moved. */
  readonly atRest: boolean;
}

/** How far a level of detail may stray while things move, in pixels. */
const MOVING_ERROR = 0.75;

/** All that lives on one GPU device. Each frame redoes only the steps whose inputs have changed. */
export class Renderer {
  readonly #painter: Painter;
  readonly #store: ModelStore;
  readonly #scene: ScenePass;
  readonly #selection: SelectionPass;
  readonly #pick: PickPass;
  readonly #caps: CapList;
  readonly #parity: Parity;
  readonly #changed = {
    content: changeDetector(),
    selection: changeDetector(),
    explosion: changeDetector(),
    section: changeDetector(),
    stops: changeDetector(),
    look: changeDetector(),
    marks: changeDetector(),
    generation: changeDetector(),
  };
  #rehearsal: Workspace | null = null;
  #blend: BlendPass | null = null;
  #content: Content | null = null;
  #layers: Layers | null = null;
  #cutSolids: readonly number[] = [];
  #lastView: View | null = null;
  #detail = 0;
  #hasMoved = false;

  constructor(
    private readonly engine: WebGPUEngine,
    private readonly workspace: Workspace,
  ) {
    this.#painter = new Painter(engine);
    this.#store = new ModelStore(this.#painter);
    this.#scene = new ScenePass(this.#painter);
    this.#selection = new SelectionPass(this.#painter);
    this.#pick = new PickPass(this.#painter);
    this.#caps = new CapList(this.#painter);
    this.#parity = new Parity(this.#painter);
  }

  /** Whether the last frame was simplified, so that one at rest is owed. */
  get isSimplified(): boolean {
    return this.#detail > 0;
  }

  /** Whether the view, the section or the explosion had moved in the last frame. */
  get hasMoved(): boolean {
    return this.#hasMoved;
  }

  /** Must have returned true just before a draw or a sample. A large model takes several calls. */
  upload(display: Display, { pixelRatio }: View): boolean {
    const shown =
      this.workspace.model.parts.count > 0 ? this.workspace.shown : (this.#rehearsal ?? this.workspace);
    this.#content = this.#store.contentFor(shown, display, pixelRatio);
    return this.#content !== null;
  }

  /** From now on, a frame of nothing builds the usual pipelines. Returns whether such a frame is now owed. */
  rehearse(): boolean {
    if (this.#rehearsal || this.workspace.model.parts.count > 0) return false;
    this.#rehearsal = rehearsalWorkspace();
    return true;
  }

  compile(display: Display): Promise<void> {
    return this.#store.compile(display);
  }

  /** Resolves when a large model has all that makes it move quickly: the kernels, and its levels of detail. */
  async prepareToMove(): Promise<void> {
    const store = this.#store;
    if (!this.#content?.display.culling || !store.isLarge) return;
    await Promise.all([
      store.compile(this.#content.display),
      this.workspace.isComplete && store.levels.make(),
    ]);
  }

  /** Resolves when the GPU has finished the frame. */
  draw(frame: FrameState, { marks, atRest }: FrameOptions): Promise<unknown> {
    const [content, changed, { view }] = [this.#content!, this.#changed, frame];
    const { workspace, display, gpu } = content;
    const { selection, xray, section, drawn, blend } = workspace;
    const layers = this.#layersFor(view, display);
    const newContent = changed.content(
      gpu.model,
      content.culler,
      workspace.visibility.flags,
      display,
      view.pixelRatio,
      xray.isOn && selection.ids,
      blend.cast,
    );
    const newSelection = changed.selection(selection.ids) || newContent;
    const newExplosion = changed.explosion(drawn);
    const newShape = changed.section(section.kept) || newExplosion || newContent;
    const newCuts = changed.stops(blend.stops[0], blend.stops[1]) || newShape;
    const newMarks = changed.marks(marks);
    const isNewModel = changed.generation(workspace, workspace.generation);
    const hasMoved = (this.#hasMoved = !isNewModel && (view !== this.#lastView || (newShape && !newContent)));

    if (blend.cast) this.#blend ??= new BlendPass(this.#painter, this.#parity);
    if (newContent) this.#blend?.prepare(content);
    if (!blend.cast) {
      if (newContent) this.#scene.prepare(content);
      if (newContent || newExplosion) this.#scene.prepareLines(content);
      if (newShape) this.#caps.fill(gpu, drawn, (this.#cutSolids = cutSolids(workspace)));
    } else if (newCuts) this.#cutSolids = this.#blend!.follow(content);
    if (newSelection) this.#selection.prepare(content);
    if (newSelection || newCuts) this.#selection.follow(content, this.#cutSolids);
    if (newMarks) this.#selection.mark(marks);

    if (hasMoved && !atRest) void this.prepareToMove();
    if (atRest || isNewModel) this.#detail = 0;
    else if (hasMoved) this.#detail = content.culler && this.#store.levels.exist ? MOVING_ERROR : 0;
    const newScene = changed.look(view, layers, workspace.colouring.tints, this.#detail) || newCuts;
    const isAlike = !isNewModel && areAlike(this.#lastView, view, frame.pivot);
    const memory = !isAlike ? 'none' : newCuts ? 'doubtful' : 'good';
    this.#lastView = view;

    const hasSelection = selection.ids.length + marks.length > 0;
    const shot = shotOf(content, view, layers);
    const { background } = PALETTES[display.theme];
    const values = valuesOf(content, frame, this.#detail);
    this.#painter.submit(values, () => {
      if (newScene && blend.cast) this.#blend!.draw(content, view, shot, memory);
      else if (newScene) {
        this.#parity.count(this.#caps, view);
        layers.drawScene(background, () =>
          this.#scene.draw(content, view, shot, memory, this.#caps, this.#parity.buffer),
        );
        if (workspace === this.#rehearsal) layers.drawScene(background, () => {});
      }
      if (hasSelection && (newScene || newSelection || newMarks))
        layers.drawSelection(() =>
          this.#selection.draw(display, shot, this.#parity.buffer, section.kept.length),
        );
      layers.present(hasSelection, Boolean(values.pivot?.opacity), blend.fade > 0);
    });
    if (workspace === this.#rehearsal && newContent)
      this.sample(view, view.width >> 1, view.height >> 1).catch(() => {});
    const done = this.engine._device.queue.onSubmittedWorkDone();
    return this.#store.isLarge && display.culling ? done.then(() => void this.compile(display)) : done;
  }

  sample(view: View, column: number, row: number): Promise<PickSample[]> {
    const { gpu, workspace } = this.#content!;
    return this.#pick.sample(gpu, workspace.index, view, column, row);
  }

  /** Whether the device is still there. Only a readback says so: `lost` may resolve later. */
  hasDevice(): Promise<boolean> {
    const probe = this.engine._device.createBuffer({ size: 4, usage: BufferUsage.MapRead });
    return probe
      .mapAsync(MapMode.Read)
      .then(
        () => true,
        () => false,
      )
      .finally(() => probe.destroy());
  }

  /** Destroys the device, and all that is on it. */
  dispose(): void {
    this.#store.levels.stop();
    this.engine.dispose();
  }

  #layersFor({ width, height }: View, { antialias }: Display): Layers {
    const samples = antialias ? 4 : 1;
    const layers = this.#layers;
    const fits = layers?.width === width && layers.height === height && layers.samples === samples;
    if (fits && (!layers.hasFaded || this.workspace.blend.cast)) return layers;
    layers?.dispose();
    this.engine.setSize(width, height);
    return (this.#layers = new Layers(this.#painter, width, height, samples));
  }
}
