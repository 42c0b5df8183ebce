import { IDENTITY } from '../geometry/affine';
import { ORIGIN } from '../geometry/vec3';
import { createDefinition } from '../model/definition';
import { PLAIN_MATERIAL } from '../model/material';
import type { Mesh } from '../model/mesh';
import { NONE } from '../model/model';
import { buildPartTable, EMPTY_MODEL } from '../model/model-builder';
import { asRead } from '../model/files/open-files';
import { Workspace } from '../model/workspace';

/**
 * A solid and an open mesh, drawn and wiped off again while nothing is open. The GPU then builds its pipelines while the first
 * file is being chosen or read, and not after.
 */
export function rehearsalWorkspace(): Workspace {
  const triangle = { kind: 'triangles', first: 0, count: 1, material: 0 } as const;
  const mesh: Mesh = {
    positions: new Float32Array([0, 0, 0, 1e-6, 0, 0]),
    normals: new Uint32Array(2),
    triangles: new Uint32Array(6),
    lines: new Uint32Array(2),
    points: new Uint32Array(0),
    paint: null,
    groups: [triangle, { ...triangle, first: 1, material: 1 }, { ...triangle, kind: 'lines' }],
  };
  const measured = { edges: new Uint32Array(2), area: 0 };
  const definitions = [
    createDefinition({ name: '', mesh }, { ...measured, solid: { whyNot: '' } }),
    createDefinition(
      { name: '', mesh: { ...mesh, groups: [triangle] } },
      { ...measured, solid: { signedVolume: 1, centroid: ORIGIN } },
    ),
  ];
  const parts = buildPartTable(
    definitions.map((_, definition) => ({
      kind: 'part',
      name: '',
      parent: NONE,
      placement: IDENTITY,
      definition,
    })),
    definitions,
  );
  // Nearly every building has glass.
  const materials = [PLAIN_MATERIAL, { ...PLAIN_MATERIAL, alphaMode: 'blend' } as const];
  const workspace = new Workspace();
  workspace.replace([asRead({ ...EMPTY_MODEL, parts, definitions, materials })]);
  return workspace;
}
