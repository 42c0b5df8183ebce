import type { IGLTF, INode } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces';
import { compose, IDENTITY, multiply, type Affine } from '../../geometry/affine';
import { NONE, type PartKind } from '../../model/model';
import { PartTableWriter, type PartRow } from '../../model/model-builder';
import { toPropertyText } from '../../model/properties';
import { damaged } from '../import-error';
import type { DataLoader } from './data-loader';
import { extensionOf, nameOf } from './document';
import { ownsHelperMeshes } from './helper-meshes';
import { rootsOf, visitNodes, type Instancing } from './scene-graph';
import type { Shapes } from './shapes';

/** The default scene as rows of the part table, under one row for the file. */
export async function readPartRows(
  json: IGLTF,
  fileName: string,
  shapes: Shapes,
  loader: DataLoader,
): Promise<PartTableWriter> {
  const { count, visits } = visitNodes(json, rootsOf(json));
  const rows = new PartTableWriter(count + 1);
  rows.add({
    kind: 'file',
    name: fileName,
    parent: NONE,
    placement: IDENTITY,
    properties: fileProperties(json),
  });
  const rowOfVisit: number[] = [];
  for (const { node, index, parent: parentVisit, world } of visits) {
    if (node.mesh !== undefined && shapes.find(node) === undefined) await shapes.read(node);
    const definition = node.mesh === undefined ? NONE : shapes.find(node)!;
    const parent = parentVisit === NONE ? 0 : rowOfVisit[parentVisit];
    const properties = toPropertyText(node.extras, 'extras');
    const self = rows.count;
    rowOfVisit.push(self);

    if (definition === NONE) {
      const kind = kindWithoutMesh(json, node);
      rows.add({
        kind,
        name: nameOf(node) || fallbackName(kind, index),
        parent,
        placement: world,
        properties,
      });
      continue;
    }
    const name = nameOf(node) || shapes.definitions[definition].name || fallbackName('part', index);
    // A skin's joints place its mesh, and the node's own transform does not count.
    const placement = node.skin === undefined ? world : IDENTITY;
    const instancing = extensionOf<Instancing>(node, 'EXT_mesh_gpu_instancing');
    if (!instancing && !node.children?.length) {
      rows.add({
        kind: rows.kindOf(parent) === 'part' ? 'helper' : 'part',
        name,
        parent,
        placement,
        definition,
        properties,
      });
      continue;
    }
    // Only leaves have meshes, so that a part can be selected, hidden and measured without its children.
    rows.add({ kind: 'assembly', name, parent, placement: world, properties });
    const part = (name: string, placement: Affine): PartRow => ({
      kind: 'part',
      name,
      parent: self,
      placement,
      definition,
      properties,
    });
    if (!instancing) rows.add(part(name, placement));
    else {
      for (const [copy, local] of (await instancePlacements(instancing, loader)).entries()) {
        rows.add(part(`${name} (${copy + 1})`, multiply(placement, local)));
      }
    }
  }
  return rows;
}

function kindWithoutMesh(json: IGLTF, node: INode): PartKind {
  if (node.children?.length) return ownsHelperMeshes(json, node) ? 'part' : 'assembly';
  if (node.camera !== undefined) return 'camera';
  return extensionOf(node, 'KHR_lights_punctual') ? 'light' : 'empty';
}

function fallbackName(kind: PartKind, nodeIndex: number): string {
  return `${kind[0].toUpperCase()}${kind.slice(1)} ${nodeIndex}`;
}

function fileProperties({ asset, extras, scenes, scene = 0 }: IGLTF): string {
  const facts = {
    generator: asset.generator,
    copyright: asset.copyright,
    asset: asset.extras as unknown,
    scene: scenes?.[scene]?.extras as unknown,
    extras: extras as unknown,
  };
  return toPropertyText(
    Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)),
    'extras',
  );
}

async function instancePlacements(
  { attributes = {} }: Instancing,

  loader: DataLoader,
): Promise<Affine[]> {
  const counts = Object.values(attributes).map((accessor) => loader.gltf.accessors?.[accessor]?.count);
  if (new Set(counts).size > 1) throw damaged('the instances of a node have attributes of different lengths');
  const [count = 1] = counts;

  const reader = async (
    accessor: number | undefined,
    fallback: number[],
  ): Promise<(copy: number) => ArrayLike<number>> => {
    if (accessor === undefined) return () => fallback;
    const { values, size } = await loader.attribute(accessor);
    if (size !== fallback.length || !values.every(Number.isFinite))
      throw damaged('an instance has a transform that is not a number');
    return (copy) => values.subarray(copy * size, (copy + 1) * size);
  };
  const translation = await reader(attributes.TRANSLATION, [0, 0, 0]);
  const rotation = await reader(attributes.ROTATION, [0, 0, 0, 1]);
  const scale = await reader(attributes.SCALE, [1, 1, 1]);
  return Array.from({ length: count }, (_, copy) => compose(translation(copy), rotation(copy), scale(copy)));
}
