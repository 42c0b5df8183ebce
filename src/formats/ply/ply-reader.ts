import { isUniform } from '../../geometry/index-lists';
import type { Reader } from '../format';
import { damaged } from '../import-error';
import { VertexPool } from '../mesh/mesh-data';
import { MeshModel, textureUse } from '../mesh/mesh-model';
import { NumberList } from '../../model/number-list';
import { placesToLook, SideFiles } from '../mesh/side-files';
import { colorsOf, coordinatesOf, isKnownProperty } from './attributes';
import { elementsOf } from './faces';
import { readHeader } from './header';
import { readTables } from './tables';

/** Babylon reads PLY only as Gaussian splats or little-endian triangles, and rounds it to float32 first. */
export const plyReader: Reader = {
  references: (bytes) =>
    new Promise((resolve) => resolve(readHeader(bytes).textures.flatMap((name) => placesToLook(name)))),

  async read(bytes, context) {
    const header = readHeader(bytes);
    const model = new MeshModel(context.fileName);
    const tables = readTables(bytes, header, isKnownProperty, (warning) => model.warn(warning));
    const vertices = tables.get('vertex');
    if (!vertices) throw damaged('it has no “vertex” element');
    const textured = await texturedMaterials(header.textures, new SideFiles(context, model), model);

    const coordinates = coordinatesOf(vertices);
    let elements = elementsOf(tables, coordinates, textured);
    if (!elements.triangles?.length && !elements.lines?.length)
      elements = { points: measuredPoints(coordinates, model) };
    const vertexColors = colorsOf(vertices);
    // MeshLab writes both kinds of colour, and leaves the one that is not in use all alike.
    const { cornerColors } = elements;
    if (vertexColors && cornerColors && isUniform(cornerColors) && !isUniform(vertexColors))
      elements = { ...elements, cornerColors: undefined };
    const used = new VertexPool(coordinates, vertexColors).take(elements);
    if (used.positions.length > 0) model.addPart(model.defaultName, { ...elements, ...used });
    return model.finish('z', null, { Encoding: header.encoding, Comments: header.comments.join('\n') });
  },
};

/** A material for each texture: the plain one where it is missing. */
function texturedMaterials(names: readonly string[], files: SideFiles, model: MeshModel): Promise<number[]> {
  return Promise.all(
    names.map(async (name) => {
      const image = await files.image(placesToLook(name));
      return image === null ? 0 : model.addTextured(textureUse(image));
    }),
  );
}

/** A depth camera writes NaN where it saw nothing. */
function measuredPoints(coordinates: Float64Array, model: MeshModel): Uint32Array {
  const points = new NumberList(Uint32Array);
  for (let point = 0, at = 0; at < coordinates.length; point++, at += 3)
    if (Number.isFinite(coordinates[at] + coordinates[at + 1] + coordinates[at + 2])) points.push(point);
  const lost = coordinates.length / 3 - points.length;
  if (lost > 0 && points.length === 0) throw damaged('none of its points has a position that is a number');
  if (lost > 0)
    model.warn(`Points whose position is not a number are left out: ${lost.toLocaleString('en')}.`);
  return points.values;
}
