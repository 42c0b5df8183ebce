import { toLinear, type Palette } from '../../cad/palette';
import type { Value } from '../part21/parser';
import type { StepFile } from '../part21/step-file';
import { asList, asNumber, asText, unlessBroken } from '../part21/values';

/** A colour that holds only where a part is placed in a certain way. */
export interface OccurrenceStyle {
  readonly file: StepFile;
  /** Entities that each stand for one step of the way down to the part. */
  readonly context: readonly Value[];
  readonly item: Value;
  readonly material: number;
}

const NAMED_COLORS: Partial<Record<string, readonly number[]>> = {
  black: [0, 0, 0],
  red: [1, 0, 0],
  green: [0, 1, 0],
  blue: [0, 0, 1],
  yellow: [1, 1, 0],
  magenta: [1, 0, 1],
  cyan: [0, 1, 1],
  white: [1, 1, 1],
};
/** The entities between a style and its colour. Those for curves and points are not among them. */
const SURFACE_STYLE =
  /^(PRESENTATION_STYLE_|SURFACE_STYLE_(USAGE|FILL_AREA|RENDERING|TRANSPARENT)|SURFACE_SIDE_STYLE|FILL_AREA_STYLE|COLOUR_RGB|DRAUGHTING_PRE_DEFINED_COLOUR)/;
/** A part that is wholly transparent in the file is still there to be seen and clicked. */
const LEAST_ALPHA = 0.15;

/** The surface colours of a file, by the entity that each is on. */
export class Styles {
  readonly ofOccurrences: OccurrenceStyle[] = [];
  readonly #byItem = new Map<Value, number>();
  readonly #byAssignment = new Map<Value, number | undefined>();

  constructor(
    private readonly file: StepFile,
    private readonly palette: Palette,
  ) {
    // Those that override come last, and so win.
    for (const type of [
      'STYLED_ITEM',
      'OVER_RIDING_STYLED_ITEM',
      'CONTEXT_DEPENDENT_OVER_RIDING_STYLED_ITEM',
    ]) {
      for (const id of file.all(type)) if (file.typeOf(id) === type) unlessBroken(() => this.#read(id));
    }
  }

  /** The material of the first of these that has one. */
  of(...items: Value[]): number | undefined {
    for (const item of items) if (this.#byItem.has(item)) return this.#byItem.get(item);
    return undefined;
  }

  #read(id: number): void {
    const [, assignments, item, , path] = this.file.args(id);
    for (const assignment of asList(assignments)) {
      if (!this.#byAssignment.has(assignment))
        this.#byAssignment.set(assignment, this.#materialOf(assignment));
      const material = this.#byAssignment.get(assignment);
      if (material === undefined) continue;
      const isByContext = this.file.typeOf(assignment) === 'PRESENTATION_STYLE_BY_CONTEXT';
      const context = isByContext ? [this.file.args(assignment)[1]] : asList(path);
      if (context.length > 0) this.ofOccurrences.push({ file: this.file, context, item, material });
      else this.#byItem.set(item, material);
    }
  }

  #materialOf(assignment: Value): number | undefined {
    const { file } = this;
    let rgb: readonly number[] | undefined;
    let alpha = 1;
    const reached = new Set([assignment]);
    for (const id of reached) {
      const type = file.has(id) ? file.typeOf(id) : '';
      if (!SURFACE_STYLE.test(type)) continue;
      if (type === 'COLOUR_RGB') rgb ??= [1, 2, 3].map((at) => asNumber(file.args(id)[at]));
      else if (type === 'DRAUGHTING_PRE_DEFINED_COLOUR')
        rgb ??= NAMED_COLORS[asText(file.args(id)[0]).toLowerCase()];
      else if (type === 'SURFACE_STYLE_TRANSPARENT')
        alpha = Math.min(1, Math.max(LEAST_ALPHA, 1 - asNumber(file.args(id)[0])));
      else for (const other of file.referencesOf(id)) reached.add(other);
    }
    return rgb && this.palette.numberOf([toLinear(rgb[0]), toLinear(rgb[1]), toLinear(rgb[2]), alpha]);
  }
}
