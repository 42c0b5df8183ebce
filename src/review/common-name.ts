import type { Model } from '../model/model';
import { isPause, type Steps } from '../model/steps';
import { stemOf, unnumbered } from './instance-names';

const MOST_LISTED = 3;

/** What is left of all of the parts' names once they are cut down; '' if that differs. */
function* sharedPart(model: Model, parts: readonly number[], cut: (name: string) => string): Steps<string> {
  const first = cut(model.parts.name[parts[0]]);
  for (let at = 1; at < parts.length; at++) {
    if (cut(model.parts.name[parts[at]]) !== first) return '';
    if (isPause(at)) yield;
  }
  return first;
}

/** The name that some like parts share, or else their shape's or their type's, or else the first few of theirs. */
export function* commonName(
  model: Model,
  parts: readonly number[],
  shapeName: string,
  type: string,
): Steps<string> {
  const same = yield* sharedPart(model, parts, (name) => name);
  const stem = same ? stemOf(same) : yield* sharedPart(model, parts, stemOf);
  // A lone "Shim 0.125" has no suffix, whatever it looks like.
  if (same) return stem === shapeName || (type && stem.endsWith(type)) ? stem : same;
  const common = stem || shapeName || (yield* sharedPart(model, parts, unnumbered)) || type;
  if (common) return common;
  const listed = new Set(parts.slice(0, MOST_LISTED).map((part) => model.parts.name[part]));
  return [...listed, parts.length > MOST_LISTED ? '…' : ''].filter(Boolean).join(', ');
}
