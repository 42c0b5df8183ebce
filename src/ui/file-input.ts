import { formatByName, type FileAtPath, type Inspector, type Source } from '../inspector';
import { importReview, isReviewFile } from './findings/actions';

const withoutPath = (source: Source): File | URL | string =>
  typeof source === 'object' && 'file' in source ? source.file : source;

function isDrawingFile(source: Source): boolean {
  const named = withoutPath(source);
  return formatByName(named instanceof File ? named.name : String(named)) === 'dxf';
}

/** Opens on the user's behalf, and then imports any review files. A failure is shown by the notices. */
export function openQuietly(inspector: Inspector, sources: readonly Source[], beside = false): void {
  const reviews = sources
    .map(withoutPath)
    .filter((each): each is File => each instanceof File && isReviewFile(each));
  const others = sources.filter((source) => !reviews.includes(withoutPath(source) as File));
  const open = beside ? addFiles : openFiles;
  const opening = others.length > 0 || reviews.length === 0 ? open(inspector, others) : Promise.resolve();
  opening
    .then(async () => {
      for (const file of reviews) await importReview(inspector, file);
    })
    .catch(() => {});
}

async function openFiles(inspector: Inspector, sources: readonly Source[]): Promise<void> {
  const { status } = inspector.loads;
  // A drawing that is opened while its model is still loading should not cost the user that model.
  if (status && !isDrawingFile(status.fileName) && sources.every(isDrawingFile))
    await inspector.loads.drained();
  await inspector.open(sources);
}

async function addFiles(inspector: Inspector, sources: readonly Source[]): Promise<void> {
  const { partCount, internals } = inspector;
  await inspector.add(sources);
  // What was added may lie anywhere, or all around the camera.
  if (inspector.partCount > partCount) internals.navigator.frame(internals.workspace.boxToFrame([], true));
}

/** The dropped files, and all the files within dropped folders. Must be called during the drop event. */
export async function droppedFiles({ items }: DataTransfer): Promise<FileAtPath[]> {
  const found = [...items].map(async (item): Promise<FileAtPath[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesUnder(entry);
    return file ? [{ file, path: file.name }] : [];
  });
  return (await Promise.all(found)).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<FileAtPath[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const children: FileSystemEntry[] = [];
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) children.push(...batch);
  // Hidden folders such as .git hold no models, and may hold a great many files.
  const wanted = children
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (await Promise.all(wanted.map(filesUnder))).flat();
}
