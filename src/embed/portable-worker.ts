import linkerUrl from './linker.worker?worker&url';
import { host, nameIn, type LinkRequest } from './worker-files';

/** A worker's first script must be of the page's origin, but may import from any. */
function stubFor(script: URL): string {
  const code = `import ${JSON.stringify(script)}; URL.revokeObjectURL(import.meta.url);`;
  return URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
}

/** The build puts this in place of `Worker`. It starts a module from another origin, or one that a bundler has renamed. */
export class PortableWorker extends Worker {
  constructor({ href: script }: URL, options: WorkerOptions) {
    const files = host.partscopeWorkerFiles;
    const isRenamed = files !== undefined && !(nameIn(script) in files);
    const first = new URL(isRenamed ? linkerUrl : script, import.meta.url);
    super(first.origin === location.origin ? first : stubFor(first), options);
    if (isRenamed) this.postMessage({ script, files } satisfies LinkRequest);
  }
}
