import { boxOfPoints, diagonal, isEmpty, type Box } from '../../geometry/box';
import { distance } from '../../geometry/vec3';
import { boundsOf, type Model } from '../../model/model';
import { asRead, placeFiles, type OpenFile } from '../../model/open-files';
import { LENGTH_UNITS, metresIn } from '../../model/units';

/** A factor of ten could be an edit, so centimetres are never guessed. */
const GUESSED_UNITS = ['in', 'm', 'ft'] as const;
/** Another reading must bring the boxes within this share of their size, and this many times nearer than they were. */
const [NEAR_ENOUGH, NEARER] = [0.25, 4];

function boxesOf(files: readonly OpenFile[]): Box[] {
  return placeFiles(files).map(({ source, unit, toWorld }) => {
    const { min, max } = boundsOf(source, 0);
    const scale = unit ? LENGTH_UNITS[unit] / metresIn(source.sourceUnit) : 1;
    return boxOfPoints(
      Float64Array.from([...min, ...max], (value) => value * scale),
      toWorld,
    );
  });
}

function misfitOf(files: readonly OpenFile[]): number {
  const [a, b] = boxesOf(files);
  return Math.max(distance(a.min, b.min), distance(a.max, b.max)) / Math.max(diagonal(a), diagonal(b));
}

/**
 * How to read two revisions so that they lie on each other. STL, OBJ and PLY state no unit, and a converter may or
 * may not turn a model to another format's up axis. Each is read as usual unless another reading plainly fits.
 */
export function reconcile(old: Model, next: Model): [OpenFile, OpenFile] {
  const usual: [OpenFile, OpenFile] = [asRead(old), asRead(next)];
  if (usual.some(({ source }) => isEmpty(boundsOf(source, 0)))) return usual;
  const unitsFor = ({ sourceUnit }: Model): OpenFile['unit'][] =>
    sourceUnit === null ? [null, ...GUESSED_UNITS] : [null];
  let [best, least] = [usual, Math.min(NEAR_ENOUGH, misfitOf(usual) / NEARER)];
  for (const upAxis of new Set([next.upAxis, old.upAxis]))
    for (const oldUnit of unitsFor(old))
      for (const unit of oldUnit ? [null] : unitsFor(next)) {
        const files: typeof usual = [
          { ...usual[0], unit: oldUnit },
          { source: next, unit, upAxis },
        ];
        const misfit = misfitOf(files);
        if (misfit < least - 1e-6) [best, least] = [files, misfit];
      }
  return best;
}
