export type ImportErrorCode =
  'unknown-format' | 'unreadable' | 'missing-file' | 'damaged' | 'unsupported' | 'too-large';

/** Plain data, because postMessage drops an Error subclass's own fields. */
export interface ImportFailure {
  readonly code: ImportErrorCode;
  readonly message: string;
}

/** A file could not be opened. The code is for programs; the message names the file and the cause. */
export class ImportError extends Error implements ImportFailure {
  override readonly name = 'ImportError';

  constructor(
    readonly code: ImportErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Readers give only the cause; this puts the file's name before it. */
export function failureIn(fileName: string, error: unknown): ImportError {
  const known = error instanceof ImportError;
  const cause = known ? error.message : `The file is damaged (${messageOf(error)}).`;
  return new ImportError(known ? error.code : 'damaged', `Cannot open ${fileName}. ${cause}`, {
    cause: error,
  });
}

export function damaged(cause: string): ImportError {
  return new ImportError('damaged', `The file is damaged: ${cause}.`);
}
