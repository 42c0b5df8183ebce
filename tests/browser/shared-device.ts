/**
 * Runs in the page that outlives the tests, and lends its WebGPU device to the pages that it opens. The software GPU
 * compiles a pipeline in about a quarter of a second, and does so again unless an equal one is alive on the same device.
 */
export function keepDevice() {
  const [pipelines, resources, originals] = [[], [], new Map()];
  let [request, loan] = [null, new AbortController()];

  function track(device, method, list) {
    device[method] = (descriptor) => {
      const created = GPUDevice.prototype[method].call(device, descriptor);
      list.push(created);
      return created;
    };
  }

  async function createDevice(descriptor) {
    const device = await (await navigator.gpu.requestAdapter()).requestDevice(descriptor);
    for (const method of ['createRenderPipeline', 'createComputePipeline', 'createComputePipelineAsync'])
      track(device, method, pipelines);
    for (const method of ['createBuffer', 'createTexture']) track(device, method, resources);
    // A borrower may not end the device, and nothing on it may keep a closed page in memory.
    device.destroy = () => {};
    device.addEventListener = (type, listener) =>
      EventTarget.prototype.addEventListener.call(device, type, listener, { signal: loan.signal });
    return Object.defineProperty(device, 'lost', { get: () => new Promise(() => {}) });
  }

  window.lendDevice = (descriptor) => (request ??= createDevice(descriptor));
  /** Replaces a method until the loan ends, or another replaces it. */
  window.wrapMethod = (type, method, wrap) => {
    const { prototype } = window[type];
    const key = `${type}.${method}`;
    if (!originals.has(key)) originals.set(key, { prototype, method, original: prototype[method] });
    prototype[method] = wrap(originals.get(key).original);
  };
  window.endLoan = () => {
    for (const { prototype, method, original } of originals.values()) prototype[method] = original;
    loan.abort();
    loan = new AbortController();
    for (const resource of resources.splice(0)) resource.destroy();
  };
}

/** Runs in each test's page. One that sets `needsOwnDevice` first gets a device in the usual way. */
export function borrowDevice() {
  if (!window.GPUAdapter || !opener) return;
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = function (descriptor) {
    return window.needsOwnDevice ? requestDevice.call(this, descriptor) : opener.lendDevice(descriptor);
  };
}
