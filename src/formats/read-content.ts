import { EXTENSIONS, findFormat, formatByName, isMaterialLibrary, WEB_PAGE, type FormatId } from './catalog';
import type { Content, ReadContext, Reader } from './format';
import { failureIn, ImportError } from './import-error';

const READERS: Record<FormatId, () => Promise<Reader>> = {
  gltf: async () => (await import('./gltf/gltf-reader')).gltfReader,
  step: async () => (await import('./step/step-reader')).stepReader,
  ifc: async () => (await import('./ifc/ifc-reader')).ifcReader,
  iges: async () => (await import('./iges/iges-reader')).igesReader,
  dxf: async () => {
    const { readDxf } = await import('./dxf/dxf-reader');
    return {
      read: (bytes, context) => Promise.resolve(readDxf(bytes, context)),
      references: () => Promise.resolve([]),
    };
  },
  stl: async () => (await import('./stl/stl-reader')).stlReader,
  obj: async () => (await import('./obj/obj-reader')).objReader,
  '3mf': async () => (await import('./3mf/3mf-reader')).threeMfReader,
  ply: async () => (await import('./ply/ply-reader')).plyReader,
};

/** What people are given in place of the file that they asked for. */
const IMPOSTORS: readonly (readonly [RegExp, string])[] = [
  [
    /^AC(1\.\d|2\.\d|10\d\d)/,
    'It is a DWG file. Save it as DXF from your CAD program, or convert it with the free ODA File Converter or LibreDWG’s dwg2dxf.',
  ],
  [WEB_PAGE, 'It is a web page, not a model. Download the file itself.'],
  [
    /^version https:\/\/git-lfs/,
    'It is a Git LFS pointer, not the model. Fetch the file with “git lfs pull”.',
  ],
];

function readerFor(bytes: Uint8Array, fileName: string): Promise<Reader> {
  if (bytes.length === 0) throw new ImportError('damaged', 'The file is empty.');
  const start = new TextDecoder().decode(bytes.subarray(0, 256));
  const impostor = IMPOSTORS.find(([pattern]) => pattern.test(start));
  if (impostor) throw new ImportError('unknown-format', impostor[1]);
  const format = findFormat(({ signature }) => signature.test(start)) ?? formatByName(fileName);
  if (format) return READERS[format]();
  throw new ImportError(
    'unknown-format',
    `It is in no format that Partscope reads (${EXTENSIONS.join(', ')}).`,
  );
}

/** Reads a file of any format. Every failure is an ImportError that names the file and the cause. */
export async function readContent(bytes: Uint8Array, context: ReadContext): Promise<Content> {
  try {
    return await (await readerFor(bytes, context.fileName)).read(bytes, context);
  } catch (error) {
    throw failureIn(context.fileName, error);
  }
}

export async function referencesOf(bytes: Uint8Array, fileName: string): Promise<string[]> {
  try {
    if (isMaterialLibrary(fileName)) return (await import('./obj/mtl')).texturesNamedIn(bytes);
    return await (await readerFor(bytes, fileName)).references(bytes);
  } catch (error) {
    throw failureIn(fileName, error);
  }
}

/** Fetches a reader ahead of its file. */
export async function loadReader(format: FormatId): Promise<void> {
  await READERS[format]();
}
