import { transfer } from 'comlink';
import { indexParts } from '../../model/spatial/part-index';
import type { StoredModel } from '../format';
import type { ReadUpdate } from './job';
import { packDefinitions } from './packed-definitions';
import { buffersOf, transferablesOf } from './transferables';

/** The page takes in a message in one task, so many definitions or strings go in several. */
const DEFINITIONS_A_MESSAGE = 1_000;
const ROWS_A_MESSAGE = 10_000;

/** Sends a growing model, each definition once. A preview is copied, since the reader still needs it. */
export function modelSender(
  send: (update: ReadUpdate) => void,
): (model: StoredModel, isComplete: boolean) => void {
  let sent = 0;
  return (whole, isComplete) => {
    const {
      definitions: all,
      parts: { name, properties, ...parts },
      ...rest
    } = whole;
    while (sent < all.length) {
      let end = Math.min(all.length, sent + DEFINITIONS_A_MESSAGE);
      // A variant may share its buffers with the definition before it.
      while (end < all.length && all[end].variantOf !== null) end++;
      const some = all.slice(sent, end);
      const definitions = packDefinitions(some);
      send(transfer({ definitions }, [definitions.words.buffer, ...(isComplete ? buffersOf(some) : [])]));
      sent = end;
    }
    for (let from = 0; from < parts.count; from += ROWS_A_MESSAGE) {
      const to = from + ROWS_A_MESSAGE;
      send({ name: name.slice(from, to), properties: properties.slice(from, to) });
    }
    const model = { ...rest, parts, partIndex: indexParts(whole), propertySource: undefined };
    send(transfer({ model, isComplete }, isComplete ? transferablesOf(model) : []));
  };
}
