import type { Model } from '../../model/model';
import type { ReadContext, Reader } from '../format';
import { ImportError } from '../import-error';
import { MeshModel, withGroupsJoined } from '../mesh/mesh-model';
import { startOfText } from '../mesh/text-scanner';
import { readAsciiStl } from './ascii-stl';
import { hasBinaryLength, HEADER_SIZE, readBinaryStl } from './binary-stl';

/** Babylon's loader makes one string of the file and three float32 vertices of each triangle, and drops colours. */
export const stlReader: Reader = {
  references: () => Promise.resolve([]),
  read: (bytes, context) => new Promise((resolve) => resolve(readStl(bytes, context))),
};

function readStl(bytes: Uint8Array, { fileName, progress }: ReadContext): Model {
  const model = new MeshModel(fileName);
  if (!isAscii(bytes))
    return model.finish('z', null, { Encoding: 'Binary', Header: readBinaryStl(bytes, model) });
  readAsciiStl(bytes, model, progress);
  // Meshes for flow analysis have a solid for each patch of one surface.
  return withGroupsJoined(model.finish('z', null, { Encoding: 'ASCII' }));
}

/** The first word settles nothing: many binary files begin with "solid" too. */
function isAscii(bytes: Uint8Array): boolean {
  if (hasBinaryLength(bytes)) return false;
  const start = new TextDecoder('latin1').decode(bytes.subarray(startOfText(bytes), 4096));
  if (/\b(outer\s+loop|vertex\s+[-+.\d]|end\s?solid)/i.test(start)) return true;
  if (start.includes('\0') || (bytes.length > HEADER_SIZE && bytes[HEADER_SIZE - 1] < 9)) return false;
  if (/\b(solid|facet)\b/i.test(start)) return true;
  throw new ImportError('unknown-format', 'It is not an STL file: it is text, but has no facets.');
}
