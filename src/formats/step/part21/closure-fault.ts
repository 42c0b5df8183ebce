import { missingEntity, type StepFile } from './step-file';

/** Why some entities must not go to another mesher, which would make something of what is there, or never return. */
export function closureFault(file: StepFile, roots: readonly number[]): string | undefined {
  const closure = [...file.closureOf(roots)];
  const missing = closure.find((id): boolean => !file.has(id));
  if (missing !== undefined) return missingEntity(missing).message;

  // Entities that nothing names are taken away until none is left, or only those in or beneath a circle.
  const users = new Map(closure.map((id) => [id, 0]));
  for (const id of closure)
    for (const other of file.referencesOf(id)) users.set(other, users.get(other)! + 1);
  const taken = closure.filter((id) => users.get(id) === 0);
  for (const id of taken) {
    for (const other of file.referencesOf(id))
      if (users.set(other, users.get(other)! - 1).get(other) === 0) taken.push(other);
  }
  return taken.length < closure.length ? `something in entity #${roots[0]} is defined by itself` : undefined;
}
