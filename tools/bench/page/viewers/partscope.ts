import type { Hit, View } from '../../protocol';
import { readyElement, type PartHit } from './partscope-element';
import type { Viewer } from './viewer';

export async function startPartscope(): Promise<Viewer> {
  const { inspector } = await readyElement();

  function draw({ eye, target, up, fov }: View, atRest: boolean): Promise<void> {
    inspector.camera.set({ eye, target, up, fov });
    return inspector.rendered({ atRest });
  }

  /** `part` sums a part's totals too, so the name is looked up only when it is read, after the clock stops. */
  const named = (hit: PartHit | null): Hit | null =>
    hit && {
      point: hit.point,
      get name() {
        return inspector.part(hit.part).name;
      },
    };

  return {
    // Partscope frames what it opens, so its first frame shows the whole model from a view of its own.
    open: (file) => inspector.open(file),
    draw: (view) => draw(view, true),
    pick: async ([x, y]) => named(await inspector.pick(x, y)),
    raycast: ([x, y]) => named(inspector.raycast(x, y)),
    selectorOf(name) {
      const ids =
        name === null ? [] : inspector.search(name).filter((id) => inspector.part(id).name === name);
      return () => {
        inspector.selection.set(ids);
        return inspector.rendered();
      };
    },
    levelsOfDetail: {
      ready: () => inspector.idle(),
      draw: (view) => draw(view, false),
      rest: () => inspector.rendered(),
    },
  };
}
