import { decodeInstancedShard, GeometryProcessor, type MeshData } from '@ifc-lite/geometry';
import { Renderer } from '@ifc-lite/renderer';
import { VIEWPORT } from '../../protocol';
import { createCanvas, inAnimationFrame } from '../viewers/canvas';
import type { IfcViewer } from './viewer';

const VOIDS = /^Ifc(Space|SpatialZone|Opening)/i;

/** As its documents advise: `processAdaptive` chooses its own workers, and its own WebGPU renderer draws. */
export async function startIfcLite(): Promise<IfcViewer> {
  const renderer = new Renderer(createCanvas());
  const processor = new GeometryProcessor();
  await Promise.all([renderer.init(), processor.init()]);
  const device = renderer.getGPUDevice()!;
  let waiting: MeshData[] = [];
  let triangles = 0;

  async function show(): Promise<void> {
    if (waiting.length > 0) renderer.addMeshes(waiting);
    waiting = [];
    renderer.fitToView();
    await inAnimationFrame(() => renderer.render());
    await device.queue.onSubmittedWorkDone();
  }
  await show();

  return {
    async open(file, onDrawn) {
      // Its first batch is drawn, and the rest at the end: every frame between would only cost it time.
      let firstFrame: Promise<void> | undefined;
      for await (const event of processor.processAdaptive(new Uint8Array(await file.arrayBuffer()))) {
        if (event.type !== 'batch') continue;
        for (const mesh of event.meshes) {
          // Class 2 is a type's own shape, which its documents say not to draw.
          if (VOIDS.test(mesh.ifcType ?? '') || mesh.geometryClass === 2) continue;
          waiting.push(mesh);
          triangles += mesh.indices.length / 3;
        }
        for (const shard of (event.instancedShards ?? []).map(decodeInstancedShard)) {
          renderer.getScene().addInstancedShard(device, shard);
          for (const { templateIndex } of shard.instances)
            triangles += shard.templates[templateIndex].indices.length / 3;
        }
        if (triangles > 0) firstFrame ??= show().then(onDrawn);
      }
      await firstFrame;
      await show();
      await renderer.pick(VIEWPORT.width / 2, VIEWPORT.height / 2);
    },
    triangles: () => triangles,
    clear() {
      renderer.getScene().clear();
      triangles = 0;
    },
  };
}
