// Runs before the page's own scripts. Uploads, culling and the encoding of frames all still happen.
for (const { prototype } of [globalThis.GPURenderPassEncoder, globalThis.GPURenderBundleEncoder])
  prototype.drawIndirect = prototype.drawIndexedIndirect = () => {};
