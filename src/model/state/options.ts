import { Signal } from '../signal';

/** Every value that each option may take. The first is its default. */
export type Choices<T> = { readonly [K in keyof T]: readonly T[K][] };

/** A set of named options that refuses names and values it does not know. */
export class Options<T extends object> {
  readonly changed = new Signal();
  readonly #choices: Choices<T>;
  #values: Readonly<T>;

  constructor(choices: Choices<T>) {
    this.#choices = choices;
    const defaults = Object.entries<readonly unknown[]>(choices).map(([name, values]) => [name, values[0]]);
    this.#values = Object.freeze(Object.fromEntries(defaults) as T);
  }

  get(): Readonly<T> {
    return this.#values;
  }

  accepts(name: string, value: unknown): boolean {
    return (
      Object.hasOwn(this.#choices, name) &&
      (this.#choices[name as keyof T] as readonly unknown[]).includes(value)
    );
  }

  /** Changes the options that are given, and keeps the rest. */
  set(changes: Partial<T>): void {
    const given = Object.entries(changes).filter(
      ([name, value]) => value !== undefined && value !== this.#values[name as keyof T],
    );
    const wrong = given.find(([name, value]) => !this.accepts(name, value));
    if (wrong)
      throw new TypeError(
        `The option “${wrong[0]}” cannot be ${JSON.stringify(wrong[1])}. The choices are ${JSON.stringify(this.#choices)}.`,
      );
    if (given.length === 0) return;
    this.#values = Object.freeze({ ...this.#values, ...Object.fromEntries(given) });
    this.changed.emit();
  }
}
