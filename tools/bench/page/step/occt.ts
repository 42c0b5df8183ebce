import { wrap } from 'comlink';
import { Box3, BufferAttribute, BufferGeometry, Color, Mesh, MeshLambertMaterial } from 'three';
import type { Bounds } from '../../protocol';
import type { OcctSettings } from '../../step/protocol';
import { diagonalOf, STILL_AZIMUTH, viewOfWhole } from '../../view';
import { boundsOf } from '../viewers/three-camera';
import { buildRayPicker } from '../viewers/three-picker';
import { createThreeStage } from '../viewers/three-stage';
import type { OcctWorker, PackedMesh } from './occt.worker';
import type { StepViewer } from './viewer';

const METRES_PER_MM = 0.001;

/** As browser viewers do it: occt-import-js reads the whole file in a worker, and three.js draws its meshes. */
export async function startOcct(settings: OcctSettings): Promise<StepViewer> {
  const { scene, draw } = createThreeStage();
  const worker = wrap<OcctWorker>(
    new Worker(new URL('./occt.worker.ts', import.meta.url), { type: 'module' }),
  );
  await worker.start(settings);
  let parts: Mesh[] = [];

  const bounds = (): Bounds => boundsOf(new Box3().setFromObject(scene));

  return {
    async open(file, onTree) {
      const meshes = await worker.read(file);
      onTree();
      parts = meshes.map(toMesh);
      for (const part of parts) scene.add(part);
      buildRayPicker(parts);
      await draw(viewOfWhole(bounds(), STILL_AZIMUTH));
    },
    figures: () => ({
      parts: parts.length,
      triangles: parts.reduce((sum, part) => sum + part.geometry.index!.count / 3, 0),
      diagonal: diagonalOf(bounds()) * METRES_PER_MM,
      volume: null,
    }),
  };
}

function toMesh({ color, positions, normals, indices }: PackedMesh): Mesh {
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(indices, 1));
  if (normals.length > 0) geometry.setAttribute('normal', new BufferAttribute(normals, 3));
  else geometry.computeVertexNormals();
  return new Mesh(
    geometry,
    new MeshLambertMaterial({ color: color ? new Color().fromArray(color) : 'silver' }),
  );
}
