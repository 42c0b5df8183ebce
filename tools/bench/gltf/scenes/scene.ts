import {
  getBounds,
  NodeIO,
  Primitive,
  VertexLayout,
  type bbox,
  type Document,
  type Mesh,
  type Node,
} from '@gltf-transform/core';

export interface SceneSummary {
  readonly name: string;
  readonly parts: number;
  readonly definitions: number;
  /** Every placement of a definition counts. */
  readonly triangles: number;
}

export interface BenchScene {
  readonly summary: SceneSummary;
  readonly bounds: bbox;
  readonly glb: Uint8Array;
}

const io = new NodeIO().setVertexLayout(VertexLayout.SEPARATE);

/** Refuses a file that requires an extension, such as Draco: the peers would fetch its decoder from a CDN. */
export async function readModel(path: string): Promise<Document> {
  return io.read(path);
}

/** Turns a generated or read model into the one GLB that every viewer opens. */
export async function prepareScene(name: string, document: Document): Promise<BenchScene> {
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes().at(0);
  const parts: Node[] = [];
  const placedMeshes: Mesh[] = [];
  scene?.traverse((node) => {
    const mesh = node.getMesh();
    if (!mesh) return;
    parts.push(node);
    placedMeshes.push(mesh);
  });
  if (!scene || parts.length === 0) throw new Error(`${name} has no parts to draw.`);
  giveUniqueNames(parts);

  const summary: SceneSummary = {
    name,
    parts: parts.length,
    definitions: new Set(placedMeshes).size,
    triangles: placedMeshes
      .flatMap((mesh) => mesh.listPrimitives())
      .reduce((sum, primitive) => sum + triangleCount(primitive), 0),
  };
  return { summary, bounds: getBounds(scene), glb: await io.writeBinary(document) };
}

/** Picks are compared by name, and each viewer has its own way to fill in a missing or repeated one. */
function giveUniqueNames(parts: readonly Node[]): void {
  const taken = new Set<string>();
  parts.forEach((part, index) => {
    const name = part.getName();
    if (!name || taken.has(name)) part.setName(`${name || 'part'}#${index}`);
    taken.add(part.getName());
  });
}

function triangleCount(primitive: Primitive): number {
  const corners = (primitive.getIndices() ?? primitive.getAttribute('POSITION'))?.getCount() ?? 0;
  switch (primitive.getMode()) {
    case Primitive.Mode.TRIANGLES:
      return corners / 3;
    case Primitive.Mode.TRIANGLE_STRIP:
    case Primitive.Mode.TRIANGLE_FAN:
      return Math.max(corners - 2, 0);
    default:
      return 0;
  }
}
