import { INHERITED } from '../../cad/body-builder';
import type { Value } from '../../step/part21/parser';
import type { Entities, StepFile } from '../../step/part21/step-file';
import { meshBody } from '../../step/shape/mesh-body';
import type { IfcFile } from '../file/ifc-file';
import { asReferences } from '../file/values';
import { emptyFacets, Unsupported, type Facets } from './facets';
import type { Styles } from './styles';

/** The entities that IFC took over from STEP as they were, but for their first attribute, a name. */
// prettier-ignore
const STEP_NAMES = new Map(
  [
    'CARTESIAN_POINT', 'VERTEX_LOOP', 'POLY_LOOP', 'LINE', 'CIRCLE', 'ELLIPSE', 'POLYLINE', 'TRIMMED_CURVE',
    'SURFACE_CURVE', 'SEAM_CURVE', 'INTERSECTION_CURVE', 'B_SPLINE_CURVE_WITH_KNOTS',
    'RATIONAL_B_SPLINE_CURVE_WITH_KNOTS', 'PLANE', 'CYLINDRICAL_SURFACE', 'SPHERICAL_SURFACE', 'TOROIDAL_SURFACE',
    'B_SPLINE_SURFACE_WITH_KNOTS', 'RATIONAL_B_SPLINE_SURFACE_WITH_KNOTS', 'RECTANGULAR_TRIMMED_SURFACE',
  ].map((name) => [`IFC${name.replaceAll('_', '')}`, name]),
);

function asStep(file: StepFile): Entities {
  const typeOf = (id: Value): string => STEP_NAMES.get(file.typeOf(id)) ?? file.typeOf(id);
  const fields = (id: Value): Value[] => ['', ...file.fields(id)];
  return { typeOf, is: (id, type) => file.has(id) && typeOf(id) === type, args: fields, fields };
}

/** Meshes shells of curved faces with the STEP reader's tessellator. Any after the first of a solid is a cavity. */
export function meshCurvedShells(
  { file, units }: IfcFile,
  styles: Styles,
  shells: readonly number[],
  isSolid: boolean,
): Facets {
  const { definition, failures } = meshBody(asStep(file), {
    id: shells[0],
    kind: 'brep',
    shells: shells.map((shell, at) => {
      const faces = asReferences(file.fields(shell)[0]);
      const materials = faces.map((face) => styles.ofItem(face) ?? INHERITED);
      return { faces, materials, isVoid: isSolid && at > 0 };
    }),
    isSolid,
    context: 0,
    metres: 1,
    radians: units.radians,
  });
  if (!definition || failures.length > 0) throw new Unsupported();
  const { mesh, shift } = definition;
  return {
    ...emptyFacets(),
    points: Array.from(mesh.positions, (value, at) => value + shift[at % 3]),
    triangles: Array.from(mesh.triangles),
    materials: mesh.groups.flatMap(({ count, material }) => new Array<number>(count).fill(material)),
  };
}
