import type { Vec3, View } from '../../protocol';
import type { Viewer } from './viewer';

/** The public API that the benchmark uses. It drives the built app, and imports nothing from the sources. */
interface Inspector {
  readonly display: { set(options: { antialias: boolean; edges: boolean; grid: boolean }): void };
  readonly camera: { set(pose: Pick<View, 'eye' | 'target' | 'up' | 'fov'>): void };
  open(file: File): Promise<void>;
  rendered(): Promise<void>;
  pick(x: number, y: number): Promise<{ part: number; point: Vec3 } | null>;
  part(id: number): { name: string };
}

export async function startPartscope(): Promise<Viewer> {
  await customElements.whenDefined('part-scope');
  const element = document.querySelector<Element & { inspector: Inspector }>('part-scope');
  if (!element) throw new Error('The page has no <part-scope>.');
  const { inspector } = element;
  inspector.display.set({ antialias: false, edges: false, grid: false });
  // As for the peers, starting the engine is no part of opening a model.
  await inspector.rendered();

  return {
    // Partscope frames what it opens, so its first frame shows the whole model from a view of its own.
    open: (file) => inspector.open(file),
    draw({ eye, target, up, fov }) {
      inspector.camera.set({ eye, target, up, fov });
      return inspector.rendered();
    },
    async pick([x, y]) {
      const hit = await inspector.pick(x, y);
      return hit && { name: inspector.part(hit.part).name, point: hit.point };
    },
  };
}
