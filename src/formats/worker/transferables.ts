import { LARGE_ARRAY } from '../../geometry/slab';
import type { Definition } from '../../model/definition';
import type { Drawing } from '../../model/drawing/drawing';
import { decoded } from '../../model/material';
import type { ModelCore } from './job';

/** Copying a small buffer costs less than handing it over. */
function largeBuffers(owners: readonly object[]): Transferable[] {
  const buffers = new Set<Transferable>();
  for (const owner of owners)
    for (const value of Object.values(owner))
      if (ArrayBuffer.isView(value) && value.byteLength >= LARGE_ARRAY) buffers.add(value.buffer);
  return [...buffers];
}

export function buffersOf(definitions: readonly Definition[]): Transferable[] {
  return largeBuffers(
    definitions.flatMap((each) => [each, each.mesh, each.features ?? {}, ...Object.values(each.indexes)]),
  );
}

/** The large buffers of the part table and the properties, and the images, which can move to the page without a copy. */
export function transferablesOf({ parts, partIndex, images, propertyStore }: ModelCore): Transferable[] {
  const pictures = images.map(decoded).filter((image) => image !== null);
  return [
    ...largeBuffers([parts, partIndex ?? {}, propertyStore ?? {}, propertyStore?.index ?? {}, ...pictures]),
    ...pictures.map(({ bitmap }) => bitmap),
  ];
}

export function buffersOfDrawing({ records, entities, labels, layouts }: Drawing): Transferable[] {
  return [...largeBuffers([records, entities, labels]), ...layouts.flatMap(({ index }) => index ?? [])];
}
