import type { Definition } from '../../model/definition';
import type { StoredModel } from '../format';
import type { ModelUpdate, RowTexts } from './job';
import { unpackDefinitions } from './packed-definitions';

/** Puts together what `modelSender` sends. Gives a model with the last update of each preview, and of the whole. */
export function modelReceiver(): (update: ModelUpdate) => StoredModel | null {
  const definitions: Definition[] = [];
  let texts: RowTexts[] = [];
  return (update) => {
    if ('definitions' in update)
      for (const each of unpackDefinitions(update.definitions)) definitions.push(each);
    else if ('name' in update) texts.push(update);
    else {
      const joined = (column: keyof RowTexts): string[] =>
        ([] as string[]).concat(...texts.map((some) => some[column]));
      const parts = { ...update.model.parts, name: joined('name'), properties: joined('properties') };
      texts = [];
      return { ...update.model, parts, definitions: definitions.slice() };
    }
    return null;
  };
}
