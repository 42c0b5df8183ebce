import { NodeIO } from '@gltf-transform/core';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';

/** A GLB compressed with Draco. */
export async function dracoOf(bytes, options = {}) {
  const io = new NodeIO()
    .registerExtensions([KHRDracoMeshCompression])
    .registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() });
  const document = await io.readBinary(bytes);
  document.createExtension(KHRDracoMeshCompression).setRequired(true).setEncoderOptions(options);
  return io.writeBinary(document);
}
