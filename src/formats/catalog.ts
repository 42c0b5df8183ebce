import type { Format } from './format';

/** The formats, apart from their readers, which the page itself never loads. */
export const FORMATS = {
  gltf: {
    name: 'glTF',
    extensions: ['.gltf', '.glb'],
    signature: /^glTF|^\s*\{\s*"(asset|accessors|extensionsUsed)"/,
  },
  ifc: { name: 'IFC', extensions: ['.ifc', '.ifczip'], signature: /^\s*ISO-10303-21\s*;[^]*ViewDefinition/ },
  step: { name: 'STEP', extensions: ['.step', '.stp', '.stpz', '.p21'], signature: /^\s*ISO-10303-21\s*;/ },
  iges: { name: 'IGES', extensions: ['.iges', '.igs'], signature: /^.{72}S[ 0]{6}1\r?\n/ },
  dxf: {
    name: 'DXF',
    extensions: ['.dxf'],
    signature: /^AutoCAD Binary DXF|^\s*(999\s[^]*\s)?0\s+SECTION\s/,
  },
  stl: { name: 'STL', extensions: ['.stl'], signature: /^\s*solid\b.*[\r\n]\s*facet\s/i },
  obj: { name: 'OBJ', extensions: ['.obj'], signature: /^(\s*#.*[\r\n])*\s*(mtllib\s|v(\s+[-+.\de]+){3})/ },
  '3mf': { name: '3MF', extensions: ['.3mf'], signature: /^PK.*3dmodel\.model/s },
  ply: { name: 'PLY', extensions: ['.ply'], signature: /^ply\s/i },
} as const satisfies Record<string, Format>;

export type FormatId = keyof typeof FORMATS;

export const EXTENSIONS: readonly string[] = Object.values(FORMATS).flatMap((format) => format.extensions);

export function findFormat(test: (format: Format) => boolean): FormatId | undefined {
  return (Object.keys(FORMATS) as FormatId[]).find((id) => test(FORMATS[id]));
}

export function formatByName(fileName: string): FormatId | undefined {
  return findFormat(({ extensions }) =>
    extensions.some((extension) => fileName.toLowerCase().endsWith(extension)),
  );
}

/** An OBJ's library is no model, but it names further files. */
export function isMaterialLibrary(fileName: string): boolean {
  return /\.mtl$/i.test(fileName);
}

export const WEB_PAGE = /^\s*<(!doctype html|html)/i;
