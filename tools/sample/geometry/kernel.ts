import loadKernel from 'manifold-3d';

export type { Manifold as Solid, Vec2, Vec3 } from 'manifold-3d';

const kernel = await loadKernel();
kernel.setup();

/** Solids are never freed: the generator is short-lived and the whole model fits in memory. */
export const { CrossSection, Manifold, Mesh64, triangulate } = kernel;
