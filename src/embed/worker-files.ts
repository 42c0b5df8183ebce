/** The addresses of the workers' scripts and wasm, by the names that our build gave them. */
export type WorkerFiles = Readonly<Record<string, string>>;

/** The first message to the linker. */
export interface LinkRequest {
  readonly script: string;
  readonly files: WorkerFiles;
}

/** The entry for bundlers sets this before the rest is loaded, and the linker does so in a worker. */
export const host = globalThis as { partscopeWorkerFiles?: WorkerFiles };

export const nameIn = (address: string): string => address.replace(/^.*\/|\?.*/g, '');
