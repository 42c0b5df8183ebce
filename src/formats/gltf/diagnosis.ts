import * as v from 'valibot';
import { damaged, type ImportError } from '../import-error';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const numbers = v.array(v.number());
const byName = v.record(v.string(), whole);
const componentType = v.picklist([5120, 5121, 5122, 5123, 5125, 5126]);
const some = <Entries extends v.ObjectEntries>(entries: Entries): v.GenericSchema =>
  v.partial(v.object(entries));
const listOf = (entries: v.ObjectEntries): v.GenericSchema => v.array(some(entries));

const inView = { bufferView: whole, byteOffset: v.optional(whole) };
const accessor = v.object({
  ...inView,
  bufferView: v.optional(whole),
  componentType,
  count: whole,
  type: v.picklist(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4']),
  max: v.optional(numbers),
  sparse: v.optional(
    v.object({ count: whole, indices: v.object({ ...inView, componentType }), values: v.object(inView) }),
  ),
});
const primitive = {
  attributes: byName,
  targets: v.array(byName),
  extensions: some({ KHR_draco_mesh_compression: v.object({ bufferView: whole, attributes: byName }) }),
};
const node = {
  children: v.array(whole),
  matrix: numbers,
  translation: numbers,
  rotation: numbers,
  scale: numbers,
  extensions: some({ EXT_mesh_gpu_instancing: some({ attributes: byName }) }),
};

/** The structure that the reader relies on. */
const document = some({
  accessors: v.array(accessor),
  bufferViews: listOf({ buffer: whole, byteOffset: whole, byteLength: whole, byteStride: whole }),
  buffers: listOf({ uri: v.string() }),
  extensionsRequired: v.array(v.string()),
  images: listOf({ uri: v.string() }),
  materials: listOf({}),
  meshes: listOf({ primitives: listOf(primitive) }),
  nodes: listOf(node),
  scenes: listOf({ nodes: v.array(whole) }),
  skins: v.array(v.object({ joints: v.array(whole) })),
});

/**
 * Says where the JSON breaks the specification, if it does. It is asked only once reading has failed: a check of
 * every node would slow large files, and refuse many whose faults do no harm.
 */
export function diagnose(json: unknown): ImportError | undefined {
  const [issue] = v.safeParse(document, json, { abortEarly: true }).issues ?? [];
  return (
    issue &&
    damaged(
      `its “${v.getDotPath(issue)}” is ${issue.input === undefined ? 'missing' : 'not what glTF allows there'}`,
    )
  );
}
