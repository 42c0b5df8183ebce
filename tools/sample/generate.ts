/** Writes the sample model. Run it with `npm run sample`. */
import { writeFile } from 'node:fs/promises';
import { NodeIO } from '@gltf-transform/core';
import { driveUnit } from './assemblies/drive-unit';
import { toDocument } from './model/gltf';

const document = toDocument(driveUnit());
const glb = await new NodeIO().writeBinary(document);
await writeFile(new URL('../../assets/gearbox.glb', import.meta.url), glb);

const parts = document
  .getRoot()
  .listNodes()
  .filter((node) => node.getMesh());
const triangles = parts
  .flatMap((node) => node.getMesh()!.listPrimitives())
  .reduce((sum, primitive) => sum + primitive.getIndices()!.getCount() / 3, 0);
console.log(`assets/gearbox.glb: ${parts.length} parts, ${triangles} triangles, ${glb.byteLength} bytes`);
