/** A group's code, and its value. */
export type Group = readonly [code: number, value: string | number];

/** The handle of no object. */
export const NO_OWNER = '0';

/** Writes ASCII groups, and hands out the handles of their objects. */
export class GroupWriter {
  readonly #lines: string[] = [];
  #handles = 0;

  get text(): string {
    return this.#lines.join('');
  }

  nextHandle(): string {
    return (++this.#handles).toString(16).toUpperCase();
  }

  write(...groups: Group[]): void {
    for (const [code, value] of groups)
      this.#lines.push(
        `${String(code).padStart(3)}\r\n${typeof value === 'number' ? numberText(value) : value}\r\n`,
      );
  }

  /** Starts an object, and returns its handle. */
  object(type: string, owner: string, handle = this.nextHandle()): string {
    // A dimension style has always kept one of its own settings in group 5.
    this.write([0, type], [type === 'DIMSTYLE' ? 105 : 5, handle], [330, owner]);
    return handle;
  }

  section(name: string, writeBody: () => void): void {
    this.write([0, 'SECTION'], [2, name]);
    writeBody();
    this.write([0, 'ENDSEC']);
  }
}

/** The groups of a point in the plane, whose x has the code `code`. */
export function point(code: number, x: number, y: number): Group[] {
  return [
    [code, x],
    [code + 10, y],
  ];
}

/** Twelve digits are more than the model's vertices have, and leave out the noise of float64 arithmetic. */
function numberText(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(12)));
}
