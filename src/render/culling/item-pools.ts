import { NONE } from '../../model/model';
import type { Steps } from '../../model/steps';
import { ELEMENTS_PER_SLOT, layerOf, type Batch, type Layer, type Piece } from '../batch';

export const ITEM_WORDS = 4;

/** Items that are culled together, sorted by batch. Even if all are drawn, their slots fit one buffer. */
export interface ItemPool {
  /** The shaders' `Item`s. */
  readonly items: Uint32Array;
  readonly batches: readonly { readonly batch: Batch; readonly first: number; readonly end: number }[];
  readonly mostSlots: number;
}

const PARTS_AT_A_TIME = 2 ** 16;

/** Lists each cluster of one layer of each part. `pieces` are by definition. */
export function* poolItems(
  definitionOfPart: Int32Array,
  pieces: readonly (readonly Piece[])[],
  layer: Layer,
  mostSlots: number,
): Steps<ItemPool[]> {
  const inLayer = pieces.map((all) => all.filter(({ batch }) => layerOf(batch) === layer));
  const slotsOf = ({ count }: Piece): number => Math.ceil(count / ELEMENTS_PER_SLOT);
  const slotsByDefinition = inLayer.map((own) => own.reduce((sum, piece) => sum + slotsOf(piece), 0));
  const pools: ItemPool[] = [];
  for (let first = 0; first < definitionOfPart.length;) {
    const uses = new Uint32Array(pieces.length);
    let [end, slots] = [first, 0];
    for (; end < definitionOfPart.length; end++) {
      const definition = definitionOfPart[end];
      if (definition === NONE) continue;
      if (slots > 0 && slots + slotsByDefinition[definition] > mostSlots) break;
      slots += slotsByDefinition[definition];
      uses[definition]++;
    }
    yield;

    // Per batch: how many items it has, and then where its next one goes.
    const cursors = new Map<Batch, { next: number }>();
    const cursorsByDefinition = inLayer.map((own, definition) =>
      (uses[definition] > 0 ? own : []).map(({ batch, clusterCount }) => {
        if (!cursors.has(batch)) cursors.set(batch, { next: 0 });
        cursors.get(batch)!.next += uses[definition] * clusterCount;
        return cursors.get(batch)!;
      }),
    );
    let itemCount = 0;
    const batches = [...cursors].map(([batch, cursor]) => {
      [cursor.next, itemCount] = [itemCount, itemCount + cursor.next];
      return { batch, first: cursor.next, end: itemCount };
    });
    const items = new Uint32Array(itemCount * ITEM_WORDS);
    for (let start = first; start < end; start += PARTS_AT_A_TIME) {
      writeItems(
        items,
        definitionOfPart,
        start,
        Math.min(end, start + PARTS_AT_A_TIME),
        inLayer,
        cursorsByDefinition,
      );
      yield;
    }
    if (itemCount > 0) pools.push({ items, batches, mostSlots: slots });
    first = end;
  }
  return pools;
}

function writeItems(
  items: Uint32Array,
  definitionOfPart: Int32Array,
  first: number,
  end: number,
  pieces: readonly (readonly Piece[])[],
  cursors: readonly (readonly { next: number }[])[],
): void {
  for (let part = first; part < end; part++) {
    const definition = definitionOfPart[part];
    for (let at = 0; definition !== NONE && at < pieces[definition].length; at++) {
      const { firstCluster, clusterCount } = pieces[definition][at];
      for (let cluster = firstCluster; cluster < firstCluster + clusterCount; cluster++) {
        const item = cursors[definition][at].next++ * ITEM_WORDS;
        items[item] = part;
        items[item + 1] = cluster;
      }
    }
  }
}
