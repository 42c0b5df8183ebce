/** In pixels: twice the size at which the panel shows one. */
export const THUMBNAIL = { width: 192, height: 120 } as const;

/** The middle of a picture, made small, as a data URL of a few kilobytes. */
export function thumbnailOf(picture: ImageBitmap): string {
  const { width, height } = THUMBNAIL;
  const canvas = Object.assign(document.createElement('canvas'), THUMBNAIL);
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  const scale = Math.max(width / picture.width, height / picture.height);
  const [across, down] = [picture.width * scale, picture.height * scale];
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, (width - across) / 2, (height - down) / 2, across, down);
  return canvas.toDataURL('image/webp', 0.75);
}
