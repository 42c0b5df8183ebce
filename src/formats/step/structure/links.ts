import type { Value } from '../part21/parser';
import type { StepFile } from '../part21/step-file';
import { unlessBroken } from '../part21/values';

export interface Link {
  readonly id: number;
  readonly args: Value[];
}

/** STEP's references point from the detail to its subject. This looks them up the other way. */
export class Links {
  readonly #bySubject = new Map<Value, Link[]>();

  /** The subject is the entity, or each of the list of them, in argument `at`. */
  constructor(file: StepFile, types: readonly string[], at: number, part: string = types[0]) {
    for (const id of file.all(...types)) {
      const args = unlessBroken(() => file.args(id, part));
      for (const subject of args ? [args[at]].flat() : []) {
        if (!this.#bySubject.has(subject)) this.#bySubject.set(subject, []);
        this.#bySubject.get(subject)!.push({ id, args: args! });
      }
    }
  }

  to(subject: Value): readonly Link[] {
    return this.#bySubject.get(subject) ?? [];
  }
}
