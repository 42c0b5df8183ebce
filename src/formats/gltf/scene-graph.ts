import type { IGLTF, INode } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces';
import {
  AFFINE_SIZE,
  compose,
  fromColumnMajor,
  IDENTITY,
  multiply,
  type Affine,
} from '../../geometry/affine';
import { NONE } from '../../model/model';
import { damaged } from '../import-error';
import { checkLimit } from '../limits';
import { extensionOf, itemAt, nameOf } from './document';

export interface Instancing {
  readonly attributes?: Partial<Record<'TRANSLATION' | 'ROTATION' | 'SCALE', number>>;
}

/** One place where a node appears. A file should use each node once, but some share them. */
export interface NodeVisit {
  readonly node: INode;
  readonly index: number;
  /** An earlier visit, or NONE. */
  readonly parent: number;
  readonly world: Affine;
}

/** The top nodes of the default scene, or of the first that has any. With no scene, the nodes that are no one's child. */
export function rootsOf(json: IGLTF): number[] {
  if (!json.scenes?.length) return parentlessNodes(json);
  const scenes = [itemAt(json.scenes, json.scene ?? 0, 'scene'), ...json.scenes];
  return scenes.find(({ nodes }) => nodes?.length)?.nodes ?? [];
}

export function parentlessNodes({ nodes = [] }: IGLTF): number[] {
  const children = new Set(nodes.flatMap((node) => node.children ?? []));
  return [...nodes.keys()].filter((index) => !children.has(index));
}

/** The nodes under `roots`, depth first, and how many they are with their instances. */
export function visitNodes(
  json: IGLTF,
  roots: readonly number[],
): { count: number; visits: Iterable<NodeVisit> } {
  return { count: countVisits(json, roots), visits: walk(json.nodes!, roots) };
}

function* walk(nodes: readonly INode[], roots: readonly number[]): Generator<NodeVisit> {
  const path = [{ visit: NONE, world: IDENTITY, children: roots, next: 0 }];
  for (let visit = 0; path.length > 0;) {
    const above = path[path.length - 1];
    if (above.next === above.children.length) {
      path.pop();
      continue;
    }
    const index = above.children[above.next++];
    const node = nodes[index];
    const local = localPlacement(node);
    for (let at = 0; at < AFFINE_SIZE; at++)
      if (!Number.isFinite(local[at]))
        throw damaged(`node ${nameOf(node) || index} has a transform that is not a number`);
    const world = above.world === IDENTITY ? local : multiply(above.world, local);
    yield { node, index, parent: above.visit, world };
    if (node.children) path.push({ visit, world, children: node.children, next: 0 });
    visit++;
  }
}

function localPlacement({ matrix, translation, rotation, scale }: INode): Affine {
  if (matrix) return fromColumnMajor(matrix);
  if (!translation && !rotation && !scale) return IDENTITY;
  return compose(translation ?? [0, 0, 0], rotation ?? [0, 0, 0, 1], scale ?? [1, 1, 1]);
}

function instanceCount({ accessors }: IGLTF, node: INode): number {
  const attributes = extensionOf<Instancing>(node, 'EXT_mesh_gpu_instancing')?.attributes;
  const count = attributes && accessors?.[Object.values(attributes)[0]]?.count;
  return Number.isInteger(count) ? Math.max(0, count!) : 0;
}

/** Finds loops, and counts the visits without making them: a few shared nodes can expand to billions. */
function countVisits(json: IGLTF, roots: readonly number[]): number {
  const ON_PATH = -1;
  const sizes = new Float64Array(json.nodes?.length ?? 0);
  const heights = new Uint32Array(sizes.length);
  function measure(index: number, depth: number): number {
    const node = itemAt(json.nodes, index, 'node');
    if (sizes[index] === ON_PATH) throw damaged(`node ${nameOf(node) || index} contains itself`);
    checkLimit('levels of nesting', depth + heights[index]);
    if (sizes[index] > 0) return sizes[index];
    sizes[index] = ON_PATH;
    let size = 1 + instanceCount(json, node);
    for (const child of node.children ?? []) {
      size += measure(child, depth + 1);
      heights[index] = Math.max(heights[index], heights[child] + 1);
    }
    return (sizes[index] = size);
  }
  const count = roots.reduce((sum, root) => sum + measure(root, 1), 0);
  checkLimit('parts', count);
  return count;
}
