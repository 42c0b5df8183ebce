import { messageOf } from '../import-error';
import { matchReference, referenceToPath } from '../references';
import type { ReadJob, ReadProgress } from './job';

/** Reads a job's files. Failures are phrased to follow "but" or "because". */
export interface JobFiles {
  readonly readMain: () => Promise<Uint8Array>;
  readonly readReference: (reference: string) => Promise<Uint8Array>;
}

export function filesOf(job: ReadJob, report: (progress: ReadProgress) => void): JobFiles {
  if ('url' in job) {
    return {
      readMain: () => download(new URL(job.url), report),
      readReference: async (reference) => download(resolveUrl(reference, new URL(job.url)), report),
    };
  }
  const read = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
  const paths = job.beside.map(({ path }) => path);
  return {
    readMain: () => read(job.main.file),
    readReference: async (reference) => {
      const path = matchReference(reference, job.main.path, paths);
      if (path === undefined)
        throw new Error('that was not among the files given. Choose them together, or drop their folder');
      return read(job.beside[paths.indexOf(path)].file);
    },
  };
}

/** A model may not make the page ask anything of another site than its own. */
function resolveUrl(reference: string, model: URL): URL {
  const isAbsolute = /^[a-z][a-z\d+.-]+:/i.test(reference);
  // Written raw, a name such as "50% grey.png" is not yet a URL.
  const relative = referenceToPath(reference) === reference ? encodeURI(reference) : reference;
  const href = isAbsolute ? reference : relative;
  const url = URL.canParse(href, model) ? new URL(href, model) : null;
  if (url?.origin !== model.origin || url.origin === 'null')
    throw new Error('that is not on the same site as the model');
  return url;
}

export async function download(url: URL, report?: (progress: ReadProgress) => void): Promise<Uint8Array> {
  const response = await fetch(url).catch((error: unknown) => {
    throw new Error(
      `it could not be fetched: the server is out of reach or does not share it (${messageOf(error)})`,
    );
  });
  if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
  const total = Number(response.headers.get('content-length'));
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      received += chunk.length;
      // A compressed response unpacks to more than its stated length.
      report?.({ stage: 'downloading', fraction: received <= total ? received / total : null });
      stream.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}
