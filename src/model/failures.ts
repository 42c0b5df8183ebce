/** Browsers and Emscripten tell these failures from others by their words alone. */
const OUT_OF_MEMORY = /allocation failed|out of memory|could not allocate|cannot enlarge memory|\(OOM\)/i;
const MISSING_SCRIPT = /dynamically imported module|importing a module script failed/i;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function isOutOfMemory(error: unknown): boolean {
  return OUT_OF_MEMORY.test(messageOf(error));
}

export function isMissingScript(error: unknown): boolean {
  return MISSING_SCRIPT.test(messageOf(error));
}

/** An error's message, or advice in place of the browser's own words. */
export function explain(error: unknown): string {
  // One that has a cause has been put into words already, and may hold a file's name.
  if (error instanceof Error && 'cause' in error) return error.message;
  if (isOutOfMemory(error)) return 'There is not enough memory. Close other files or tabs, and try again.';
  if (isMissingScript(error))
    return 'A part of Partscope could not be downloaded. Check the connection and try again, or reload the page.';
  return messageOf(error);
}
