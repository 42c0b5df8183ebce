import { Constants } from '@babylonjs/core/Engines/constants';
import type { RenderTargetWrapper } from '@babylonjs/core/Engines/renderTargetWrapper';
import type { ScreenPoint, ScreenRect, View } from '../geometry/view';
import { meshesOnPlane, solidsOf } from '../model/spatial/cut-solids';
import type { SpatialIndex } from '../model/spatial/spatial-index';
import { SURFACES } from './batch';
import { BoxReader } from './box-reader';
import { CapList, Parity } from './caps';
import { DrawList } from './draw-list';
import type { GpuModel } from './gpu-model';
import type { MeshStyle } from './mesh-draw';
import type { Painter, Program } from './painter';
import { addWhatCanTouch, reachOf } from './pick-reach';
import { PICK_CLEAR_WGSL, pickShader } from './shaders/pick';
import { SCREEN_VERTEX_WGSL } from './shaders/screen';

/** What one pixel of the id and depth pass holds. Its x and y are the pixel's centre. */
export interface PickSample extends ScreenPoint {
  readonly part: number;
  /** Along the view's axis. */
  readonly depth: number;
  /** One of the file's own lines or points. */
  readonly isWire: boolean;
}

/** The box is 5 by 5 pixels. */
const REACH = 2;

const PICK: MeshStyle = {
  shading: { name: 'pick', fragmentShader: pickShader },
  state: { depthTest: 'nearer', depthWrite: true },
};
const CLEAR: Program = {
  key: 'pick clear',
  sources: () => ({ vertexSource: SCREEN_VERTEX_WGSL, fragmentSource: PICK_CLEAR_WGSL }),
};

/** Draws ids and depths in a small box at the pointer, and reads the box back. */
export class PickPass {
  readonly #list: DrawList;
  readonly #caps: CapList;
  readonly #parity: Parity;
  readonly #reader: BoxReader;
  #target: RenderTargetWrapper | null = null;

  constructor(private readonly painter: Painter) {
    this.#list = new DrawList(painter, Infinity);
    this.#caps = new CapList(painter);
    this.#parity = new Parity(painter, 2 * REACH + 1);
    this.#reader = new BoxReader(painter.engine);
  }

  /**
   * The covered pixels of the box about a pixel of the view. The draw and the copy are both queued before this
   * returns, so picks may overlap, and nothing that happens later can change an answer.
   */
  async sample(
    gpu: GpuModel,
    index: SpatialIndex,
    view: View,
    column: number,
    row: number,
  ): Promise<PickSample[]> {
    const box: ScreenRect = {
      left: Math.max(0, column - REACH),
      top: Math.max(0, row - REACH),
      right: Math.min(view.width, column + REACH + 1),
      bottom: Math.min(view.height, row + REACH + 1),
    };
    // A scissor alone saves no vertex work.
    const reach = reachOf(index, view, box, { x: column + 0.5, y: row + 0.5 }, gpu.hasWires);
    this.#list.fill((add) => addWhatCanTouch(add, gpu, index, reach));
    const kept = index.presence.kept();
    const solids = solidsOf(
      index.model,
      kept.flatMap((half) => meshesOnPlane(index, half, reach.whole)),
    );
    this.#caps.fill(gpu, index.model, solids, (mesh) => index.elementsIn(reach.whole, mesh, 'triangles'));

    const { engine } = this.painter;
    const target = this.#targetFor(view);
    // Babylon counts y from the bottom.
    const [x, y, width, height] = [
      box.left,
      view.height - box.bottom,
      box.right - box.left,
      box.bottom - box.top,
    ];
    const scissor = (): void => engine.enableScissor(x, y, width, height);
    this.painter.submit({ view, kept, explode: index.model.explosion?.amount ?? 0 }, () => {
      this.#parity.count(this.#caps, view, scissor);
      engine.bindFramebuffer(target, 0, undefined, undefined, true);
      // Unless told otherwise, Babylon writes to the first texture only.
      engine.bindAttachments(engine.buildTextureLayout([true, true]));
      scissor();
      this.painter.draw({ program: CLEAR, state: { depthTest: 'none', depthWrite: true }, vertices: 3 });
      this.#caps.draw(SURFACES, PICK, this.#parity.buffer);
      this.#list.draw(SURFACES, PICK, { cut: kept.length > 0 ? 'kept' : undefined });
      engine.unBindFramebuffer(target);
      engine.disableScissor();
    });
    // The list of textures ends with the depth buffer, which cannot be copied in part.
    const [ids, depths] = await this.#reader.read(target.textures!.slice(0, 2), x, y, width, height);
    return decode(ids, new Float32Array(depths.buffer), box, view);
  }

  #targetFor({ width, height }: View): RenderTargetWrapper {
    if (this.#target?.width === width && this.#target.height === height) return this.#target;
    this.#target?.dispose();
    this.#target = this.painter.engine.createMultipleRenderTarget(
      { width, height },
      {
        label: 'pick',
        textureCount: 2,
        types: [Constants.TEXTURETYPE_UNSIGNED_INTEGER, Constants.TEXTURETYPE_FLOAT],
        formats: [Constants.TEXTUREFORMAT_RED_INTEGER, Constants.TEXTUREFORMAT_RED],
        samplingModes: [Constants.TEXTURE_NEAREST_SAMPLINGMODE, Constants.TEXTURE_NEAREST_SAMPLINGMODE],
        generateDepthTexture: true,
        depthTextureFormat: Constants.TEXTUREFORMAT_DEPTH32_FLOAT,
      },
    );
    return this.#target;
  }
}

function decode(ids: Uint32Array, depths: Float32Array, box: ScreenRect, view: View): PickSample[] {
  const width = box.right - box.left;
  const samples: PickSample[] = [];
  for (let at = 0; at < width * (box.bottom - box.top); at++) {
    if (!ids[at]) continue;
    const stored = Math.abs(depths[at]);
    samples.push({
      x: box.left + (at % width) + 0.5,
      y: box.bottom - Math.floor(at / width) - 0.5,
      part: ids[at] - 1,
      depth: view.orthographic ? view.far - stored * (view.far - view.near) : view.near / stored,
      isWire: depths[at] < 0,
    });
  }
  return samples;
}
