import type { Value } from '../../step/part21/parser';
import type { StepFile } from '../../step/part21/step-file';
import { asLabel, asReferences, numberOr } from './values';

/** One material of an element, and what it is there for. */
export interface MaterialUse {
  /** An IfcMaterial; null for a layer of air. */
  readonly material: Value;
  readonly role?: 'Layer' | 'Profile' | 'Constituent';
  readonly name?: string;
  /** Of a layer, in the file's unit. */
  readonly thickness?: number;
}

/** Per kind of collection, the attribute that holds its members. */
const MEMBERS: Partial<Record<string, number>> = {
  IFCMATERIALLIST: 0,
  IFCMATERIALLAYERSETUSAGE: 0,
  IFCMATERIALLAYERSET: 0,
  IFCMATERIALPROFILESETUSAGE: 0,
  IFCMATERIALPROFILESETUSAGETAPERING: 0,
  IFCMATERIALPROFILESET: 2,
  IFCMATERIALCONSTITUENTSET: 2,
};
/** A usage holds a set, which holds layers. */
const DEEPEST = 2;

/** Flattens whatever an IfcRelAssociatesMaterial leads to. */
export function materialUses(file: StepFile, id: number, depth = 0): MaterialUse[] {
  const [type, args] = [file.typeOf(id), file.args(id)];
  const members = MEMBERS[type];
  if (members !== undefined && depth < DEEPEST)
    return asReferences(args[members]).flatMap((member) => materialUses(file, member, depth + 1));
  if (type === 'IFCMATERIAL') return [{ material: id }];
  if (/^IFCMATERIALLAYER(WITHOFFSETS)?$/.test(type))
    return [{ material: args[0], role: 'Layer', name: asLabel(args[3]), thickness: numberOr(args[1], 0) }];
  const role = type === 'IFCMATERIALCONSTITUENT' ? 'Constituent' : 'Profile';
  return [{ material: args[2], role, name: asLabel(args[0]) }];
}
