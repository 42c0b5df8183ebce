import { fileOf } from '../model/files/coordinates';
import { assertPart, kindOf } from '../model/model';
import type { PlacedFile, UpAxis } from '../model/files/open-files';
import { LENGTH_UNITS, type LengthUnit } from '../model/units';
import type { Workspace } from '../model/workspace';
import type { Wiring } from './wiring';

export interface FileSettings {
  /** What the file's numbers are in; null to believe the file. */
  readonly unit: LengthUnit | null;
  readonly upAxis: UpAxis;
}

export function fileWithId({ model, files }: Workspace, id: number): PlacedFile {
  assertPart(model, id);
  if (kindOf(model, id) !== 'file') throw new RangeError(`The part with the id ${id} is not a file.`);
  return fileOf(files, id);
}

export function checkSettings({ unit, upAxis }: Partial<FileSettings>): void {
  if (unit && !Object.hasOwn(LENGTH_UNITS, unit))
    throw new TypeError(`A unit is one of ${Object.keys(LENGTH_UNITS).join(', ')}.`);
  if (upAxis !== undefined && upAxis !== 'y' && upAxis !== 'z') throw new TypeError('An up axis is y or z.');
}

/** Gives a file other settings, or with null removes it. */
export async function changeFile(
  { workspace, navigator, sheet }: Wiring,
  file: PlacedFile,
  settings: Partial<FileSettings> | null,
): Promise<void> {
  const { unit = file.unit, upAxis = file.upAxis } = settings ?? {};
  if (settings && unit === file.unit && upAxis === file.upAxis) return;
  const altered = settings && { ...file, unit, upAxis };
  const files = workspace.filesWith(file, altered);
  await workspace.prepare(files);
  sheet.maker.cancel();
  if (altered) workspace.alterFile(file, altered, files);
  else workspace.removeFile(file, files);
  // The world has the first file's axes, so without that one the view may be anywhere.
  if (file.root === 0) navigator.present(workspace.boxToFrame([], true));
  else if (settings) navigator.frame(workspace.boxToFrame([], true));
}
