import type { Property } from '../../../model/properties';
import type { PropertyChange } from '../change';
import { areSameValue } from './values';

/** What an export writes of itself: ids, instance labels, validation figures, timestamps and owner history. */
const NOISE = new RegExp(
  [
    '^(Instance|Stated .*)$',
    '(^|\\.)((global|element|object|node|unique|internal|db|ifc|revit)[ _]?)?(id|guid|uuid)$',
    'time[ _]?stamp|owner[ _]?history',
    '(^|\\.)(last[ _]?)?(creat(ed|ion)|modifi(ed|cation)|export(ed)?|saved?|edited)[ _]?(date|time|on|at|by)?$',
    '(^|\\.)(date|time)[ _]?(created|modified|exported|saved)$',
  ].join('|'),
  'i',
);

export function areSameLists(a: readonly Property[], b: readonly Property[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at][0] !== b[at][0] || a[at][1] !== b[at][1]) return false;
  return true;
}

/** A name that is given several values has them all, in any order. An empty value is as good as none. */
function byName(properties: readonly Property[]): Map<string, string> {
  const values = new Map<string, string>();
  for (const [name, value] of properties) {
    const earlier = values.get(name);
    if (value === '' || value === earlier) continue;
    values.set(
      name,
      earlier === undefined ? value : [...new Set([...earlier.split('; '), value])].sort().join('; '),
    );
  }
  return values;
}

/** How two lists of properties differ, apart from their order, their units and the noise of an export. */
export function differencesOf(old: readonly Property[], next: readonly Property[]): PropertyChange[] {
  if (areSameLists(old, next)) return [];
  const [before, after] = [byName(old), byName(next)];
  const changes: PropertyChange[] = [];
  for (const [name, value] of after) {
    const was = before.get(name);
    if (was === undefined || !areSameValue(was, value))
      changes.push({ name, before: was ?? null, after: value });
  }
  for (const [name, value] of before)
    if (!after.has(name)) changes.push({ name, before: value, after: null });
  return changes.filter(({ name }) => !NOISE.test(name));
}
