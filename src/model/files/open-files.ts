import { IDENTITY, inverse, multiply, type Affine } from '../../geometry/affine';
import { merging } from './merge';
import type { Model } from '../model';
import { EMPTY_MODEL } from '../model-builder';
import type { Steps } from '../steps';
import { transforming } from './transform';
import { LENGTH_UNITS, lengthUnitName, metresIn, type LengthUnit } from '../units';

export type UpAxis = Model['upAxis'];

/** A file as it was read, and what the user has said of it. */
export interface OpenFile {
  readonly source: Model;
  /** What its numbers really are in; null to believe the file. */
  readonly unit: LengthUnit | null;
  readonly upAxis: UpAxis;
}

export interface PlacedFile extends OpenFile {
  /** Its row in the tree. */
  readonly root: number;
  /** From its own axes to the world's, both in metres. */
  readonly toWorld: Affine;
}

/** By the up axis that is wanted: the quarter turn that keeps the front in front. */
const TURN_UP_TO: Record<UpAxis, Affine> = {
  z: [1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0],
  y: [1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0],
};

export function asRead(source: Model): OpenFile {
  return { source, unit: null, upAxis: source.upAxis };
}

/**
 * The world has the first file's axes. Another file is turned to have the same way up, unless it and an earlier one
 * are both on the same map, which then says where it lies.
 */
export function placeFiles(files: readonly OpenFile[]): PlacedFile[] {
  const placed: PlacedFile[] = [];
  let root = 0;
  for (const file of files) {
    const map = file.source.mapConversion;
    const anchor =
      map &&
      placed.find(({ source }) => source.mapConversion?.system.toUpperCase() === map.system.toUpperCase());
    const { upAxis } = files[0];
    let toWorld = file.upAxis === upAxis ? IDENTITY : TURN_UP_TO[upAxis];
    if (anchor && file.upAxis === anchor.upAxis) {
      const anchorMap = anchor.source.mapConversion!.toMap;
      const isSame = map.toMap.every((value, at) => value === anchorMap[at]);
      toWorld = isSame ? anchor.toWorld : multiply(anchor.toWorld, multiply(inverse(anchorMap), map.toMap));
    }
    placed.push({ ...file, root, toWorld });
    root += file.source.parts.count;
  }
  return placed;
}

/** The factor on a file's lengths, where its unit is not what it says. */
function scaleOfFile({ source, unit }: OpenFile): number {
  return unit ? LENGTH_UNITS[unit] / metresIn(source.sourceUnit) : 1;
}

/** From a file as it is read to the world. */
export function placementOfFile(file: PlacedFile): Affine {
  const scale = scaleOfFile(file);
  return multiply(file.toWorld, [scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, scale, 0]);
}

/** While one file streams in, the others are not transformed again. */
const transformed = new WeakMap<Model, { readonly key: string; readonly model: Model }>();

function* inWorld(file: PlacedFile): Steps<Model> {
  const { source, toWorld } = file;
  if (toWorld === IDENTITY && scaleOfFile(file) === 1) return source;
  const transform = placementOfFile(file);
  const key = transform.join();
  if (transformed.get(source)?.key !== key)
    transformed.set(source, { key, model: yield* transforming(source, transform) });
  return transformed.get(source)!.model;
}

/** All the files as one model. */
export function* assembling(files: readonly PlacedFile[]): Steps<Model> {
  if (files.length === 0) return EMPTY_MODEL;
  const [{ source, unit, upAxis }] = files;
  const models: Model[] = [];
  for (const file of files) models.push(yield* inWorld(file));
  return {
    ...(yield* merging(models)),
    upAxis,
    sourceUnit: unit ? lengthUnitName(LENGTH_UNITS[unit]) : source.sourceUnit,
  };
}
