import {
  NodeIO,
  Primitive,
  VertexLayout,
  type Document,
  type JSONDocument,
  type Mesh,
  type Node,
} from '@gltf-transform/core';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { createDecoderModule } from 'draco3dgltf';
import { whole } from '../../format';
import type { Bounds } from '../../protocol';
import { Survey } from '../survey';

/** Targets differ by kind. */
export type SceneKind = 'real' | 'dense' | 'other';

export interface SceneSummary {
  readonly name: string;
  readonly parts: number;
  readonly definitions: number;
  /** Every placement of a definition counts. */
  readonly triangles: number;
}

export interface BenchScene {
  readonly summary: SceneSummary;
  readonly bounds: Bounds;
  readonly glb: Uint8Array;
}

export interface PreparedScene extends BenchScene {
  readonly kind: SceneKind;
  readonly survey: Survey;
}

/** glTF's default is one side, but xeokit leaves out back faces only where the file says so. */
class OneSidedIO extends NodeIO {
  override async writeJSON(...args: Parameters<NodeIO['writeJSON']>): Promise<JSONDocument> {
    const written = await super.writeJSON(...args);
    for (const material of written.json.materials ?? []) material.doubleSided ??= false;
    return written;
  }
}

/** Decodes Draco, so that no viewer needs a decoder. Refuses a file that requires any other extension. */
export async function readModel(path: string): Promise<Document> {
  const document = await new NodeIO()
    .registerExtensions([KHRDracoMeshCompression])
    .registerDependencies({ 'draco3d.decoder': await createDecoderModule() })
    .read(path);
  document.disposeExtension(KHRDracoMeshCompression.EXTENSION_NAME);
  return document;
}

/** Turns a generated or read model into the one GLB that every viewer opens. */
export async function prepareScene(
  name: string,
  kind: SceneKind,
  document: Document,
): Promise<PreparedScene> {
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
  if (parts.length === 0) throw new Error(`${name} has no parts to draw.`);
  giveUniqueNames(parts);

  const summary: SceneSummary = {
    name,
    parts: parts.length,
    definitions: new Set(placedMeshes).size,
    triangles: placedMeshes
      .flatMap((mesh) => mesh.listPrimitives())
      .reduce((sum, primitive) => sum + triangleCount(primitive), 0),
  };
  const glb = await new OneSidedIO().setVertexLayout(VertexLayout.SEPARATE).writeBinary(document);
  const survey = new Survey(parts);
  return { summary, bounds: survey.bounds, glb, kind, survey };
}

export function describeScene({ parts, definitions, triangles }: SceneSummary): string {
  return `${whole(parts)} parts, ${whole(definitions)} definitions, ${whole(triangles)} triangles`;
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
