import { explain, isMissingScript, isOutOfMemory, messageOf } from '../model/failures';

export { messageOf };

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

/** What is not the file's own fault is not called damage. */
function asImportError(error: unknown): ImportError {
  if (error instanceof ImportError) return error;
  if (isOutOfMemory(error)) return new ImportError('too-large', explain(error));
  if (isMissingScript(error)) return new ImportError('unreadable', explain(error));
  return new ImportError('damaged', `The file is damaged (${messageOf(error)}).`);
}

/** Readers give only the cause; this puts the file's name before it. */
export function failureIn(fileName: string, error: unknown): ImportError {
  const { code, message } = asImportError(error);
  return new ImportError(code, `Cannot open ${fileName}. ${message}`, { cause: error });
}

export function unloadable(library: string, error: unknown): ImportError {
  const cause = isOutOfMemory(error) ? 'there is not enough memory' : messageOf(error);
  return new ImportError('unreadable', `It needs ${library}, which could not be loaded: ${cause}.`);
}

export function damaged(cause: string): ImportError {
  return new ImportError('damaged', `The file is damaged: ${cause}.`);
}

/** A library's error tells a user nothing, so the cause is given in its place. */
export function asDamage(error: unknown, cause: string): unknown {
  if (error instanceof ImportError || isOutOfMemory(error)) return error;
  // Emscripten aborts in the same words when it cannot grow its memory.
  if (messageOf(error).startsWith('Aborted('))
    return new ImportError('damaged', `The file is damaged, or too large for the memory: ${cause}.`);
  return damaged(cause);
}
