import type { IGLTF, INode } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces';
import { compose, fromColumnMajor, IDENTITY, multiply, type Affine } from '../../geometry/affine';
import { NONE } from '../../model/model';
import { damaged } from '../import-error';
import { checkLimit } from '../limits';
import { itemAt, nameOf } from './document';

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

/** Visits the nodes under `roots`, depth first. */
export function visitNodes(json: IGLTF, roots: readonly number[]): NodeVisit[] {
  checkExpansion(json, roots);
  const visits: NodeVisit[] = [];
  function visit(index: number, parent: number, parentWorld: Affine): void {
    const node = json.nodes![index];
    const local = localPlacement(node);
    if (!local.every(Number.isFinite))
      throw damaged(`node ${nameOf(node) || index} has a transform that is not a number`);
    const world = parentWorld === IDENTITY ? local : multiply(parentWorld, local);
    const self = visits.push({ node, index, parent, world }) - 1;
    for (const child of node.children ?? []) visit(child, self, world);
  }
  for (const root of roots) visit(root, NONE, IDENTITY);
  return visits;
}

function localPlacement({ matrix, translation, rotation, scale }: INode): Affine {
  if (matrix) return fromColumnMajor(matrix);
  if (!translation && !rotation && !scale) return IDENTITY;
  return compose(translation ?? [0, 0, 0], rotation ?? [0, 0, 0, 1], scale ?? [1, 1, 1]);
}

/** Finds loops, and counts the visits without making them: a few shared nodes can expand to billions. */
function checkExpansion(json: IGLTF, roots: readonly number[]): void {
  const ON_PATH = -1;
  const sizes = new Float64Array(json.nodes?.length ?? 0);
  const heights = new Uint32Array(sizes.length);
  function measure(index: number, depth: number): number {
    const node = itemAt(json.nodes, index, 'node');
    if (sizes[index] === ON_PATH) throw damaged(`node ${nameOf(node) || index} contains itself`);
    checkLimit('levels of nesting', depth + heights[index]);
    if (sizes[index] > 0) return sizes[index];
    sizes[index] = ON_PATH;
    let size = 1;
    for (const child of node.children ?? []) {
      size += measure(child, depth + 1);
      heights[index] = Math.max(heights[index], heights[child] + 1);
    }
    return (sizes[index] = size);
  }
  checkLimit(
    'parts',
    roots.reduce((sum, root) => sum + measure(root, 1), 0),
  );
}
