import { expose, transfer } from 'comlink';
import dracoUrl from 'draco3dgltf/draco_decoder_gltf.wasm?url';
import type { WasmName } from '../format';
import { failureIn, ImportError, messageOf } from '../import-error';
import { readModel, warmUp } from '../read-model';
import { decodeImages } from './decode-images';
import type { ReadJob, ReadOutcome, ReadProgress } from './job';
import { download, filesOf } from './job-files';
import { transferablesOf } from './transferables';

const WASM_URLS: Record<WasmName, string> = { draco: dracoUrl };
const PROGRESS_INTERVAL_MS = 50;

async function read(job: ReadJob, onProgress: (progress: ReadProgress) => unknown): Promise<ReadOutcome> {
  let [reportedAt, stage] = [0, ''];
  const report = (progress: ReadProgress): void => {
    if (progress.stage === stage && performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
    [reportedAt, stage] = [performance.now(), progress.stage];
    onProgress(progress);
  };
  try {
    const { readMain, readReference } = filesOf(job, report);
    const bytes = await readMain().catch((error: unknown) => {
      throw failureIn(
        job.name,
        new ImportError('unreadable', `It could not be read, because ${messageOf(error)}.`),
      );
    });
    const stored = await readModel(bytes, {
      fileName: job.name,
      readReference,
      loadWasm: (name) => download(new URL(WASM_URLS[name], import.meta.url)),
      progress: (fraction) => report({ stage: 'reading', fraction }),
    });
    const model = await decodeImages(stored, job.name);
    return transfer({ model }, transferablesOf(model));
  } catch (error) {
    const { code, message } = error instanceof ImportError ? error : failureIn(job.name, error);
    return { failure: { code, message } };
  }
}

const api = { read, warmUp };
export type ReaderApi = typeof api;
expose(api);
