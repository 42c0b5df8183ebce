import type { Body } from '../../geometry/proximity/bodies';
import { elementIndex } from '../definition';
import { definitionOf, NONE, placementOf, type Model } from '../model';
import { boundsOfAll, measuredUnder } from '../tree';
import { solidOf } from './cut-solids';

/** The solids and surfaces in and under some parts, for the queries of `geometry/proximity`. A mesh's id is its row. */
export function bodiesUnder(model: Model, ids: readonly number[]): Body[] {
  const bySolid = new Map<number, number[]>();
  for (const row of measuredUnder(model, ids)) {
    if (definitionOf(model, row)!.mesh.triangles.length === 0) continue;
    const solid = solidOf(model, row);
    const key = solid === NONE ? row : solid;
    bySolid.set(key, [...(bySolid.get(key) ?? []), row]);
  }
  return [...bySolid.values()].map((rows) => ({
    box: boundsOfAll(model, rows),
    isSolid: solidOf(model, rows[0]) !== NONE,
    meshes: rows.map((id) => {
      const definition = definitionOf(model, id)!;
      const { positions, triangles } = definition.mesh;
      return {
        id,
        positions,
        triangles,
        placement: placementOf(model, id),
        bvh: () => elementIndex(definition, 'triangles'),
      };
    }),
  }));
}
