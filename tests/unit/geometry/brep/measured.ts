import { enclosedSolid } from '../../../../src/geometry/mass/mass-properties';
import { findTopology } from '../../../../src/geometry/mesh/topology';
import { describeFeature } from '../../../../src/model/spatial/feature-queries';
import { featureCount } from '../../../../src/model/shape/features';
import { describePart } from '../../../../src/model/facts/part-info';
import { read } from '../../../support/models';
import { stepOf } from '../../../support/step';

/** Opens a file of the one body that `write` gives, and measures it in millimetres. */
export async function measured(write) {
  const model = await read(
    stepOf((step) => step.product('Part', [write(step)])),
    {},
    'part.step',
  );
  const { area, volume, centroid, accuracy } = describePart(model, 1);
  const [{ mesh, box, features }] = model.definitions;
  const { openEdges, flippedEdges } = findTopology(mesh.positions, mesh.triangles, 0);
  const faces = Array.from({ length: features ? featureCount(features.face) : 0 }, (_, index) =>
    describeFeature(model, { part: 1, kind: 'face', index }),
  );
  return {
    accuracy,
    warnings: model.warnings,
    cracks: openEdges + flippedEdges,
    area: area * 1e6,
    volume: volume === null ? null : volume * 1e9,
    centroid: centroid?.map((value) => value * 1e3),
    meshVolume: enclosedSolid(mesh.positions, mesh.triangles).signedVolume * 1e9,
    size: box.max.map((value, axis) => (value - box.min[axis]) * 1e3),
    exactFaces: faces.filter(({ type }) => type !== 'meshed').length,
    triangles: mesh.triangles.length / 3,
  };
}

/** Closed, facing out, meshed by our own code, and with these figures to within a `share` of them. */
export function expectSolid(found, { area, volume }, share = 1e-4) {
  expect(found).toMatchObject({ accuracy: 'exact', cracks: 0, warnings: [] });
  expect(Math.abs(found.area / area - 1)).toBeLessThan(share);
  expect(Math.abs(found.volume / volume - 1)).toBeLessThan(share);
  expect(Math.abs(found.meshVolume / volume - 1)).toBeLessThan(0.03);
}

/** Rewrites the first record that matches. */
export function edit(step, pattern, replacement) {
  const at = step.records.findIndex((record) => pattern.test(record));
  step.records[at] = step.records[at].replace(pattern, replacement);
}
