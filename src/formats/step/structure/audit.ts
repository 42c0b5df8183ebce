import type { StepFile } from '../part21/step-file';
import { unlessBroken } from '../part21/values';

/** The entities that hold an assembly together. */
const LINKS = [
  'NEXT_ASSEMBLY_USAGE_OCCURRENCE',
  'PRODUCT_DEFINITION_SHAPE',
  'CONTEXT_DEPENDENT_SHAPE_REPRESENTATION',
  'SHAPE_DEFINITION_REPRESENTATION',
];
const SOLIDS = ['MANIFOLD_SOLID_BREP', 'BREP_WITH_VOIDS', 'FACETED_BREP'];

/**
 * Links are followed backward, so a broken one is never met: its part just fails to appear. This looks at them
 * all, and returns what is wrong with the first that is broken.
 */
export function findBrokenLink(file: StepFile): string | undefined {
  for (const id of file.all(...LINKS)) {
    if (file.typeOf(id).includes(' ')) continue;
    const fault = unlessBroken(
      () => {
        file.args(id);
        for (const other of file.referencesOf(id)) file.typeOf(other);
        return '';
      },
      (fault) => fault,
    );
    if (fault) return `a link of its assembly is broken (#${id}: ${fault})`;
  }
  return undefined;
}

/** The solids that no product has led to. */
export function unclaimedSolids(file: StepFile, isClaimed: (id: number) => boolean): number[] {
  return file.all(...SOLIDS).filter((id) => !isClaimed(id));
}
