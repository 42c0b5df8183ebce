import scriptUrl from '@babylonjs/core/assets/Basis/basis_transcoder.js?url';
import wasmUrl from '@babylonjs/core/assets/Basis/basis_transcoder.wasm?url';
import { downloadData } from './download';

/** The part of the Basis Universal transcoder that we use. */
interface Basis {
  initializeBasis(): void;
  KTX2File: new (bytes: Uint8Array) => {
    isValid(): boolean;
    getWidth(): number;
    getHeight(): number;
    startTranscoding(): boolean;
    transcodeImage(target: Uint8Array, ...where: number[]): boolean;
    close(): void;
    delete(): void;
  };
}

const RGBA32 = 13;
let transcoder: Promise<Basis> | undefined;

async function loadTranscoder(): Promise<Basis> {
  // The script is no ES module: it leaves its factory in a global.
  await import(/* @vite-ignore */ scriptUrl);
  const { BASIS } = globalThis as unknown as {
    BASIS: (options: { wasmBinary: Uint8Array }) => Promise<Basis>;
  };
  const basis = await BASIS({ wasmBinary: await downloadData(new URL(wasmUrl, import.meta.url)) });
  basis.initializeBasis();
  return basis;
}

/** Decodes the largest level of an ETC1S or UASTC texture. */
export async function decodeKtx2(bytes: Uint8Array): Promise<ImageData> {
  const { KTX2File } = await (transcoder ??= loadTranscoder()).catch((error: unknown) => {
    transcoder = undefined;
    throw error;
  });
  const file = new KTX2File(bytes);
  try {
    if (!file.isValid() || !file.startTranscoding()) throw new Error('Not a Basis Universal texture');
    const image = new ImageData(file.getWidth(), file.getHeight());
    // Level, layer and face; the format; then no separate alpha, and the default channels.
    if (!file.transcodeImage(new Uint8Array(image.data.buffer), 0, 0, 0, RGBA32, 0, -1, -1))
      throw new Error('Transcoding failed');
    return image;
  } finally {
    file.close();
    file.delete();
  }
}
