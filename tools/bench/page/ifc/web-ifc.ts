import {
  BufferAttribute,
  BufferGeometry,
  Mesh,
  MeshStandardMaterial,
  Raycaster,
  Vector2,
  type BatchedMesh,
} from 'three';
import {
  IfcAPI,
  IFCOPENINGELEMENT,
  IFCOPENINGSTANDARDCASE,
  IFCELEMENT,
  IFCSITE,
  LogLevel,
  type PlacedGeometry,
} from 'web-ifc';
import wasmUrl from 'web-ifc/web-ifc.wasm?url';
import { STILL_AZIMUTH, viewOfWhole } from '../../view';
import { batchParts } from '../viewers/three-batch';
import { boundsOf } from '../viewers/three-camera';
import { createThreeStage } from '../viewers/three-stage';
import type { IfcViewer } from './viewer';

const ELEMENTS_A_SLICE = 20;
/** It draws what it has after meshing for this long, as Partscope does, and then only at the end. */
const FIRST_FRAME_MS = 60;
const VERTEX_SIZE = 6;

/** web-ifc streams meshes, each distinct geometry is kept once, and three.js draws them as one `BatchedMesh`. */
export async function startWebIfc(): Promise<IfcViewer> {
  const { scene, camera, draw } = createThreeStage();
  const api = new IfcAPI();
  await api.Init(() => wasmUrl, true);
  api.SetLogLevel(LogLevel.LOG_LEVEL_OFF);
  const parts: Mesh[] = [];
  const geometries = new Map<number, BufferGeometry>();
  const materials = new Map<string, MeshStandardMaterial>();
  let batch: BatchedMesh | undefined;

  function addPart(
    model: number,
    { geometryExpressID: id, color, flatTransformation }: PlacedGeometry,
  ): void {
    if (!geometries.has(id)) geometries.set(id, readGeometry(api, model, id));
    const key = [color.x, color.y, color.z].join();
    if (!materials.has(key)) {
      materials.set(key, new MeshStandardMaterial());
      materials.get(key)!.color.setRGB(color.x, color.y, color.z);
    }
    const part = new Mesh(geometries.get(id), materials.get(key));
    part.matrixWorld.fromArray(flatTransformation);
    parts.push(part);
  }

  async function show(): Promise<void> {
    batch?.removeFromParent();
    scene.add((batch = batchParts(parts)));
    batch.computeBoundingBox();
    await draw(viewOfWhole(boundsOf(batch.boundingBox!), STILL_AZIMUTH));
  }

  return {
    async open(file, onDrawn) {
      const model = api.OpenModel(new Uint8Array(await file.arrayBuffer()), { COORDINATE_TO_ORIGIN: true });
      const idsOf = (type: number): number[] => [...api.GetLineIDsWithType(model, type, true)];
      const openings = new Set([IFCOPENINGELEMENT, IFCOPENINGSTANDARDCASE].flatMap(idsOf));
      const ids = [IFCSITE, IFCELEMENT].flatMap(idsOf).filter((id) => !openings.has(id));
      const start = performance.now();
      for (let done = 0; done < ids.length;) {
        const slice = ids.slice(done, batch ? ids.length : done + ELEMENTS_A_SLICE);
        api.StreamMeshes(model, slice, ({ geometries: placed }) => {
          for (let at = 0; at < placed.size(); at++) addPart(model, placed.get(at));
        });
        done += slice.length;
        const elapsed = performance.now() - start;
        // An early frame would only delay a model that is nearly there.
        const isEarly = elapsed > FIRST_FRAME_MS && done < ids.length / 2;
        if (!batch && isEarly && parts.length > 0) await show().then(onDrawn);
      }
      await show().then(onDrawn);
      const raycaster = new Raycaster();
      raycaster.setFromCamera(new Vector2(), camera);
      raycaster.intersectObject(batch!);
    },
    triangles: () => parts.reduce((sum, part) => sum + part.geometry.index!.count / 3, 0),
    clear() {
      batch?.removeFromParent();
      [batch, parts.length] = [undefined, 0];
      geometries.clear();
    },
  };
}

function readGeometry(api: IfcAPI, model: number, id: number): BufferGeometry {
  const source = api.GetGeometry(model, id);
  const vertices = api.GetVertexArray(source.GetVertexData(), source.GetVertexDataSize());
  const indices = api.GetIndexArray(source.GetIndexData(), source.GetIndexDataSize());
  source.delete();
  const [positions, normals] = [new Float32Array(vertices.length / 2), new Float32Array(vertices.length / 2)];
  for (let at = 0; at < positions.length; at++) {
    const from = Math.floor(at / 3) * VERTEX_SIZE + (at % 3);
    positions[at] = vertices[from];
    normals[at] = vertices[from + 3];
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setIndex(new BufferAttribute(indices, 1));
}
