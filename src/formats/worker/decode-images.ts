import type { DecodedImage, Image } from '../../model/material';
import type { Model } from '../../model/model';

/** Every WebGPU device takes a texture of this size. */
const LARGEST_SIDE = 8192;
const AS_STORED: ImageBitmapOptions = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' };

/** Decodes a model's images for the GPU. One that cannot be decoded becomes a warning. */
export async function decodeImages(model: Model, fileName: string): Promise<Model> {
  const withCutouts = model.materials.filter((material) => material.alphaMode !== 'opaque');
  const needAlpha = new Set(withCutouts.map((material) => material.textures.color?.image));
  const warnings = [...model.warnings];
  const images = await Promise.all(
    model.images.map(async (image, index): Promise<Image> => {
      if (!image || !('encoded' in image)) return image;
      try {
        return await decode(image.encoded, needAlpha.has(index));
      } catch {
        warnings.push(`${fileName}: A texture is left out. ${image.name} cannot be decoded.`);
        return null;
      }
    }),
  );
  return { ...model, images, warnings };
}

async function decode(bytes: Uint8Array, keepAlpha: boolean): Promise<DecodedImage> {
  const isKtx2 = new TextDecoder().decode(bytes.subarray(1, 7)) === 'KTX 20';
  const source = isKtx2 ? await (await import('./ktx2')).decodeKtx2(bytes) : new Blob([bytes as BlobPart]);
  let bitmap = await createImageBitmap(source, AS_STORED);
  if (Math.max(bitmap.width, bitmap.height) > LARGEST_SIDE) {
    const [resizeWidth, resizeHeight] = [bitmap.width, bitmap.height].map((side) =>
      Math.min(side, LARGEST_SIDE),
    );
    bitmap = await createImageBitmap(bitmap, {
      ...AS_STORED,
      resizeWidth,
      resizeHeight,
      resizeQuality: 'high',
    });
  }
  return { bitmap, alpha: keepAlpha ? alphaOf(bitmap) : null };
}

function alphaOf(bitmap: ImageBitmap): Uint8Array {
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  canvas.drawImage(bitmap, 0, 0);
  const { data } = canvas.getImageData(0, 0, width, height);
  return new Uint8Array(width * height).map((_, texel) => data[texel * 4 + 3]);
}
