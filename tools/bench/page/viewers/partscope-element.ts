import type { Bounds, Vec3, View } from '../../protocol';

export interface PartHit {
  readonly part: number;
  readonly point: Vec3;
}

/** The public API that the benchmark uses. It drives the built app, and imports nothing from the sources. */
export interface Inspector {
  readonly display: { set(options: { antialias: boolean; edges: boolean; grid: boolean }): void };
  readonly camera: { set(pose: Pick<View, 'eye' | 'target' | 'up' | 'fov'>): void };
  readonly sheet: { readonly element: HTMLElement; camera: { x: number; y: number; scale: number } };
  readonly selection: { set(ids: readonly number[]): void };
  readonly measure: { snap(x: number, y: number): Promise<object | null> };
  readonly section: {
    readonly planes: readonly unknown[];
    addPlane(axis: 'x'): number;
    positionOf(plane: number): { min: number; max: number };
    moveTo(plane: number, position: number): void;
    clear(): void;
  };
  readonly explode: { set(changes: { amount: number }): void; clear(): void };
  readonly bom: { rows(): Promise<unknown[]> };
  prepareToOpen(): void;
  open(file: File): Promise<void>;
  cancel(): void;
  totals(): { occurrences: number; triangles: number; bounds: Bounds | null; volume: number | null };
  rendered(options?: { atRest: boolean }): Promise<void>;
  idle(): Promise<void>;
  pick(x: number, y: number): Promise<PartHit | null>;
  raycast(x: number, y: number): PartHit | null;
  search(query: string): number[];
  part(id: number): { name: string };
}

type PartscopeElement = Element & { readonly inspector: Inspector };

/** The page's element, set to draw as plainly as the peers do. */
export async function readyElement(): Promise<PartscopeElement> {
  await customElements.whenDefined('part-scope');
  const element = document.querySelector<PartscopeElement>('part-scope');
  if (!element) throw new Error('The page has no <part-scope>.');
  const { inspector } = element;
  inspector.display.set({ antialias: false, edges: false, grid: false });
  // As for the peers, starting the engine and fetching the readers are no part of opening a model.
  inspector.prepareToOpen();
  await inspector.rendered();
  return element;
}
