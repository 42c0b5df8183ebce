import { IsBase64DataUrl } from '@babylonjs/core/Misc/fileTools.pure';
import type { Scene } from '@babylonjs/core/scene';
import { GLTFLoader } from '@babylonjs/loaders/glTF/2.0/glTFLoader.pure';
import type { IAccessor, IBufferView } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces';
import { GLTFFileLoader } from '@babylonjs/loaders/glTF/glTFFileLoader.pure';
import type { ReadContext } from '../format';
import { asDamage, damaged, ImportError, messageOf } from '../import-error';
import { checkPacking, isPastLimit } from '../limits';
import { referenceToPath } from '../references';
import { extensionOf, itemAt, type GltfDocument } from './document';
import { exponentialGridStep, integerGridStep } from './quantisation';

/** An accessor's numbers, `size` to an item. */
export interface Attribute {
  readonly values: Float32Array;
  readonly size: number;
}

interface MeshoptView {
  readonly buffer: number;
  readonly byteOffset?: number;
  readonly byteLength: number;
  readonly byteStride: number;
  readonly count: number;
  readonly mode: string;
  readonly filter?: string;
}

const TYPE_SIZES: Record<string, number> = {
  SCALAR: 1,
  VEC2: 2,
  VEC3: 3,
  VEC4: 4,
  MAT2: 4,
  MAT3: 9,
  MAT4: 16,
};
const COMPONENT_BYTES: Record<number, number> = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 };
const FLOAT = 5126;
const INDEX_TYPES: Partial<Record<number, ViewType<ArrayLike<number>>>> = {
  5123: Uint16Array,
  5125: Uint32Array,
};

interface ViewType<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): T;
}

function meshoptOf(view: IBufferView | undefined): MeshoptView | undefined {
  return extensionOf(view, 'EXT_meshopt_compression') ?? extensionOf(view, 'KHR_meshopt_compression');
}

/**
 * Babylon's glTF loader, kept to buffers, accessors and images. Left to build its own nodes and meshes it
 * takes over ten times as long on a large assembly, and we would throw them away.
 */
export class DataLoader extends GLTFLoader {
  readonly #context: ReadContext;
  readonly #meshoptViews = new Map<IBufferView, Promise<Uint8Array>>();
  readonly #unfilteredViews = new Map<MeshoptView, Promise<Uint8Array>>();
  readonly #privateViews = new Set<IBufferView>();
  #bytesGiven: number;
  /** By meshopt, and for the accessors that have no view and are all zeros. */
  #bytesMade = 0;
  #binary: ArrayBufferView | null = null;
  #work: () => Promise<void> = () => Promise.resolve();

  constructor(context: ReadContext, fileSize: number) {
    super(new GLTFFileLoader({ skipMaterials: true }));
    this.#context = context;
    this.#bytesGiven = fileSize;
  }

  /** Runs `work` while the document's data can be read; Babylon disposes of a loader once it has loaded. */
  async during<T>({ json, bin }: GltfDocument, scene: Scene, work: () => Promise<T>): Promise<T> {
    const { asset, accessors, bufferViews, buffers, images } = json;
    if (bin && buffers?.[0] && !buffers[0].uri) this.#binary = await bin.readAsync(0, bin.byteLength);
    let result: T;
    this.#work = async () => void (result = await work());
    await this.loadAsync(
      scene,
      { json: { asset, accessors, bufferViews, buffers, images, scenes: [{}] }, bin },
      '',
    );
    return result!;
  }

  override loadSceneAsync(): Promise<void> {
    return this.#work();
  }

  override async loadUriAsync(
    ...[context, property, uri]: Parameters<GLTFLoader['loadUriAsync']>
  ): Promise<ArrayBufferView> {
    if (IsBase64DataUrl(uri))
      return orDamaged('a data URI is not valid base64', () => super.loadUriAsync(context, property, uri));
    let bytes: Uint8Array;
    try {
      bytes = await this.#context.readReference(uri);
    } catch (error) {
      if (isPastLimit(error)) throw error;
      throw new ImportError('missing-file', `It needs ${referenceToPath(uri)}, but ${messageOf(error)}.`);
    }
    const declared = (property as { byteLength?: number }).byteLength ?? 0;
    if (bytes.length < declared)
      throw damaged(`${referenceToPath(uri)} ends after ${bytes.length} of its ${declared} bytes`);
    this.#bytesGiven += bytes.length;
    return bytes;
  }

  override async loadBufferViewAsync(context: string, view: IBufferView): Promise<ArrayBufferView> {
    const packed = meshoptOf(view);
    if (packed && !this.#meshoptViews.has(view))
      this.#meshoptViews.set(view, this.#decodeMeshopt(context, packed));
    const data = (await (this.#meshoptViews.get(view) ??
      orDamaged('one of its buffer views does not lie within a buffer', () =>
        super.loadBufferViewAsync(context, view),
      ))) as Uint8Array;
    return this.#privateViews.has(view) ? new Uint8Array(data) : data;
  }

  /** Babylon's own decoder comes from a CDN, and rejects version 1 streams. */
  async #decodeMeshopt(context: string, packed: MeshoptView): Promise<Uint8Array> {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    const { byteOffset = 0, byteLength, byteStride, count, mode, filter } = packed;
    const buffer = itemAt(this.gltf.buffers, packed.buffer, 'buffer');
    return orDamaged('its meshopt data cannot be decoded', async () => {
      const source = await this.loadBufferAsync(context, buffer, byteOffset, byteLength);
      this.#make(count * byteStride);
      return MeshoptDecoder.decodeGltfBufferAsync(count, byteStride, source as Uint8Array, mode, filter);
    });
  }

  #make(bytes: number): void {
    if (bytes > 0) checkPacking((this.#bytesMade += bytes), this.#bytesGiven);
  }

  async attribute(index: number): Promise<Attribute> {
    const accessor = this.#accessor(index);
    const values =
      (Number(accessor.componentType) === FLOAT && this.#inPlace(accessor, Float32Array)) ||
      (await orDamaged(`accessor ${index} cannot be read`, () =>
        this._loadFloatAccessorAsync(`accessor ${index}`, accessor),
      ));
    return { values, size: TYPE_SIZES[accessor.type] };
  }

  /** The spacing of the grid that an accessor's positions were rounded to; 0 if they were not. */
  async gridStep(index: number, positions: Float32Array): Promise<number> {
    const accessor = itemAt(this.gltf.accessors, index, 'accessor');
    const packed = meshoptOf(this.gltf.bufferViews?.[accessor.bufferView ?? -1]);
    if (packed?.filter !== 'EXPONENTIAL') return integerGridStep(this.gltf, accessor, positions);
    if (!this.#unfilteredViews.has(packed))
      this.#unfilteredViews.set(
        packed,
        this.#decodeMeshopt(`accessor ${index}`, { ...packed, filter: 'NONE' }),
      );
    const { buffer, byteOffset } = await this.#unfilteredViews.get(packed)!;
    const words = new Int32Array(buffer, byteOffset).subarray((accessor.byteOffset ?? 0) / 4);
    return exponentialGridStep(words, accessor.count, packed.byteStride / 4);
  }

  async indices(index: number): Promise<ArrayLike<number>> {
    const accessor = this.#accessor(index);
    const Type = TYPE_SIZES[accessor.type] === 1 && INDEX_TYPES[accessor.componentType];
    return (
      (Type && this.#inPlace(accessor, Type)) ||
      orDamaged(`accessor ${index} does not hold indices`, () =>
        this._loadIndicesAccessorAsync(`accessor ${index}`, accessor),
      )
    );
  }

  async bufferView(index: number): Promise<Uint8Array> {
    const view = itemAt(this.gltf.bufferViews, index, 'buffer view');
    return (await this.loadBufferViewAsync(`buffer view ${index}`, view)) as Uint8Array;
  }

  async image(index: number): Promise<Uint8Array> {
    const image = itemAt(this.gltf.images, index, 'image');
    return (await orDamaged(`image ${index} has no data`, () =>
      this.loadImageAsync(`image ${index}`, image),
    )) as Uint8Array;
  }

  /** A view of numbers that lie plainly in the GLB's own buffer. The loader would keep three promises for each. */
  #inPlace<T>({ bufferView, byteOffset = 0, count, type, sparse }: IAccessor, Type: ViewType<T>): T | null {
    const view = bufferView === undefined ? undefined : this.gltf.bufferViews![bufferView];
    const bytes = view?.buffer === 0 && !view.extensions && !sparse && this.#binary;
    if (!bytes) return null;
    const start = view.byteOffset ?? 0;
    const isInside =
      start >= 0 && byteOffset >= 0 && count > 0 && start + view.byteLength <= bytes.byteLength;
    const isTight = !view.byteStride || view.byteStride === TYPE_SIZES[type] * Type.BYTES_PER_ELEMENT;
    const at = bytes.byteOffset + start + byteOffset;
    return isInside && isTight && at % Type.BYTES_PER_ELEMENT === 0
      ? new Type(bytes.buffer, at, count * TYPE_SIZES[type])
      : null;
  }

  /** Guards against two habits of the loader that would give wrong shapes without a word. */
  #accessor(index: number): IAccessor {
    const accessor = itemAt(this.gltf.accessors, index, 'accessor');
    const itemBytes = TYPE_SIZES[accessor.type] * COMPONENT_BYTES[accessor.componentType];
    if (!(Number.isInteger(accessor.count) && accessor.count * itemBytes >= 0))
      throw damaged(`accessor ${index} has a count or a type that is not valid`);
    if (accessor.sparse && accessor.sparse.count > accessor.count)
      throw damaged(`accessor ${index} has more sparse values than items`);
    if (accessor.bufferView === undefined) {
      this.#make(accessor.count * TYPE_SIZES[accessor.type] * Float32Array.BYTES_PER_ELEMENT);
      return accessor;
    }

    // It reads on past the end of a view, into whatever follows.
    const view = itemAt(this.gltf.bufferViews, accessor.bufferView, 'buffer view');
    const end =
      (accessor.byteOffset ?? 0) + (accessor.count - 1) * (view.byteStride || itemBytes) + itemBytes;
    if (!(end <= view.byteLength && accessor.count * itemBytes <= view.byteLength))
      throw damaged(`accessor ${index} does not fit in its buffer view`);

    // It writes sparse values into the view itself, which other accessors may share.
    if (accessor.sparse && !this.#privateViews.has(view)) {
      const copy = { ...view };
      this.#privateViews.add(copy);
      accessor.bufferView = this.gltf.bufferViews!.push(copy) - 1;
    }
    return accessor;
  }
}

/** The loader's errors name its own internals. */
async function orDamaged<T>(cause: string, load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    throw asDamage(error, cause);
  }
}
