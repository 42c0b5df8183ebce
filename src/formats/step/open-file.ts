import { gunzip, isGzip, isZip, unzip } from '../archives';
import { formatByName, FORMATS } from '../catalog';
import { damaged, ImportError } from '../import-error';
import { StepFile } from './part21/step-file';

type Part21Format = 'step' | 'ifc';

/** A .stpZ is zipped by the standard's account, and gzipped by FreeCAD's. */
function unpacked(bytes: Uint8Array, format: Part21Format): Uint8Array {
  if (isGzip(bytes)) return gunzip(bytes);
  if (!isZip(bytes)) return bytes;
  const found = Object.values(
    unzip(bytes, (name) => formatByName(name) === format && !name.startsWith('__MACOSX')),
  );
  if (found.length === 1) return found[0];
  throw new ImportError(
    'unsupported',
    `The archive holds ${found.length} ${FORMATS[format].name} files, not one. Unpack it, and open those.`,
  );
}

/** STEP and IFC are written in the same way, and differ only in their schemas. */
export function openPart21(bytes: Uint8Array, format: Part21Format): StepFile {
  const text = unpacked(bytes, format);
  const start = new TextDecoder('iso-8859-1').decode(text.subarray(0, 4096)).search(/ISO-10303-21\s*;/i);
  if (start < 0) throw damaged(`it does not begin with “ISO-10303-21;”, as ${FORMATS[format].name} files do`);
  // A plain view, since slicing one of Node's Buffers is several times slower.
  return new StepFile(new Uint8Array(text.buffer, text.byteOffset + start, text.length - start));
}

export function isIfc(file: StepFile): boolean {
  return /^\W*IFC/i.test(JSON.stringify(file.header('FILE_SCHEMA')));
}
