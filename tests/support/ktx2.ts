import { createDefaultContainer, KHR_DF_MODEL_UASTC, write } from 'ktx-parse';

const SOLID_COLOUR_MODE = 0x17n;

/** A KTX2 texture of one UASTC block, in one colour of bytes. */
export function ktx2Of([red, green, blue]) {
  // Five bits name the mode, and RGBA follows.
  const bits = SOLID_COLOUR_MODE | (BigInt(red + green * 2 ** 8 + blue * 2 ** 16 + 255 * 2 ** 24) << 5n);
  const levelData = new Uint8Array(new BigUint64Array([bits, 0n]).buffer);
  const container = createDefaultContainer();
  Object.assign(container.dataFormatDescriptor[0], {
    colorModel: KHR_DF_MODEL_UASTC,
    texelBlockDimension: [3, 3, 0, 0],
    bytesPlane: [16, 0, 0, 0, 0, 0, 0, 0],
    samples: [
      {
        bitOffset: 0,
        bitLength: 127,
        channelType: 0,
        samplePosition: [0, 0, 0, 0],
        sampleLower: 0,
        sampleUpper: 2 ** 32 - 1,
      },
    ],
  });
  const levels = [{ levelData, uncompressedByteLength: 16 }];
  return write({ ...container, pixelWidth: 4, pixelHeight: 4, levelCount: 1, levels });
}
