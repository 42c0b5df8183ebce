import { INHERITED } from '../../cad/body-builder';
import type { Value } from '../part21/parser';
import type { StepFile } from '../part21/step-file';
import { asList, asNumber, asText } from '../part21/values';
import type { BodyPlan, ShellPlan } from '../shape/body';
import type { ContextUnits } from '../shape/units';
import type { Styles } from './styles';

/** One solid or sheet of a file. It is meshed once, however many parts or places it is in. */
export interface Body {
  readonly file: StepFile;
  readonly name: string;
  readonly plan: BodyPlan;
  /** Its own colour, for faces that have none. */
  readonly material: number | undefined;
}

const SOLIDS = ['MANIFOLD_SOLID_BREP', 'BREP_WITH_VOIDS', 'FACETED_BREP'];
const SHEETS = ['SHELL_BASED_SURFACE_MODEL', 'FACE_BASED_SURFACE_MODEL'];
const TESSELLATED_SHELL = /^TESSELLATED_(SOLID|SHELL)$/;
const TRIANGLES = /^(COMPLEX_)?TRIANGULATED_(FACE|SURFACE_SET)$/;
/** Solids that are given by construction and not by their faces. */
const PROCEDURAL = /^(CSG_SOLID|SOLID_REPLICA|(EXTRUDED|REVOLVED|SWEPT)_\w+_SOLID|BLOCK|SPHERE|RIGHT_\w+)$/;
const BOUNDED_SURFACE = /CURVE_BOUNDED_SURFACE|TRIMMED_SURFACE|B_SPLINE_SURFACE/;

/** The body that an item of a shape representation is, or null if it is something else, such as a datum. */
export function readBody(
  file: StepFile,
  id: number,
  representation: Value,
  context: number,
  units: ContextUnits,
  styles: Styles,
): Body | null {
  const type = file.typeOf(id);
  const shellOf = (shell: Value, faces: readonly Value[], isVoid: boolean): ShellPlan => ({
    faces: faces.map(asNumber),
    materials: faces.map((face) => styles.of(face, shell) ?? INHERITED),
    isVoid,
  });
  const readShell = (shell: Value, isVoid = false): ShellPlan => {
    const inner = file.typeOf(shell).startsWith('ORIENTED') ? file.args(shell)[2] : shell;
    return shellOf(inner, [...new Set(asList(file.args(inner)[1]))], isVoid);
  };
  const body = (kind: BodyPlan['kind'], isSolid: boolean, shells: ShellPlan[]): Body => ({
    file,
    name: asText(file.args(id, 'REPRESENTATION_ITEM')[0]),
    plan: { id, kind, shells, isSolid, context, metres: units.metres, radians: units.radians },
    material: styles.of(id, representation),
  });

  if (SOLIDS.some((solid) => file.is(id, solid))) {
    const isComplex = type.includes(' ');
    const outer = file.args(id, 'MANIFOLD_SOLID_BREP')[isComplex ? 0 : 1];
    const voids = file.is(id, 'BREP_WITH_VOIDS') ? asList(file.args(id, 'BREP_WITH_VOIDS').at(-1)) : [];
    return body('brep', true, [readShell(outer), ...voids.map((shell) => readShell(shell, true))]);
  }
  if (SHEETS.includes(type))
    return body(
      'brep',
      false,
      asList(file.args(id)[1]).map((shell) => readShell(shell)),
    );
  if (type === 'OPEN_SHELL' || type === 'CLOSED_SHELL') return body('brep', false, [readShell(id)]);
  if (type === 'ADVANCED_FACE' || type === 'FACE_SURFACE')
    return body('brep', false, [shellOf(null, [id], false)]);
  if (TESSELLATED_SHELL.test(type)) {
    const faces = asList(file.args(id)[1]).filter(
      (item) => !file.has(item) || TRIANGLES.test(file.typeOf(item)),
    );
    return body('tessellated', type === 'TESSELLATED_SOLID', [shellOf(null, faces, false)]);
  }
  if (TRIANGLES.test(type)) return body('tessellated', false, [shellOf(null, [id], false)]);
  const isSurfaceSet =
    type === 'GEOMETRIC_SET' &&
    file.referencesOf(id).some((item) => file.has(item) && BOUNDED_SURFACE.test(file.typeOf(item)));
  return isSurfaceSet || PROCEDURAL.test(type) ? body('foreign', false, []) : null;
}
