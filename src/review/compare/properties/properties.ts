import { NONE } from '../../../model/model';
import { parseProperties, partNumberIn, type Property } from '../../../model/properties';
import { endsInSerial, isRenumbered } from '../../instance-names';
import { pathOf, type PropertyChange } from '../change';
import type { Pairs } from '../pairing/pairs';
import type { Side } from '../side';
import { Appearances } from './appearance';
import { areSameLists, differencesOf } from './differences';

const NO_PROPERTIES: readonly Property[] = [];
const NO_CHANGES: readonly PropertyChange[] = [];
// prettier-ignore
const SAME_FORMAT: Partial<Record<string, string>> = {
  stp: 'step', stpz: 'step', p21: 'step', glb: 'gltf', ifczip: 'ifc', igs: 'iges',
};

function formatOf({ model, root }: Side): string {
  const extension = model.parts.name[root].split('.').at(-1)!.toLowerCase();
  return SAME_FORMAT[extension] ?? extension;
}

/** Finds how the properties of a part or an assembly changed, its name and its place in the tree among them. */
export class Properties {
  readonly #appearances: readonly Appearances[];
  /** What one format cannot hold has not been removed. */
  readonly #isOneFormat: boolean;
  readonly #haveTrees: boolean;

  constructor(private readonly pairs: Pairs) {
    const sides = [pairs.old, pairs.next];
    this.#appearances = sides.map(({ model }) => new Appearances(model));
    this.#isOneFormat = formatOf(pairs.old) === formatOf(pairs.next);
    this.#haveTrees =
      this.#isOneFormat || sides.every((side) => side.parts.some((row) => side.parentOf(row) !== side.top));
  }

  changesOf(before: number, after: number, isPart: boolean): readonly PropertyChange[] {
    const { old, next } = this.pairs;
    const name = this.#nameChange(before, after);
    const assembly = this.#assemblyChange(before, after);
    const stated = this.#statedChanges(before, after, isPart);
    if (!name && !assembly && stated.length === 0) return NO_CHANGES;
    const isRealChange = (change: PropertyChange): boolean => {
      if (!this.#isOneFormat && (change.before === null || change.after === null)) return false;
      // Some programs repeat the GlobalId under a name of their own.
      if (change.before === old.globalIdOf(before) && change.after === next.globalIdOf(after)) return false;
      switch (change.name) {
        case 'Container':
          return !assembly;
        case 'Tag':
          // A program that makes new GlobalIds numbers its elements afresh too.
          return old.globalIdOf(before) === next.globalIdOf(after);
        case 'Part number':
          return (
            change.before !== old.model.parts.name[before] || change.after !== next.model.parts.name[after]
          );
        default:
          return true;
      }
    };
    return [name, assembly, ...stated.filter(isRealChange)].filter((change) => change !== null);
  }

  #statedChanges(before: number, after: number, isPart: boolean): readonly PropertyChange[] {
    const { old, next } = this.pairs;
    // prettier-ignore
    const oldText = old.model.parts.properties[before], newText = next.model.parts.properties[after],
      oldLook = isPart ? this.#appearances[0].of(old.formOf(before)) : NO_PROPERTIES,
      newLook = isPart ? this.#appearances[1].of(next.formOf(after)) : NO_PROPERTIES,
      oldSets = old.model.propertySource?.propertiesOf(before) ?? NO_PROPERTIES,
      newSets = next.model.propertySource?.propertiesOf(after) ?? NO_PROPERTIES;
    if (oldText === newText && areSameLists(oldLook, newLook) && areSameLists(oldSets, newSets))
      return NO_CHANGES;
    return differencesOf(
      [...parseProperties(oldText), ...oldLook, ...oldSets],
      [...parseProperties(newText), ...newLook, ...newSets],
    );
  }

  #nameChange(before: number, after: number): PropertyChange | null {
    const { old, next } = this.pairs;
    const was = old.model.parts.name[before];
    const is = next.model.parts.name[after];
    if (was === is) return null;
    const change = { name: 'Name', before: was, after: is };
    const globalId = old.globalIdOf(before);
    // What has an id of its own needs no number from the exporter, so its number is part of its name.
    if (globalId && globalId === next.globalIdOf(after)) return change;
    if (old.isNamedAfterFile(before) && (next.isNamedAfterFile(after) || !this.#isOneFormat)) return null;
    if (next.isNamedAfterFile(after) && !this.#isOneFormat) return null;
    const text = old.model.parts.properties[before];
    const isPartNumber = text !== '' && partNumberIn(text) === was && endsInSerial(was) && endsInSerial(is);
    return isRenumbered(was, is) && !isPartNumber ? null : change;
  }

  #assemblyChange(before: number, after: number): PropertyChange | null {
    const { old, next, hasStayed } = this.pairs;
    if (after === next.top || !this.#haveTrees) return null;
    const from = old.parentOf(before);
    const to = next.parentOf(after);
    if (next.partner[to] === from) return null;
    // Which of several equal assemblies a part that moved came from is only a guess.
    const isSure =
      next.globalIdOf(after) !== undefined || (hasStayed[after] === 1 && next.partner[to] !== NONE);
    if (!isSure && old.pathOf(from) === next.pathOf(to)) return null;
    return {
      name: 'Assembly',
      before: pathOf(old.model, from) || null,
      after: pathOf(next.model, to) || null,
    };
  }
}
