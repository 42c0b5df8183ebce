import { decoded } from '../../model/material';
import type { Model } from '../../model/model';

/** Copying a small buffer costs less than handing it over. */
const WORTH_TRANSFERRING = 64 * 1024;

/** The model's large buffers and its images, which can move to the page without a copy. */
export function transferablesOf({ parts, definitions, images }: Model): Transferable[] {
  const found = new Set<Transferable>();
  const collect = (owner: object): void => {
    for (const value of Object.values(owner)) {
      if (ArrayBuffer.isView(value) && value.byteLength >= WORTH_TRANSFERRING) found.add(value.buffer);
    }
  };
  collect(parts);
  for (const definition of definitions)
    [definition, definition.mesh, ...Object.values(definition.indexes)].forEach(collect);
  for (const image of images.map(decoded)) {
    if (!image) continue;
    collect(image);
    found.add(image.bitmap);
  }
  return [...found];
}
