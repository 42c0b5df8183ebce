import { inverse, transformPoint } from '../../geometry/affine';
import type { Vec3 } from '../../geometry/vec3';
import type { PlacedFile } from './open-files';

export interface Coordinates {
  /** In the file's own axes, in metres. */
  readonly inFile: Vec3;
  /** Easting, northing and height in metres, where the file says how it lies on a map. */
  readonly onMap: { readonly system: string; readonly point: Vec3 } | null;
}

export function fileOf(files: readonly PlacedFile[], part: number): PlacedFile {
  return files.findLast(({ root }) => root <= part)!;
}

/** A point of the world, as one file knows it. */
export function coordinatesIn({ source: { mapConversion }, toWorld }: PlacedFile, point: Vec3): Coordinates {
  const inFile = transformPoint(inverse(toWorld), point);
  return {
    inFile,
    onMap: mapConversion
      ? { system: mapConversion.system, point: transformPoint(mapConversion.toMap, inFile) }
      : null,
  };
}
