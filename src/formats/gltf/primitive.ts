import type { IMeshPrimitive } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces';
import { countUpTo } from '../../geometry/index-lists';
import { CORNER_COUNT, type ElementKind } from '../../model/mesh';
import type { ReadContext } from '../format';
import { damaged } from '../import-error';
import type { Attribute, DataLoader } from './data-loader';
import { extensionOf, itemAt } from './document';
import { precisionOn, wholeOf } from './quantisation';

/** A decoded primitive. Strips, fans and loops have become plain lists. */
export interface Primitive {
  readonly kind: ElementKind;
  readonly indices: ArrayLike<number>;
  readonly attributes: Readonly<Partial<Record<string, Attribute>>>;
  readonly positions: Float32Array | Float64Array;
  /** How far quantisation may have moved a position. */
  readonly precision: number;
}

interface DracoExtension {
  readonly bufferView: number;
  readonly attributes: Record<string, number>;
}

/** Decodes the attributes that `isWanted` names. */
export async function readPrimitive(
  source: IMeshPrimitive,
  isWanted: (attribute: string) => boolean,
  loader: DataLoader,
  context: ReadContext,
): Promise<Primitive> {
  let attributes: Record<string, Attribute> = {};
  let indices: ArrayLike<number> | undefined;
  let mode: number = source.mode ?? 4;
  let gridStep: number | null = null;

  const draco = extensionOf<DracoExtension>(source, 'KHR_draco_mesh_compression');
  if (draco) {
    const { decodeDraco } = await import('./draco');
    const ids = Object.fromEntries(Object.entries(draco.attributes).filter(([name]) => isWanted(name)));
    ({ attributes, indices, gridStep } = await decodeDraco(
      await loader.bufferView(draco.bufferView),
      ids,
      (name) => wholeOf(itemAt(loader.gltf.accessors, source.attributes[name], 'accessor')),
      context,
    ));
    mode = 4; // Draco gives separate triangles, whatever the primitive was.
  } else if (source.indices !== undefined) indices = await loader.indices(source.indices);

  for (const [name, accessor] of Object.entries(source.attributes)) {
    if (isWanted(name)) attributes[name] ??= await loader.attribute(accessor);
  }
  const positions = attributes.POSITION.values;
  const count = positions.length / 3;
  const misshapen = Object.keys(attributes).find((name) => !sizesOf(name).includes(attributes[name].size));
  if (misshapen) throw damaged(`a mesh has ${misshapen} values of the wrong type`);
  const short = Object.keys(attributes).find(
    (name) => attributes[name].values.length < count * attributes[name].size,
  );
  if (short) throw damaged(`a mesh has fewer ${short} values than vertices`);
  const list = asList(mode, indices ?? countUpTo(count));
  const precision = precisionOn(gridStep ?? (await loader.gridStep(source.attributes.POSITION, positions)));
  return { attributes, positions, precision, kind: list.kind, indices: list.indices };
}

/** How many numbers an attribute may have for each vertex. */
function sizesOf(attribute: string): number[] {
  if (attribute.startsWith('TEXCOORD')) return [2];
  if (attribute.startsWith('COLOR')) return [3, 4];
  return /^(JOINTS|WEIGHTS)/.test(attribute) ? [4] : [3];
}

function asList(mode: number, indices: ArrayLike<number>): Pick<Primitive, 'kind' | 'indices'> {
  const count = indices.length;
  const whole = (kind: ElementKind): Pick<Primitive, 'kind' | 'indices'> =>
    count % CORNER_COUNT[kind] === 0
      ? { kind, indices }
      : unrolled(
          kind,
          Math.floor(count / CORNER_COUNT[kind]),
          (element, corner) => element * CORNER_COUNT[kind] + corner,
        );
  const unrolled = (
    kind: ElementKind,
    elements: number,
    source: (element: number, corner: number) => number,
  ): Pick<Primitive, 'kind' | 'indices'> => {
    const corners = CORNER_COUNT[kind];
    const length = Math.max(0, elements) * corners;
    return {
      kind,
      indices: Uint32Array.from(
        { length },
        (_, at) => indices[source(Math.floor(at / corners), at % corners)],
      ),
    };
  };
  switch (mode) {
    case 0:
      return whole('points');
    case 1:
      return whole('lines');
    case 2: // Loop
      return unrolled('lines', count, (line, end) => (line + end) % count);
    case 3: // Strip
      return unrolled('lines', count - 1, (line, end) => line + end);
    case 4:
      return whole('triangles');
    case 5: // Strip: every other triangle is reversed, so that all face the same way.
      return unrolled(
        'triangles',
        count - 2,
        (face, corner) => face + (face % 2 === 1 && corner > 0 ? 3 - corner : corner),
      );
    case 6: // Fan
      return unrolled('triangles', count - 2, (face, corner) => (corner === 2 ? 0 : face + corner + 1));
    default:
      throw damaged(`a mesh has the unknown primitive mode ${JSON.stringify(mode)}`);
  }
}
