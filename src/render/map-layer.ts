import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import type { SurfaceMap } from '../model/state/blend';
import { releaseBuffer, uploadBuffer } from './buffers';
import { placementRecord } from './gpu-records';
import type { DrawState, Painter } from './painter';
import { MAP_VERTEX_WGSL, mapShader } from './shaders/surface-map';

function cornersOf({ positions, distances, largest }: SurfaceMap): Float32Array {
  const corners = new Float32Array(distances.length * 4);
  for (let at = 0; at < distances.length; at++) {
    for (let axis = 0; axis < 3; axis++) corners[at * 4 + axis] = positions[at * 3 + axis];
    corners[at * 4 + 3] = largest > 0 ? distances[at] / largest : 0;
  }
  return corners;
}

/** Surface maps on the GPU. */
export class MapLayer {
  readonly #stored = new Map<SurfaceMap, Record<string, DataBuffer>>();

  constructor(private readonly painter: Painter) {}

  set(maps: readonly SurfaceMap[]): void {
    const { engine } = this.painter;
    for (const [map, buffers] of this.#stored) {
      if (maps.includes(map)) continue;
      for (const buffer of Object.values(buffers)) releaseBuffer(engine, buffer);
      this.#stored.delete(map);
    }
    for (const map of maps) {
      if (this.#stored.has(map) || map.triangles.length === 0) continue;
      this.#stored.set(map, {
        parts: uploadBuffer(engine, 'parts', placementRecord(map.placement)),
        offsets: uploadBuffer(engine, 'offsets', new Float32Array(4)),
        corners: uploadBuffer(engine, 'corners', cornersOf(map)),
        triangles: uploadBuffer(engine, 'triangles', map.triangles),
      });
    }
  }

  /** Draws those that have a role. If the state blends, they are ghosts. */
  draw(role: number, state: DrawState): void {
    const isGhost = state.blend ?? false;
    const program = {
      key: `surface map ${isGhost}`,
      sources: () => ({ vertexSource: MAP_VERTEX_WGSL, fragmentSource: mapShader(isGhost) }),
    };
    for (const [map, buffers] of this.#stored)
      if (map.role & role) this.painter.draw({ program, state, vertices: map.triangles.length, buffers });
  }
}
