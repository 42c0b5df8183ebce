import { INHERITED } from '../../cad/body-builder';
import { meshBody } from '../../step/shape/mesh-body';
import type { IfcFile } from '../file/ifc-file';
import { asReferences } from '../file/values';
import { AsStep } from './as-step';
import { emptyFacets, Unsupported, type Facets } from './facets';
import type { Styles } from './styles';

/** Meshes shells of curved faces with the STEP reader's tessellator. Any after the first of a solid is a cavity. */
export function meshCurvedShells(
  { file, units }: IfcFile,
  styles: Styles,
  shells: readonly number[],
  isSolid: boolean,
): Facets {
  const { definition, failures } = meshBody(new AsStep(file), {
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
  // web-ifc does not say which faces it leaves out, so it gets only the bodies with entities that we lack.
  if (failures.some(({ reason }) => reason.includes('of a kind that is not read'))) throw new Unsupported();
  const fault = failures[0]?.reason;
  if (!definition) return emptyFacets(fault);
  const { mesh, shift } = definition;
  return {
    ...emptyFacets(fault),
    points: Array.from(mesh.positions, (value, at) => value + shift[at % 3]),
    triangles: Array.from(mesh.triangles),
    materials: mesh.groups.flatMap(({ count, material }) => new Array<number>(count).fill(material)),
  };
}
