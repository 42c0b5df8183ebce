import { ImportError } from '../../formats/import-error';
import type { Source } from '../../formats/worker/job';
import type { LoadQueue } from '../../formats/worker/load-queue';
import { fileOf } from '../../model/files/coordinates';
import { inSlices } from '../../model/jobs';
import type { Model } from '../../model/model';
import { asRead, type OpenFile } from '../../model/files/open-files';
import type { Signal } from '../../model/signal';
import { Workspace } from '../../model/workspace';
import { comparing } from '../../review/compare/compare';
import { fitTo } from '../../review/compare/reconcile';
import { liningUp } from '../../review/compare/view/lineup';
import { fileWithId } from '../file-actions';
import type { Inspector } from '../inspector';
import { ComparisonView } from './comparison-view';
import type { Revisions, RevisionSource } from './revisions';

/** The open files and any guest after them, with the rows of the two that are compared. */
interface Sides {
  /** What was open when they were gathered. */
  readonly open: Model;
  readonly files: readonly OpenFile[];
  readonly older: number;
  readonly newer: number;
  /** The comparison that this one reverses, whose scene and look it takes over. */
  readonly swapped?: ComparisonView;
}

function isSource(value: unknown): value is Source {
  const isAtPath =
    typeof value === 'object' && value !== null && 'file' in value && value.file instanceof File;
  return typeof value === 'string' || value instanceof URL || value instanceof File || isAtPath;
}

/** Null for an open file. */
function sourcesOf(revision: RevisionSource | undefined): readonly Source[] | null {
  if (revision === undefined || typeof revision === 'number') return null;
  const list: unknown[] = [revision].flat();
  if (!list.every(isSource)) throw new TypeError('A revision is the id of an open file, a File or a URL.');
  return list;
}

/** Reads one model without opening it. */
async function readGuest(loads: LoadQueue, sources: readonly Source[], signal: AbortSignal): Promise<Model> {
  let guests: readonly Model[] = [];
  const refuse = (message: string): Promise<never> =>
    Promise.reject(new ImportError('unknown-format', message));
  const cancel = (): void => loads.cancel();
  signal.addEventListener('abort', cancel);
  await loads
    .load(sources, () => ({
      preview() {},
      show(models) {
        guests = models;
        return models.length === 1
          ? Promise.resolve()
          : refuse(`A revision is one model, but ${models.length} were given.`);
      },
      prepareFor: ([drawing]) =>
        drawing
          ? refuse(`${drawing.name} is a drawing, and only models can be compared.`)
          : Promise.resolve(),
      showDrawings() {},
      undo() {},
    }))
    .finally(() => signal.removeEventListener('abort', cancel));
  return guests[0];
}

/** What the user has said of a file's unit and up axis holds for a revision that states the same. */
function like({ source, unit, upAxis }: OpenFile, guest: Model): OpenFile {
  return {
    ...asRead(guest),
    ...(guest.sourceUnit === source.sourceUnit && { unit }),
    ...(guest.upAxis === source.upAxis && { upAxis }),
  };
}

export async function gather(
  inspector: Inspector,
  revisions: Revisions,
  signal: AbortSignal,
): Promise<Sides> {
  const { workspace } = inspector.internals;
  if (typeof revisions !== 'object' || revisions === null || isSource(revisions) || Array.isArray(revisions))
    throw new TypeError('A comparison is of { older, newer }.');
  const given = [revisions.older, revisions.newer];
  const toRead = given.map(sourcesOf);
  if (toRead.every(Boolean)) throw new TypeError('Open one of the revisions first, and give only the other.');
  await inspector.loads.settled();
  signal.throwIfAborted();

  const { files, model } = workspace;
  const free = files.filter(({ root }) => !given.includes(root));
  const [older, newer] = given.map((revision, side) => {
    if (toRead[side]) return model.parts.count;
    const file = typeof revision === 'number' ? fileWithId(workspace, revision) : free.shift();
    if (!file)
      throw new RangeError('A comparison needs two revisions: two open files, or one and a file to read.');
    return file.root;
  });
  if (older === newer) throw new RangeError('The older and the newer revision are the same open file.');
  const sources = toRead.find(Boolean);
  if (!sources) return { open: model, files, older, newer };
  const guest = await readGuest(inspector.loads, sources, signal);
  const sibling = fileOf(files, Math.min(older, newer));
  return { open: model, files: [...files, fitTo(sibling, like(sibling, guest))], older, newer };
}

export function reversed({ internals }: Inspector, swapped: ComparisonView): Sides {
  const { scene, lineup } = swapped.staging;
  return {
    open: internals.workspace.model,
    files: scene.files,
    older: lineup.newer,
    newer: lineup.older,
    swapped,
  };
}

/** Changes nothing that is shown. */
export async function match(
  inspector: Inspector,
  { open, files, older, newer, swapped }: Sides,
  changed: Signal,
  signal: AbortSignal,
): Promise<ComparisonView> {
  const { workspace } = inspector.internals;
  if (open !== workspace.model) throw new DOMException('The open files have changed.', 'AbortError');
  const firstGuest = open.parts.count;
  const scene = swapped?.staging.scene ?? new Workspace(workspace.section, workspace.blend);
  if (!swapped) {
    await scene.prepare(files, signal);
    scene.update(files);
  }
  const { model } = scene;
  const comparison = await inSlices(comparing({ model, root: older }, { model, root: newer }), signal);
  const lineup = await inSlices(liningUp({ model, older, newer, firstGuest }, comparison), signal);
  const view = new ComparisonView(inspector, scene, lineup, changed);
  await view.staging.prepare(signal, swapped?.look);
  return view;
}
