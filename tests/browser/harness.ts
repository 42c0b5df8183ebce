import { test as base, expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { serveApp } from '../../src/cli/server';
import { WarmContext } from './warm-context';

export { expect };

/** The present test's files, by their paths. Playwright's routes would switch the browser's caches off. */
const served = new Map();
/** Requests that the present test answers itself, by a pattern of their paths. */
const answered = new Map();

/** Drives one page of the app. In the page, `window.inspector` is its inspector. */
export class App {
  constructor(page, origin) {
    this.page = page;
    this.origin = origin;
  }

  /** The whole page, with its panels. */
  async visit(query = '') {
    await this.page.goto(`${this.origin}/${query}`);
    await this.page.evaluate(() => void (window.inspector = document.querySelector('part-scope').inspector));
  }

  /** The canvas alone, showing a GLB with nothing drawn but its surfaces. Page and canvas pixels are the same. */
  async show(glb, camera) {
    await this.visit('?ui=none');
    await this.page.evaluate(() => inspector.display.set({ antialias: false, edges: false, grid: false }));
    await this.open(glb);
    if (camera) await this.setCamera(camera);
  }

  /** Makes the bytes a URL of the app's own origin, and returns it. */
  async serve(name, bytes) {
    const path = `/models/${encodeURI(name)}`;
    served.set(path, bytes);
    return path;
  }

  /** Answers in the place of the app's server, even to a worker's workers. Returns the function that ends this. */
  async answer(pattern, respond) {
    answered.set(pattern, respond);
    await (await this.page.context().newCDPSession(this.page)).send('Network.clearBrowserCache');
    return () => answered.delete(pattern);
  }

  async open(glb, name = 'model.glb') {
    await this.page.evaluate((url) => inspector.open(url), await this.serve(name, glb));
  }

  rendered() {
    return this.page.evaluate(() => inspector.rendered());
  }

  camera() {
    return this.page.evaluate(() => inspector.camera.get());
  }

  async setCamera(camera) {
    await this.page.evaluate((to) => {
      inspector.camera.set(to);
      return inspector.rendered();
    }, camera);
  }

  /** The names of the selected parts, once all input has had its effect. */
  async selected() {
    await this.rendered();
    return this.page.evaluate(() => inspector.selection.ids.map((id) => inspector.part(id).name));
  }

  /** Selects by exact names, through the API. */
  async select(...names) {
    await this.page.evaluate((wanted) => {
      inspector.selection.set(
        wanted.map((name) => inspector.search(`"${name}"`).find((id) => inspector.part(id).name === name)),
      );
    }, names);
    await this.rendered();
  }

  /** A pick, with the part's name added. */
  pick(x, y) {
    return this.page.evaluate(
      async ([x, y]) => {
        const hit = await inspector.pick(x, y);
        return hit && { ...hit, name: inspector.part(hit.part).name };
      },
      [x, y],
    );
  }

  /** What is on screen now. `at` gives a device pixel as [r, g, b]; `where` lists the [x, y] of those that pass. */
  async picture() {
    await this.rendered();
    const { width, height, data } = PNG.sync.read(await this.page.screenshot());
    const at = (x, y) => {
      const start = Math.trunc((y * width + x) * 4);
      return start >= 0 && start < data.length ? [data[start], data[start + 1], data[start + 2]] : [];
    };
    const where = (passes) => {
      const found = [];
      for (let y = 0; y < height; y++)
        for (let x = 0; x < width; x++) if (passes(at(x, y), x, y)) found.push([x, y]);
      return found;
    };
    return { width, height, at, where };
  }
}

export const test = base.extend({
  origin: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { url, server } = await serveApp('dist/app', [], 0);
      const [serveBuild] = server.listeners('request');
      server.removeAllListeners('request').on('request', (request, response) => {
        const [, respond] = [...answered].find(([pattern]) => pattern.test(request.url)) ?? [];
        if (respond) respond(response.setHeader('cache-control', 'no-store'));
        else if (request.url === '/blank.html')
          response.end('<!doctype html><link rel="icon" href="data:," />');
        else if (!served.has(request.url)) serveBuild(request, response);
        else response.setHeader('cache-control', 'no-store').end(served.get(request.url));
      });
      await use(new URL(url).origin);
      server.close();
    },
    { scope: 'worker' },
  ],

  /** By a test's tags, and the options that a context cannot change once it is made. They close with the browser. */
  // eslint-disable-next-line no-empty-pattern -- As above.
  warmContexts: [({}, use) => use(new Map()), { scope: 'worker' }],

  warm: async (
    { browser, origin, warmContexts, hasTouch, isMobile, deviceScaleFactor, colorScheme, contextOptions },
    use,
    { tags },
  ) => {
    const key = JSON.stringify([
      tags,
      hasTouch,
      isMobile,
      deviceScaleFactor ?? 1,
      colorScheme,
      contextOptions,
    ]);
    if (!warmContexts.has(key)) warmContexts.set(key, await WarmContext.create(browser, origin));
    await use(warmContexts.get(key));
    served.clear();
    answered.clear();
    if (!(await warmContexts.get(key).reset())) warmContexts.delete(key);
  },

  context: ({ warm }, use) => use(warm.context),

  page: async ({ warm, viewport, permissions }, use) => {
    if (permissions) await warm.context.grantPermissions(permissions);
    await use(await warm.newPage(viewport));
  },

  /** Console messages that a test provokes on purpose, as one pattern. */
  expectedMessage: [null, { option: true }],

  /** Fails the test on any console error or warning (WebGPU's included), page error or request to another origin. */
  app: async ({ page, context, origin, expectedMessage }, use) => {
    const faults = [];
    const listeners = Object.entries({
      console(message) {
        const isFault =
          ['error', 'warning'].includes(message.type()) && !expectedMessage?.test(message.text());
        if (isFault) faults.push(message.text());
      },
      weberror: (report) => faults.push(String(report.error())),
      request(request) {
        const url = new URL(request.url());
        if (url.protocol !== 'data:' && url.origin !== origin) faults.push(`Request to ${url}`);
      },
    });
    for (const [event, listener] of listeners) context.on(event, listener);
    await use(new App(page, origin));
    for (const [event, listener] of listeners) context.off(event, listener);
    expect(faults).toEqual([]);
  },
});
