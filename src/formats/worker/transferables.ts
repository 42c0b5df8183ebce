import type { Definition } from '../../model/definition';
import type { Drawing } from '../../model/drawing/drawing';
import { decoded } from '../../model/material';
import type { StoredModel } from '../format';

/** Copying a small buffer costs less than handing it over. */
const WORTH_TRANSFERRING = 64 * 1024;

function largeBuffers(owners: readonly object[]): Transferable[] {
  const views = owners
    .flatMap((owner): unknown[] => Object.values(owner))
    .filter((value) => ArrayBuffer.isView(value));
  return [
    ...new Set(views.filter((view) => view.byteLength >= WORTH_TRANSFERRING).map((view) => view.buffer)),
  ];
}

export function buffersOf(definitions: readonly Definition[]): Transferable[] {
  return largeBuffers(
    definitions.flatMap((each) => [each, each.mesh, each.features ?? {}, ...Object.values(each.indexes)]),
  );
}

/** The large buffers of the part table and the properties, and the images, which can move to the page without a copy. */
export function transferablesOf({
  parts,
  images,
  propertyStore,
}: Omit<StoredModel, 'definitions'>): Transferable[] {
  const pictures = images.map(decoded).filter((image) => image !== null);
  return [
    ...largeBuffers([parts, propertyStore ?? {}, ...pictures]),
    ...pictures.map(({ bitmap }) => bitmap),
  ];
}

export function buffersOfDrawing({ records, entities, labels, layouts }: Drawing): Transferable[] {
  return [...largeBuffers([records, entities, labels]), ...layouts.flatMap(({ index }) => index ?? [])];
}
