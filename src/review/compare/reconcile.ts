import { boxOfPoints, diagonal, isEmpty, type Box } from '../../geometry/box';
import { distance } from '../../geometry/vec3';
import { asRead, placeFiles, placementOfFile, type OpenFile } from '../../model/files/open-files';
import { boundsOf, type Model } from '../../model/model';

/** A factor of ten could be an edit, so centimetres are never guessed. */
const GUESSED_UNITS = ['in', 'm', 'ft'] as const;
/** Another reading must bring the boxes within this share of their size, and this many times nearer than they were. */
const [NEAR_ENOUGH, NEARER] = [0.25, 4];

function boxesOf(files: readonly OpenFile[]): Box[] {
  return placeFiles(files).map((file) => {
    const { min, max } = boundsOf(file.source, 0);
    return boxOfPoints(Float64Array.of(...min, ...max), placementOfFile(file));
  });
}

function misfitOf(files: readonly OpenFile[]): number {
  const [a, b] = boxesOf(files);
  return Math.max(distance(a.min, b.min), distance(a.max, b.max)) / Math.max(diagonal(a), diagonal(b));
}

type Readings = [OpenFile, OpenFile];

/** The usual way to read two files, unless another plainly lays them on each other. */
function bestFitting(usual: Readings, others: readonly Readings[]): Readings {
  if (usual.some(({ source }) => isEmpty(boundsOf(source, 0)))) return usual;
  let [best, least] = [usual, Math.min(NEAR_ENOUGH, misfitOf(usual) / NEARER)];
  for (const files of others) {
    const misfit = misfitOf(files);
    if (misfit < least - 1e-6) [best, least] = [files, misfit];
  }
  return best;
}

/** STL, OBJ and PLY state no unit. */
function inAnyUnit(file: OpenFile): OpenFile[] {
  const units = file.source.sourceUnit === null ? [null, ...GUESSED_UNITS] : [file.unit];
  return units.map((unit) => ({ ...file, unit }));
}

/** A converter may or may not turn a model to another format's up axis. */
function readingsBeside(first: OpenFile, second: OpenFile): Readings[] {
  return [second.upAxis, first.upAxis].flatMap((upAxis) =>
    inAnyUnit({ ...second, upAxis }).map((reading): Readings => [first, reading]),
  );
}

/** How to read two revisions so that they lie on each other. */
export function reconcile(old: Model, next: Model): Readings {
  const [first, second] = [asRead(old), asRead(next)];
  const readings = inAnyUnit(first).flatMap((reading) => readingsBeside(reading, second));
  return bestFitting(
    [first, second],
    readings.filter((files) => files.some(({ unit }) => unit === null)),
  );
}

/** How to read a revision so that it lies on one that is already open. */
export function fitTo(open: OpenFile, other: OpenFile): OpenFile {
  return bestFitting([open, other], readingsBeside(open, other))[1];
}

/** What could not be read of a file, which may then seem to have been removed, and where it was not read as usual. */
export function notesOn({ source, unit, upAxis }: OpenFile): string[] {
  const [name] = source.parts.name;
  return [
    ...source.warnings,
    ...(unit ? [`${name} is read with “${unit}” as its unit, which fits the other file.`] : []),
    ...(upAxis === source.upAxis
      ? []
      : [`${name} is read with ${upAxis.toUpperCase()} up, which fits the other file.`]),
  ];
}
