import { host, nameIn } from './worker-files';

// es-module-shims reads these as it loads.
Object.assign(globalThis, {
  esmsInitOptions: {
    shimMode: true,
    resolve: (specifier: string) => host.partscopeWorkerFiles![nameIn(specifier)] ?? specifier,
  },
  // It would fall back on `requestAnimationFrame`, which throws in a worker's worker.
  requestIdleCallback: (callback: () => void) => setTimeout(callback),
});
