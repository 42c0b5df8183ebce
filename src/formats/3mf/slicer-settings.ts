import type { Archive } from './archive';
import { numberOf, readXml, textOf } from './xml';

/** Bambu Studio's and OrcaSlicer's, then PrusaSlicer's and SuperSlicer's. */
const PATHS = ['Metadata/model_settings.config', 'Metadata/Slic3r_PE_model.config'];

export interface SlicerObject {
  name: string;
  /** Such as "modifier part", for a shape that is not itself printed. */
  role: string;
  /** By the ids of its components' objects. */
  readonly parts: Map<number, SlicerObject>;
}

/** Slicers keep the names of objects in files of their own. By id in the root model. */
export function readSlicerObjects(
  archive: Archive,
  warn: (warning: string) => void,
): Map<number, SlicerObject> {
  const objects = new Map<number, SlicerObject>();
  for (const path of PATHS) {
    const bytes = archive.find(path);
    // Per open element, what its metadata describes.
    const owners: (SlicerObject | undefined)[] = [];
    try {
      if (!bytes) continue;
      readXml(bytes, path, {
        open(element, { id, key, value, subtype = '' }) {
          const above = owners.at(-1);
          if (element === 'metadata' && key === 'name' && above) above.name = textOf(value);
          const siblings = element === 'object' ? objects : element === 'part' ? above?.parts : undefined;
          const role = subtype === 'normal_part' ? '' : subtype.replaceAll('_', ' ');
          owners.push(siblings?.set(numberOf(id), { name: '', role, parts: new Map() }).get(numberOf(id)));
        },
        close: () => void owners.pop(),
      });
    } catch {
      warn(`Some parts may lack their names, since ${path} is damaged.`);
    }
  }
  return objects;
}
