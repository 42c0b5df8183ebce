/** A reference as a relative path. Files hold them percent-encoded or raw, and with either kind of slash. */
export function referenceToPath(reference: string): string {
  const slashed = reference.replaceAll('\\', '/');
  try {
    return decodeURIComponent(slashed);
  } catch {
    return slashed; // A raw name with a percent sign, such as "50% grey.png".
  }
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Resolves a path against the file at `from`, removing its `.` and `..` steps. */
export function resolvePath(from: string, path: string): string {
  const steps = from.split('/').slice(0, -1);
  for (const step of path.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}

/** Windows and macOS ignore letter case, and macOS stores accents apart from their letters. */
export function foldName(name: string): string {
  return name.normalize().toLowerCase();
}

/**
 * Which of the `available` paths a reference in the file at `from` means. A file dialog loses folders, so a
 * bare name will do where only one file has it.
 */
export function matchReference(
  reference: string,
  from: string,
  available: readonly string[],
): string | undefined {
  const wanted = resolvePath(from, referenceToPath(reference));
  const namesakes = available.filter((path) => foldName(baseName(path)) === foldName(baseName(wanted)));
  return (
    namesakes.find((path) => path === wanted) ??
    namesakes.find((path) => foldName(path) === foldName(wanted)) ??
    (namesakes.length === 1 ? namesakes[0] : undefined)
  );
}
