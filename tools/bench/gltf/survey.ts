import { Primitive, type Node } from '@gltf-transform/core';
import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Raycaster,
  Vector3,
  type Intersection,
} from 'three';
import type { ObjectBVH } from 'three-mesh-bvh';
import { aimCamera, boundsOf, clipPositionOf } from '../page/viewers/three-camera';
import { buildPartTree } from '../page/viewers/three-picker';
import type { Bounds, Pixel, Vec3, View } from '../protocol';
import { diagonalOf } from '../view';

/** A rasteriser rounds corners to a sixteenth of a pixel or finer, and a quantised vertex moves a little too. */
const PIXEL_MARGIN = 0.25;
/** Of the diagonal. Surfaces nearer to each other than this may swap in a depth buffer. */
const DEPTH_MARGIN = 1e-4;
const AXES = [-1, 1].flatMap((sign) => [0, 1, 2].map((axis) => new Vector3().setComponent(axis, sign)));

/** Casts rays through a scene in Node, apart from any viewer, to find what the viewers should see. */
export class Survey {
  readonly bounds: Bounds;
  readonly #meshes: readonly Mesh[];
  readonly #camera = new PerspectiveCamera();
  readonly #raycaster = new Raycaster();
  #tree: ObjectBVH | undefined;

  constructor(parts: readonly Node[]) {
    this.#meshes = meshesOf(parts);
    this.bounds = boundsOf(this.#meshes.reduce((box, mesh) => box.expandByObject(mesh, true), new Box3()));
  }

  /** The name of the part at a pixel. Null if there is none, or if rounding could give another answer. */
  clearPartAt(view: View, [x, y]: Pixel): string | null {
    aimCamera(this.#camera, view);
    const names = [0, 1, 2, 3, 4].map((corner) => {
      const [reach, angle] = [corner === 0 ? 0 : PIXEL_MARGIN, (corner * Math.PI) / 2];
      const pixel: Pixel = [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
      this.#raycaster.setFromCamera(clipPositionOf(pixel), this.#camera);
      return this.#clearPart();
    });
    return new Set(names).size === 1 ? names[0] : null;
  }

  /** Whether a point is outside every solid, with some room around it. */
  isInTheOpen(point: Vec3, room: number): boolean {
    return AXES.every((axis) => {
      this.#raycaster.set(new Vector3(...point), axis);
      const first = this.#hits().at(0);
      return !first || (first.distance > room && this.#isFront(first));
    });
  }

  #clearPart(): string | null {
    const [first, ...behind] = this.#hits();
    if (!first || !this.#isFront(first)) return null;
    const limit = first.distance + DEPTH_MARGIN * diagonalOf(this.bounds);
    const { name } = first.object;
    return behind.some((hit) => hit.distance < limit && hit.object.name !== name) ? null : name;
  }

  /** Nearest first. */
  #hits(): Intersection[] {
    this.#tree ??= buildPartTree(this.#meshes);
    return this.#tree.raycast(this.#raycaster).sort((a, b) => a.distance - b.distance);
  }

  #isFront({ face, object }: Intersection): boolean {
    return face!.normal.clone().transformDirection(object.matrixWorld).dot(this.#raycaster.ray.direction) < 0;
  }
}

function meshesOf(parts: readonly Node[]): Mesh[] {
  const material = new MeshBasicMaterial({ side: DoubleSide });
  const geometries = new Map<Primitive, BufferGeometry>();
  return parts.flatMap((part) =>
    part
      .getMesh()!
      .listPrimitives()
      .filter((primitive) => primitive.getMode() === Primitive.Mode.TRIANGLES)
      .map((primitive) => {
        if (!geometries.has(primitive)) geometries.set(primitive, geometryOf(primitive));
        const mesh = new Mesh(geometries.get(primitive), material);
        mesh.name = part.getName();
        mesh.matrixWorldAutoUpdate = false;
        mesh.matrixWorld.fromArray(part.getWorldMatrix());
        return mesh;
      }),
  );
}

function geometryOf(primitive: Primitive): BufferGeometry {
  const [positions, indices] = [primitive.getAttribute('POSITION'), primitive.getIndices()].map((accessor) =>
    accessor?.getArray(),
  );
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(positions ?? []), 3))
    .setIndex(indices ? new BufferAttribute(new Uint32Array(indices), 1) : null);
}
