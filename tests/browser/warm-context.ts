import { borrowDevice, keepDevice } from './shared-device';

const spoiled = new WeakSet();

/** For a change to a context that cannot be undone, such as a false clock. No later test gets it. */
export const retire = (context) => void spoiled.add(context);

/**
 * A browser context that serves one test after another. Each gets a new page and empty storage, but finds the scripts
 * and the GPU's pipelines compiled, which is most of the cost of a start.
 */
export class WarmContext {
  static async create(browser, origin) {
    const context = await browser.newContext();
    const keeper = await context.newPage();
    await keeper.goto(`${origin}/blank.html`);
    await keeper.evaluate(keepDevice);
    return new WarmContext(context, keeper, await context.newCDPSession(keeper), origin);
  }

  constructor(context, keeper, session, origin) {
    Object.assign(this, { context, keeper, session, origin });
  }

  /** Opened by the keeper, so that the two share a process and can reach each other. */
  async newPage(viewport) {
    const [page] = await Promise.all([
      this.keeper.waitForEvent('popup'),
      this.keeper.evaluate(() => void open()),
    ]);
    await Promise.all([page.setViewportSize(viewport), page.addInitScript(borrowDevice)]);
    return page;
  }

  /** Removes all that a test has left. False if the context had to be closed instead. */
  async reset() {
    const { context, keeper, session, origin } = this;
    if (spoiled.has(context)) return context.close().then(() => false);
    await Promise.all(context.pages().map((page) => page === keeper || page.close()));
    await Promise.all([
      context.unrouteAll({ behavior: 'ignoreErrors' }),
      context.clearPermissions(),
      keeper.evaluate(() => endLoan()),
      session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage,indexeddb' }),
    ]);
    return true;
  }
}
