import type { OcctMesh, OcctNode } from 'occt-import-js';
import { IDENTITY } from '../../geometry/affine';
import { MESH_QUALITY } from '../../geometry/brep/quality';
import type { Definition } from '../../model/definition';
import { NONE } from '../../model/model';
import type { PartRow } from '../../model/model-builder';
import { toPropertyText } from '../../model/properties';
import { meshedBody } from '../cad/meshed-body';
import { facesOf, OCCT_METRES, runOcct } from '../cad/occt';
import { Palette } from '../cad/palette';
import type { Reader } from '../format';
import { ImportError } from '../import-error';
import { checkedPartTable } from '../part-table';
import { readGlobalSection } from './global-section';

/** Figures come from the mesh here, so it is finer than our own need be. */
const IGES_QUALITY = { angularDeflection: MESH_QUALITY.angle * 0.8 };

export const igesReader: Reader = {
  references: () => Promise.resolve([]),

  async read(bytes, context) {
    const { text, unit, facts } = readGlobalSection(bytes);
    const result = await runOcct('ReadIgesFile', text, IGES_QUALITY, context);
    const palette = new Palette();
    const definitions: Definition[] = [];
    const warnings: string[] = [];
    const rows: PartRow[] = [
      {
        kind: 'file',
        name: context.fileName,
        parent: NONE,
        placement: IDENTITY,
        properties: toPropertyText({ Unit: unit, ...facts }, ''),
      },
    ];

    function addPart(mesh: OcctMesh, fallbackName: string, parent: number): void {
      const name = mesh.name.trim() || fallbackName || `Part ${definitions.length + 1}`;
      const faces = facesOf(mesh).map((face, at) => {
        const color = mesh.brep_faces[at].color ?? mesh.color;
        return { ...face, material: color ? palette.numberOf([color[0], color[1], color[2], 1]) : 0 };
      });
      const lost = faces.filter(({ triangles }) => triangles.length === 0).length;
      if (lost > 0)
        warnings.push(
          `${context.fileName}: “${name}” lacks ${lost} of its ${faces.length} faces, which could not be meshed.`,
        );
      const body = meshedBody(faces, OCCT_METRES, 'approximate');
      if (body)
        rows.push({
          kind: 'part',
          name,
          parent,
          placement: IDENTITY,
          isIncomplete: lost > 0,
          definition: definitions.push(body) - 1,
        });
    }

    function addNode({ name, meshes, children }: OcctNode, parent: number): void {
      const isGroup = name.trim() !== '' && (children.length > 0 || meshes.length > 1);
      const self = isGroup
        ? rows.push({ kind: 'assembly', name: name.trim(), parent, placement: IDENTITY }) - 1
        : parent;
      for (const mesh of meshes) addPart(result!.meshes[mesh], isGroup ? '' : name.trim(), self);
      for (const child of children) addNode(child, self);
    }

    if (result) addNode(result.root, 0);
    if (definitions.length === 0)
      throw new ImportError('unsupported', 'It holds no surfaces that can be read.');
    const { materials } = palette;
    return {
      parts: checkedPartTable(rows, definitions),
      definitions,
      materials,
      images: [],
      sourceUnit: unit,
      upAxis: 'z',
      warnings,
    };
  },
};
