import type { Drawing } from '../../model/drawing/drawing';
import type { PartTable } from '../../model/model';
import { formatByName } from '../catalog';
import type { StoredModel } from '../format';
import { ImportError, type ImportFailure } from '../import-error';
import { baseName, referenceToPath } from '../references';
import type { PackedDefinitions } from './packed-definitions';

/** A file with its path in a dropped folder, so that the references between files can be followed. */
export interface FileAtPath {
  readonly file: File;
  readonly path: string;
}

export type Source = File | FileAtPath | URL | string;

/** One model to read. Plain data, since it crosses to a worker. */
export type ReadJob = { readonly name: string } & (
  { readonly url: string } | { readonly main: FileAtPath; readonly beside: readonly FileAtPath[] }
);

export interface ReadProgress {
  readonly stage: 'downloading' | 'reading';
  /** Null where the end is not known. */
  readonly fraction: number | null;
}

export type RowTexts = Pick<PartTable, 'name' | 'properties'>;

/** What is left of a model once its definitions and its rows' texts have been sent. */
export interface ModelCore extends Omit<StoredModel, 'definitions' | 'parts'> {
  readonly parts: Omit<PartTable, keyof RowTexts>;
}

/** A model's definitions and texts come before the rest of it, and each definition comes only once. */
export type ModelUpdate =
  | { readonly definitions: PackedDefinitions }
  | RowTexts
  | { readonly model: ModelCore; readonly isComplete: boolean };

/** The worker cannot time work that blocks it, so the page does. Null once that work is over. */
export interface TimeLimit {
  readonly seconds: number | null;
}

export type ReadUpdate = ReadProgress | TimeLimit | { readonly drawing: Drawing } | ModelUpdate;

export interface ReadOutcome {
  readonly failure?: ImportFailure;
  /** The size of the main file. */
  readonly bytes?: number;
}

/** Sorts what was given into models to read, and files that those may refer to. */
export function planJobs(sources: readonly Source[], base: string): ReadJob[] {
  const files = sources.flatMap((source): FileAtPath[] => {
    if (source instanceof File) return [{ file: source, path: source.webkitRelativePath || source.name }];
    if (typeof source === 'string' || source instanceof URL) return [];
    if (source?.file instanceof File) return [source];
    throw new ImportError(
      'unreadable',
      'A source is a File, a URL or a string. For a Blob or bytes, give new File([bytes], name).',
    );
  });
  // macOS leaves a "._" twin beside each file on foreign disks and in archives.
  const real = files.filter(({ file }) => !file.name.startsWith('._'));
  // A DWG that was chosen is refused with advice. One that merely lies in a folder of models is passed over.
  const hasKnown = real.some(({ file }) => formatByName(file.name));
  const named = real.filter(
    ({ file, path }) =>
      formatByName(file.name) ?? (/\.dwg$/i.test(path) && !(hasKnown && path.includes('/'))),
  );
  // A lone file with some other name may still be known by its contents.
  const mains = named.length === 0 && files.length === 1 ? files : named;
  const urls = sources.filter((source) => typeof source === 'string' || source instanceof URL);
  if (mains.length + urls.length === 0) {
    const names = files
      .slice(0, 3)
      .map(({ file }) => file.name)
      .join(', ');
    const given =
      files.length === 0
        ? 'No file was given'
        : `None of these files is a model or a drawing: ${names}${files.length > 3 ? ', …' : ''}`;
    throw new ImportError('unknown-format', `${given}.`);
  }
  return [
    ...urls.map((url) => urlJob(url, base)),
    ...mains.map((main) => ({ name: main.file.name, main, beside: files })),
  ];
}

/** Leaves out the files that are parts of another's assembly, so that a folder of them opens as one model. */
export async function withoutComponents(
  jobs: readonly ReadJob[],
  referencesOf: (job: ReadJob) => Promise<string[]>,
): Promise<readonly ReadJob[]> {
  const mayNest = jobs.filter((job) => 'main' in job && formatByName(job.name) === 'step');
  const components = new Set<string>();
  for (const job of mayNest.length > 1 ? mayNest : [])
    for (const path of await referencesOf(job)) components.add(path);
  const tops = jobs.filter((job) => !('main' in job && components.has(job.main.path)));
  // Files that only refer to each other have no top.
  return tops.length > 0 ? tops : jobs.slice(0, 1);
}

function urlJob(source: URL | string, base: string): ReadJob {
  if (!URL.canParse(source, base))
    throw new ImportError('unreadable', `Cannot open ${String(source)}. It is not a valid URL.`);
  const url = new URL(source, base);
  const name = url.pathname.startsWith('/') ? referenceToPath(baseName(url.pathname)) : '';
  return { name: name || 'model', url: url.href };
}
