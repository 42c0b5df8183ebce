import { isOutOfMemory } from '../../model/failures';
import { WEB_PAGE } from '../catalog';
import { checkLimit } from '../limits';

interface DownloadOptions {
  /** Null where the end is not known. */
  readonly onProgress?: (fraction: number | null) => void;
  readonly request?: RequestInit;
}

/** Failures are phrased to follow "but" or "because". */
export async function download(url: URL, { onProgress, request }: DownloadOptions = {}): Promise<Uint8Array> {
  const response = await fetch(url, request).catch((cause: unknown) => {
    const ways = request ? ', does not share it, or redirects it' : ' or does not share it';
    throw new Error(`the server is out of reach${ways}`, { cause });
  });
  if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
  const total = Number(response.headers.get('content-length'));
  checkLimit('bytes', total || 0);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      checkLimit('bytes', (received += chunk.length));
      // A compressed response unpacks to more than its stated length.
      onProgress?.(received <= total ? received / total : null);
      stream.enqueue(chunk);
    },
  });
  const body = await new Response(response.body?.pipeThrough(counter))
    .arrayBuffer()
    .catch((cause: unknown) => {
      // The stream does not pass on the error that ended it.
      checkLimit('bytes', received);
      throw isOutOfMemory(cause) ? cause : new Error('the download broke off', { cause });
    });
  return new Uint8Array(body);
}

/** For bytes that are taken on trust. Many servers answer with a page, and no error, for a file that they lack. */
export async function downloadData(url: URL, options?: DownloadOptions): Promise<Uint8Array> {
  const bytes = await download(url, options);
  if (WEB_PAGE.test(new TextDecoder().decode(bytes.subarray(0, 256))))
    throw new Error('the server answered with a web page');
  return bytes;
}
