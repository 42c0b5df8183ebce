import { checkLimit } from '../limits';
import { matchReference, referenceToPath } from '../references';
import { download, downloadData } from './download';
import type { ReadJob, ReadProgress } from './job';

/** Reads a job's files. Failures are phrased to follow "but" or "because". */
export interface JobFiles {
  readonly readMain: () => Promise<Uint8Array>;
  readonly readReference: (reference: string) => Promise<Uint8Array>;
}

export function filesOf(job: ReadJob, report: (progress: ReadProgress) => void): JobFiles {
  if ('url' in job) {
    const model = new URL(job.url);
    const onProgress = (fraction: number | null): void => report({ stage: 'downloading', fraction });
    // A redirect could lead to another site. The browser can check that on the page's own; elsewhere none is followed.
    const request: RequestInit = model.origin === origin ? { mode: 'same-origin' } : { redirect: 'error' };
    return {
      readMain: () => download(model, { onProgress }),
      readReference: async (reference) => downloadData(resolveUrl(reference, model), { onProgress, request }),
    };
  }
  const read = async (file: File): Promise<Uint8Array> => {
    checkLimit('bytes', file.size);
    return new Uint8Array(await file.arrayBuffer());
  };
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
