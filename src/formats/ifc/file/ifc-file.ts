import type { StepFile } from '../../step/part21/step-file';
import { asList } from '../../step/part21/values';
import { classesOf, schemaNamed, type Classes, type Schema } from './classes';
import { readRelations, type Relations } from './relations';
import { readUnits, type ProjectUnits } from './units';
import { asLabel } from './values';

/** A file's entities, with what it takes to make sense of them. */
export interface IfcFile {
  readonly file: StepFile;
  readonly schema: Schema;
  readonly classes: Classes;
  readonly units: ProjectUnits;
  /** In the unit of length, which is the metre unless the file says otherwise. */
  readonly metres: number;
  readonly relations: Relations;
}

export function asIfcFile(file: StepFile): IfcFile {
  const schema = schemaNamed(asLabel(asList(file.header('FILE_SCHEMA')[0])[0]));
  const units = readUnits(file);
  return {
    file,
    schema,
    classes: classesOf(schema),
    units,
    metres: units.metres ?? 1,
    relations: readRelations(file),
  };
}

/** The material of an occurrence, or else of its type. */
export function materialOf({ relations }: IfcFile, product: number): number | undefined {
  const type = relations.type.get(product)?.[0];
  return (relations.material.get(product) ?? relations.material.get(type ?? product))?.[0];
}
