import type { ViewerId } from '../../protocol';
import type { Viewer } from './viewer';

/** Imported on demand, so that a page runs the code of one viewer only. */
const STARTERS: Record<ViewerId, () => Promise<Viewer>> = {
  partscope: async () => (await import('./partscope')).startPartscope(),
  three: async () => (await import('./three')).startThree({ cullAndSort: true }),
  'three-unsorted': async () => (await import('./three')).startThree({ cullAndSort: false }),
  xeokit: async () => (await import('./xeokit')).startXeokit(),
  'xeokit-dtx': async () => (await import('./xeokit')).startXeokit({ dataTextures: true }),
  'xeokit-culled': async () => (await import('./xeokit')).startXeokit({ cull: true }),
  babylon: async () => (await import('./babylon')).startBabylon(),
};

export function startViewer(id: ViewerId): Promise<Viewer> {
  return STARTERS[id]();
}
