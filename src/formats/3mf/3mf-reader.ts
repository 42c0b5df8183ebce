import { IDENTITY, multiply, type Affine } from '../../geometry/affine';
import type { Model } from '../../model/model';
import { toPropertyText } from '../../model/properties';
import { lengthUnitName } from '../../model/units';
import type { ReadContext, Reader } from '../format';
import { damaged } from '../import-error';
import { checkLimit } from '../limits';
import { FILE_ROW, MeshModel, scaling } from '../mesh/mesh-model';
import { Archive } from './archive';
import type { ModelPart, Use } from './model-part';
import { Objects, type Placed } from './objects';
import { readSlicerObjects, type SlicerObject } from './slicer-settings';

const METRES = new Map(
  Object.entries({ micron: 1e-6, millimeter: 0.001, centimeter: 0.01, inch: 0.0254, foot: 0.3048, meter: 1 }),
);

export const threeMfReader: Reader = {
  references: () => Promise.resolve([]),
  read: (bytes, context) => new Promise((resolve) => resolve(read3mf(bytes, context))),
};

function read3mf(bytes: Uint8Array, { fileName, progress }: ReadContext): Model {
  const archive = new Archive(bytes);
  const model = new MeshModel(fileName);
  const { modelBytes } = archive;
  let bytesRead = 0;
  const objects = new Objects(archive, model, (more) =>
    progress(Math.min(1, (bytesRead += more) / modelBytes)),
  );
  const root = objects.partAt(archive.rootModel());
  const metres = METRES.get(root.part.unit.toLowerCase());
  if (!metres) throw damaged(`its unit, “${root.part.unit}”, is not one that 3MF has`);

  if (root.part.build.length === 0)
    model.warn('Its build is empty, so its objects are shown where they were drawn.');
  const items = (root.part.build.length > 0 ? root.part.build : outermostObjects(root.part)).map((item) =>
    objects.place(item, root),
  );
  checkLimit(
    'parts',
    items.reduce((sum, { object }) => sum + object.rows, 0),
  );
  const slicerObjects = readSlicerObjects(archive, (warning) => model.warn(warning));
  for (const item of items)
    addRows(model, item, scaling(metres), FILE_ROW, slicerObjects.get(item.object.id));
  const unit = lengthUnitName(metres);
  return model.finish('z', unit, { Unit: unit, ...root.part.metadata });
}

function outermostObjects({ objects }: ModelPart): Use[] {
  const used = new Set(
    [...objects.values()].flatMap(({ components }) =>
      components.map((use) => (use.path ? NaN : use.objectId)),
    ),
  );
  return [...objects.keys()]
    .filter((id) => !used.has(id))
    .map((objectId) => ({ objectId, path: undefined, transform: IDENTITY, properties: {} }));
}

function addRows(
  model: MeshModel,
  { object, transform, properties: own }: Placed,
  outer: Affine,
  parent: number,
  slicer?: SlicerObject,
): void {
  const { components, definition, isIncomplete } = object;
  const placement = multiply(outer, transform);
  const name = object.name || slicer?.name;
  const properties = { ...object.properties, ...own, ...(slicer?.role && { Role: slicer.role }) };

  // Slicers wrap each mesh in an object that has its name. To the user the two are one part.
  const inner = components.length === 1 && definition === undefined ? components[0] : undefined;
  if (inner?.object.components.length === 0 && (!name || [name, ''].includes(inner.object.name))) {
    const merged = { ...inner, object: { ...inner.object, name: name || inner.object.name }, properties };
    return addRows(model, merged, placement, parent, slicer?.parts.get(inner.object.id));
  }

  const row = {
    name: name || `Object ${object.id}`,
    parent,
    placement,
    properties: toPropertyText(properties, ''),
    isIncomplete,
  };
  if (components.length === 0)
    return void model.addRow({ ...row, kind: definition === undefined ? 'empty' : 'part', definition });
  const self = model.addRow({ ...row, kind: 'assembly' });
  if (definition !== undefined) model.addRow({ ...row, kind: 'part', parent: self, definition });
  for (const component of components)
    addRows(model, component, placement, self, slicer?.parts.get(component.object.id));
}
