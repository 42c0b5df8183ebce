import { transfer } from 'comlink';
import type { StoredModel } from '../format';
import type { ReadUpdate } from './job';
import { buffersOf, transferablesOf } from './transferables';

/** The page takes in a message in one task, so many definitions go in several. */
const DEFINITIONS_A_MESSAGE = 500;

/** Sends a growing model, each definition once. A preview is copied, since the reader still needs it. */
export function modelSender(
  send: (update: ReadUpdate) => unknown,
): (model: StoredModel, isComplete: boolean) => unknown {
  let sent = 0;
  return ({ definitions: all, ...model }, isComplete) => {
    while (sent < all.length) {
      let end = Math.min(all.length, sent + DEFINITIONS_A_MESSAGE);
      // A variant may share its buffers with the definition before it.
      while (end < all.length && all[end].variantOf !== null) end++;
      const definitions = all.slice(sent, end);
      send(transfer({ definitions }, isComplete ? buffersOf(definitions) : []));
      sent = end;
    }
    const plain = { ...model, propertySource: undefined };
    return send(transfer({ model: plain, isComplete }, isComplete ? transferablesOf(model) : []));
  };
}
