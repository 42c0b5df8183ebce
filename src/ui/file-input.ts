import { formatByName, type FileAtPath, type Inspector, type Source } from '../inspector';

function isDrawingFile(source: Source): boolean {
  const named = typeof source === 'object' && 'file' in source ? source.file : source;
  return formatByName(named instanceof File ? named.name : String(named)) === 'dxf';
}

/** Opens on the user's behalf. A failure is shown by the notices, so there is nothing left to catch. */
export function openQuietly(inspector: Inspector, sources: readonly Source[], beside = false): void {
  // What was added may lie anywhere, or all around the camera.
  // A drawing that is opened while its model is still loading should not cost the user that model.
  if (
    !beside &&
    inspector.loads.status &&
    sources.every(isDrawingFile) &&
    !isDrawingFile(inspector.loads.status.fileName)
  )
    return void inspector.loads
      .settled()
      .then(() => inspector.open(sources))
      .catch(() => {});
  const { partCount } = inspector;
  const opening = beside
    ? inspector
        .add(sources)
        .then(
          () =>
            inspector.partCount > partCount &&
            inspector.internals.navigator.frame(inspector.internals.workspace.boxToFrame([], true)),
        )
    : inspector.open(sources);
  opening.catch(() => {});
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
