import type { SavedView } from '../../views/saved-views';
import { checkedViewpoint } from '../../views/viewpoint';
import type { ItemOf } from '../format';
import { newItem } from '../review';
import { findViewpoint, storeViewpoint } from '../viewpoints';
import type { Translation } from './link';

export const VIEWS: Translation<SavedView, ItemOf<'view'>> = {
  noun: 'view',
  keyOf: ({ id }) => id,
  read: (review, known) =>
    review
      .itemsOf('view')
      .sort((a, b) => a.order - b.order)
      .map((item) => ({
        item,
        live: known(item) ?? {
          id: item.id,
          name: item.name,
          viewpoint: checkedViewpoint(findViewpoint(review.scope, item).found),
          thumbnail: item.picture,
        },
      })),
  write(scope, { id, name, viewpoint, thumbnail: picture }, before) {
    if (before?.live.viewpoint === viewpoint) return { ...before.item, name, picture };
    return {
      type: 'view',
      ...(before?.item ?? { ...newItem(id, []), order: 0 }),
      files: scope.homes,
      name,
      viewpoint: storeViewpoint(scope, viewpoint),
      picture,
    };
  },
  arrange(items) {
    let last = -1;
    return items.map((item) => {
      if (item.order <= last) return { ...item, order: ++last };
      last = item.order;
      return item;
    });
  },
};
