import type { Uploads } from '../../protocol';
import { observe } from './observe';

const total = { uploadedBytes: 0, createdBuffers: 0 };

export function watchUploads(): void {
  if (!navigator.gpu) return;
  observe(GPUDevice.prototype, 'createBuffer', ([{ size, mappedAtCreation }]) => {
    total.createdBuffers++;
    if (mappedAtCreation) total.uploadedBytes += size;
  });
  // The offset and the size count elements of a typed array, and bytes of anything else.
  observe(GPUQueue.prototype, 'writeBuffer', ([, , data, offset = 0, size]) => {
    const unit = 'BYTES_PER_ELEMENT' in data ? Number(data.BYTES_PER_ELEMENT) : 1;
    total.uploadedBytes += size === undefined ? data.byteLength - offset * unit : size * unit;
  });
  observe(GPUQueue.prototype, 'writeTexture', ([, data]) => (total.uploadedBytes += data.byteLength));
}

/** What has gone to WebGPU since the page began, or since an earlier answer. */
export function uploadsSince(earlier?: Uploads): Uploads {
  return {
    uploadedBytes: total.uploadedBytes - (earlier?.uploadedBytes ?? 0),
    createdBuffers: total.createdBuffers - (earlier?.createdBuffers ?? 0),
  };
}
