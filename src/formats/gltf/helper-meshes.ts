import type { IGLTF, INode } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces';
import { extensionOf, nameOf } from './document';

/** Names that converters make up for the node that holds a mesh. */
const MADE_UP_NAME = /^(|(object|mesh|node|geometry|geom3d|primitive)[ _.-]?\d*)$/i;
/** More nameless children than this are an assembly's parts, not one part's pieces. */
const MOST_PIECES = 8;

/**
 * Whether a node is one named part whose mesh an exporter has put on nodes beneath it, to apply a scale or to
 * split it by material. A click on those should select the node that has the name.
 */
export function ownsHelperMeshes(json: IGLTF, node: INode): boolean {
  const name = nameOf(node);
  if (node.mesh !== undefined || !node.children?.length || MADE_UP_NAME.test(name)) return false;
  const children = node.children.map((index) => json.nodes![index]);
  const isBareMesh = (child: INode): boolean =>
    child.mesh !== undefined && !child.children?.length && !extensionOf(child, 'EXT_mesh_gpu_instancing');
  if (!children.every(isBareMesh)) return false;
  if (children.length === 1 && (MADE_UP_NAME.test(nameOf(children[0])) || nameOf(children[0]) === name))
    return true;

  const isNamedAsPiece = (child: INode): boolean =>
    nameOf(child).startsWith(name) && /^(_primitive\d+|_.+_0)$/.test(nameOf(child).slice(name.length));
  const isNameless = (child: INode): boolean => !nameOf(child) && !nameOf(json.meshes?.[child.mesh!]);
  const areDistinct = new Set(children.map((child) => child.mesh)).size === children.length;
  return (
    areDistinct &&
    (children.every(isNamedAsPiece) || (children.length <= MOST_PIECES && children.every(isNameless)))
  );
}
