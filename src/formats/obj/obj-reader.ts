import { IDENTITY } from '../../geometry/affine';
import type { Reader } from '../format';
import { ImportError } from '../import-error';
import { FILE_ROW, MeshModel, withGroupsJoined } from '../mesh/mesh-model';
import { placesToLook, SideFiles } from '../mesh/side-files';
import { GroupMeshes, type RunMaterial } from './group-meshes';
import { parseMtl, readMaterial, type MtlEntry } from './mtl';
import { librariesNamedIn, Statements } from './statements';

const PLAIN: RunMaterial = { number: 0, isTextured: false };
/** The share of the progress bar that reading the text takes. */
const PARSING = 0.5;

/** Babylon's loader matches patterns against every line, fans concave faces and rounds to float32 as it reads. */
export const objReader: Reader = {
  references: (bytes) =>
    new Promise((resolve) => resolve(librariesNamedIn(bytes).flatMap((name) => placesToLook(name)))),

  async read(bytes, context) {
    const file = new Statements(bytes, (done) => context.progress(done * PARSING));
    const model = new MeshModel(context.fileName);
    reportUnread(file, model);
    const materials = await readMaterials(file, new SideFiles(context, model), model);
    const meshes = new GroupMeshes(file, (name) => materials.get(name) ?? PLAIN);

    if (file.hasElements)
      addObjects(file, meshes, model, (done) => context.progress(PARSING + (1 - PARSING) * done));
    else model.addPart([...file.objects.keys()][0] ?? model.defaultName, meshes.pointCloud());
    return withGroupsJoined(model.finish('y', null, {}));
  },
};

function addObjects(
  { objects, starts }: Statements,
  meshes: GroupMeshes,
  model: MeshModel,
  progress: (done: number) => void,
): void {
  for (const [name, groups] of objects) {
    const hasOwnRow = name !== '' && !(groups.size === 1 && (groups.has('') || groups.has(name)));
    const kind = groups.size > 0 ? 'assembly' : 'empty';
    const parent = hasOwnRow ? model.addRow({ kind, name, parent: FILE_ROW, placement: IDENTITY }) : FILE_ROW;
    for (const [group, runs] of groups) {
      model.addPart(group || name || model.defaultName, meshes.meshOf(runs), parent);
      progress(runs[0].end / starts.length);
    }
  }
}

function reportUnread(
  { coordinates, hasElements, freeForms, unknownLine }: Statements,
  model: MeshModel,
): void {
  if (coordinates.length === 0)
    throw new ImportError(
      'unknown-format',
      'It has no vertices, so it is empty or not a Wavefront OBJ file.',
    );
  if (freeForms > 0 && !hasElements)
    throw new ImportError(
      'unsupported',
      'It holds only free-form curves and surfaces. Export it as polygons.',
    );
  if (freeForms > 0)
    model.warn(`Its free-form curves and surfaces are left out: ${freeForms.toLocaleString('en')}.`);
  if (unknownLine)
    model.warn(`Lines that are not OBJ are left out. The first is ${JSON.stringify(unknownLine)}.`);
}

/** Those that the file uses, by name. */
async function readMaterials(
  { objects, libraries }: Statements,
  files: SideFiles,
  model: MeshModel,
): Promise<Map<string, RunMaterial>> {
  const used = new Set(
    [...objects.values()].flatMap((groups) => [...groups.values()].flat()).map((run) => run.material),
  );
  used.delete('');
  const entries = new Map<string, { entry: MtlEntry; path: string }>();
  let hasEveryLibrary = libraries.length > 0;
  for (const name of used.size > 0 ? new Set(libraries) : []) {
    const library = await files.read(placesToLook(name), 'Its materials are left out.');
    if (!library) hasEveryLibrary = false;
    else
      for (const [key, entry] of parseMtl(library.bytes))
        if (!entries.has(key)) entries.set(key, { entry, path: library.path });
  }

  const undefinedNames = [...used].filter((name) => !entries.has(name));
  if (hasEveryLibrary && undefinedNames.length > 0) {
    const others = undefinedNames.length > 1 ? ` and ${undefinedNames.length - 1} more` : '';
    model.warn(`Its libraries lack the material “${undefinedNames[0]}”${others}, so grey stands in.`);
  }
  const defined = [...entries].filter(([name]) => used.has(name));
  const materials = await Promise.all(
    defined.map(([name, { entry, path }]) => readMaterial(name, entry, path, files)),
  );
  return new Map(
    materials.map((material) => [
      material.name,
      {
        number: model.palette.materials.push(material) - 1,
        isTextured: Object.keys(material.textures).length > 0,
      },
    ]),
  );
}
