import type { Property } from '../../../model/properties';
import type { Value } from '../../step/part21/parser';
import type { StepFile } from '../../step/part21/step-file';
import { materialUses, type MaterialUse } from '../file/materials';
import { asLabel } from '../file/values';
import type { UnitSymbols } from './unit-symbols';
import { valueText } from './value-text';

/** A reference may lie within others, up to its classification system. */
const DEEPEST_CLASSIFICATION = 16;

const joined = (labels: readonly string[], separator: string): string =>
  [...new Set(labels)].filter(Boolean).join(separator);

function nameOf(file: StepFile, { material }: MaterialUse): string {
  return file.has(material) ? asLabel(file.args(material)[0]) : '';
}

/** The materials' names in one property; none if they have no names. */
export function materialNames(file: StepFile, uses: readonly MaterialUse[]): Property[] {
  const names = joined(
    uses.map((use) => nameOf(file, use)),
    ', ',
  );
  return names ? [['Material', names]] : [];
}

/** The materials' names in one property, and each layer, profile or constituent in one of its own. */
export function materialProperties(file: StepFile, id: number, symbols: UnitSymbols): Property[] {
  const uses = materialUses(file, id);
  const names = uses.map((use) => nameOf(file, use));
  const pieces = uses.flatMap(({ role, name = '', thickness }, at): Property[] => {
    const size = valueText(thickness, symbols, 'IFCLENGTHMEASURE');
    return role ? [[`Materials.${role} ${at + 1}`, joined([name, names[at], size], ', '), 'Materials']] : [];
  });
  return [...materialNames(file, uses), ...pieces];
}

export function classificationProperty(file: StepFile, id: number): Property {
  const [, code, name, source] = file.args(id);
  let system: Value = source;
  for (
    let depth = 0;
    depth < DEEPEST_CLASSIFICATION && file.is(system, 'IFCCLASSIFICATIONREFERENCE');
    depth++
  )
    system = file.args(system)[3];
  const systemName = (file.has(system) && asLabel(file.args(system)[3])) || 'Reference';
  return [`Classification.${systemName}`, joined([code, name].map(asLabel), ' '), 'Classification'];
}

export function documentProperty(file: StepFile, id: number): Property {
  const args = file.args(id).map(asLabel);
  const [name, location] =
    file.typeOf(id) === 'IFCDOCUMENTREFERENCE'
      ? [args[2] || args[1], args[0]]
      : [args[1], args[3] || args[0]];
  return [`Documents.${name || 'Document'}`, location, 'Documents'];
}
