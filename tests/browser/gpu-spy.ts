/** Runs in the page. Lists WebGPU calls in `spy.calls`, and can hold readbacks back or lower the buffer limit. */
function install({ bufferLimit, ownDevice }) {
  const spy = (window.spy = { calls: [], devices: [], indirect: [], held: null });
  window.needsOwnDevice = ownDevice;
  const notes = new WeakMap();
  const watch = (type, method, after) => {
    const wrap = (original) =>
      function (...args) {
        const result = original.apply(this, args);
        return after(result, this, ...args) ?? result;
      };
    // A borrowed device's classes are its lender's.
    if (ownDevice || type === GPUAdapter) type.prototype[method] = wrap(type.prototype[method]);
    else opener.wrapMethod(type.name, method, wrap);
  };
  const note = (object, value) => void notes.set(object, value);
  const log = (call, details) => void spy.calls.push({ call, ...details });
  const describe = ({ format, width, height }) => ({ format, width, height });

  watch(GPUAdapter, 'requestDevice', (request) =>
    request.then((device) => spy.devices.push(device) && device),
  );
  watch(GPUDevice, 'createTexture', (texture) => log('createTexture', describe(texture)));
  watch(GPUDevice, 'createBuffer', ({ label, size, usage }) =>
    log('createBuffer', { label, size, isStorage: !!(usage & GPUBufferUsage.STORAGE) }),
  );
  watch(GPUDevice, 'createRenderPipeline', (pipeline, _, { depthStencil }) =>
    note(pipeline, {
      depthCompare: depthStencil?.depthCompare,
      depthWrite: !!depthStencil?.depthWriteEnabled,
    }),
  );
  watch(GPUTexture, 'createView', (view, texture) => note(view, describe(texture)));
  watch(GPUQueue, 'submit', () => log('submit'));
  watch(GPUQueue, 'writeBuffer', (_, queue, { label }, offset, data, from, size) =>
    log('writeBuffer', { label, size: size ?? data.byteLength }),
  );
  watch(GPUCommandEncoder, 'copyTextureToBuffer', (_, encoder, { texture }, target, size) =>
    log('readBack', { format: texture.format, size }),
  );
  watch(GPUCommandEncoder, 'beginRenderPass', (pass, encoder, { colorAttachments, depthStencilAttachment }) =>
    note(pass, {
      targets: colorAttachments.map(({ view }) => notes.get(view)),
      depth: notes.get(depthStencilAttachment?.view),
      indirect: [],
      encoder,
    }),
  );
  const remember = (pass, state) => void Object.assign(notes.get(pass), state);
  watch(GPURenderPassEncoder, 'setPipeline', (_, pass, pipeline) => remember(pass, notes.get(pipeline)));
  watch(GPURenderPassEncoder, 'setScissorRect', (_, pass, ...scissor) => remember(pass, { scissor }));
  watch(GPURenderPassEncoder, 'draw', (_, pass, vertices) =>
    log('draw', { ...notes.get(pass), encoder: null, indirect: null, vertices }),
  );
  watch(
    GPURenderPassEncoder,
    'drawIndirect',
    (_, pass, ...where) => void notes.get(pass).indirect.push(where),
  );
  // The arguments of an indirect draw are rewritten later in the frame, so they are copied out after its pass.
  watch(GPURenderPassEncoder, 'end', (_, pass) => {
    const { encoder, indirect } = notes.get(pass);
    for (const [buffer, offset] of indirect) {
      const copy = spy.devices
        .at(-1)
        .createBuffer({ size: 4, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
      encoder.copyBufferToBuffer(buffer, offset, copy, 0, 4);
      spy.indirect.push(copy);
    }
  });
  watch(GPUBuffer, 'mapAsync', (mapped) =>
    spy.held ? new Promise((release) => spy.held.push(release)).then(() => mapped) : mapped,
  );

  if (!bufferLimit) return;
  for (const name of ['maxStorageBufferBindingSize', 'maxBufferSize'])
    Object.defineProperty(GPUSupportedLimits.prototype, name, { get: () => bufferLimit });
}

/** Call before the page is visited. A test that loses its device, or changes its limits, needs its own. */
export async function spyOnGpu(page, { bufferLimit = 0, ownDevice = bufferLimit > 0 } = {}) {
  await page.addInitScript(install, { bufferLimit, ownDevice });
  const take = async () => {
    const calls = await page.evaluate(() => spy.calls.splice(0));
    return (name) => calls.filter(({ call }) => call === name);
  };
  return {
    /** The calls since the last look, as a function that lists those of one name. */
    take,
    /** The same for the calls that an action causes. */
    async during(action) {
      await page.evaluate(() => inspector.rendered());
      await take();
      await action();
      await page.evaluate(() => inspector.rendered());
      return take();
    },
    /** The vertices of all indirect draws since the last look, a third of which are triangles. */
    culledVertices: () =>
      page.evaluate(async () => {
        const copies = spy.indirect.splice(0);
        await Promise.all(copies.map((copy) => copy.mapAsync(GPUMapMode.READ)));
        return copies.reduce((sum, copy) => sum + new Uint32Array(copy.getMappedRange())[0], 0);
      }),
    holdReadbacks: () => page.evaluate(() => void (spy.held = [])),
    untilHeld: (count) => page.waitForFunction((count) => spy.held.length >= count, count),
    /** Lets the held readbacks return, the newest first, and says how many there were. */
    release: () =>
      page.evaluate(async () => {
        const { held } = spy;
        spy.held = null;
        for (const release of held.toReversed()) await new Promise((next) => setTimeout(next, 5, release()));
        return held.length;
      }),
  };
}
