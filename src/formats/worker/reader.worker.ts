import { expose, transfer, wrap } from 'comlink';
import dracoUrl from 'draco3dgltf/draco_decoder_gltf.wasm?url';
import occtUrl from 'occt-import-js/dist/occt-import-js.wasm?url';
import webIfcUrl from 'web-ifc/web-ifc.wasm?url';
import { isOutOfMemory } from '../../model/failures';
import { formatByName, type FormatId } from '../catalog';
import { isDrawing, type WasmName } from '../format';
import { failureIn, ImportError, messageOf } from '../import-error';
import { isPastLimit } from '../limits';
import { readContent, referencesOf } from '../read-content';
import { matchReference } from '../references';
import { decodeImages } from './decode-images';
import type { ReadJob, ReadOutcome, ReadProgress, ReadUpdate } from './job';
import { downloadData } from './download';
import { filesOf } from './job-files';
import { modelSender } from './model-sender';
import { buffersOfDrawing } from './transferables';
import { warmUp } from './warm-up';

const WASM_URLS: Record<WasmName, string> = { draco: dracoUrl, occt: occtUrl, 'web-ifc': webIfcUrl };
const PROGRESS_INTERVAL_MS = 50;

/** How many files have come. Each ends the rehearsals that were under way. */
let filesRead = 0;

/** All updates go by one channel, so that they arrive in order. */
async function read(job: ReadJob, spareCores: number, port: MessagePort): Promise<ReadOutcome> {
  const deliver = wrap<(update: ReadUpdate) => void>(port);
  const deliveries: Promise<void>[] = [];
  // A copy can fail for want of memory, and the model would then lack what it held.
  const send = (update: ReadUpdate): void => {
    deliveries.push(deliver(update));
    deliveries.at(-1)!.catch(() => {});
  };
  const expected = formatByName(job.name);
  if (expected) void prepare([expected]);
  let [reportedAt, stage] = [0, ''];
  let heldBack: ReturnType<typeof setTimeout> | undefined;
  const report = (progress: ReadProgress): void => {
    clearTimeout(heldBack);
    // A download may stall just after this, and must then show how far it really is.
    if (progress.stage === stage && performance.now() - reportedAt < PROGRESS_INTERVAL_MS)
      return void (heldBack = setTimeout(report, PROGRESS_INTERVAL_MS, progress));
    [reportedAt, stage] = [performance.now(), progress.stage];
    send(progress);
  };
  const sendModel = modelSender(send);
  try {
    const { readMain, readReference } = filesOf(job, report);
    const bytes = await readMain().catch((error: unknown) => {
      const unread = new ImportError('unreadable', `It could not be read, because ${messageOf(error)}.`);
      throw failureIn(job.name, isOutOfMemory(error) || isPastLimit(error) ? error : unread);
    });
    filesRead++;
    const size = bytes.length;
    const stored = await readContent(bytes, {
      fileName: job.name,
      readReference,
      loadWasm: (name) => downloadData(new URL(WASM_URLS[name], import.meta.url)),
      progress: (fraction) => report({ stage: 'reading', fraction }),
      preview: (model) => sendModel(model, false),
      withinSeconds(seconds, work) {
        send({ seconds });
        try {
          return work();
        } finally {
          send({ seconds: null });
        }
      },
      spareCores,
    });
    clearTimeout(heldBack);
    if (isDrawing(stored)) send(transfer({ drawing: stored }, buffersOfDrawing(stored)));
    else sendModel(await decodeImages(stored, job.name), true);
    await Promise.all(deliveries);
    return { bytes: size };
  } catch (error) {
    clearTimeout(heldBack);
    const { code, message } = error instanceof ImportError ? error : failureIn(job.name, error);
    return { failure: { code, message } };
  }
}

async function references(job: ReadJob): Promise<string[]> {
  if (!('main' in job)) return [];
  const paths = job.beside.map(({ path }) => path);
  try {
    const named = await referencesOf(await filesOf(job, () => {}).readMain(), job.name);
    return named
      .flatMap((reference) => matchReference(reference, job.main.path, paths) ?? [])
      .filter((path) => path !== job.main.path);
  } catch {
    return []; // What is wrong with the file is told when it is read.
  }
}

/** Gets ready for files of some formats, until the next file is here. */
function prepare(formats: readonly FormatId[]): Promise<void> {
  const before = filesRead;
  return warmUp(formats, () => filesRead === before);
}

const api = { read, references, prepare };
export type ReaderApi = typeof api;
expose(api);
