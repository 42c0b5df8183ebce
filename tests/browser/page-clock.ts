import { PNG } from 'pngjs';
import { retire } from './warm-context';

/** Puts a page's time in the test's hands, so that a slow machine sees the same moments as a fast one. */
export class PageClock {
  /**
   * Call before the page is visited. Time runs as usual until `pause`. End the test's name with `@clock`, so that the
   * context which this spoils is not the one that other tests share.
   */
  static async install(page) {
    retire(page.context());
    await page.clock.install();
    await page.addInitScript(() =>
      opener.wrapMethod(
        'GPUQueue',
        'onSubmittedWorkDone',
        (original) =>
          function () {
            return (window.gpuIdle = original.call(this));
          },
      ),
    );
    return new PageClock(page);
  }

  constructor(page) {
    this.page = page;
  }

  async pause() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 100_000);
  }

  /** Waits for the input so far to have its effect, which needs no time to pass. */
  inputTaken() {
    return this.page.evaluate(() => inspector.internals.router.settled());
  }

  /** Lets time pass, with at most two frames: one on the way, and one in the last 16 ms. */
  async advance(milliseconds) {
    await this.inputTaken();
    await this.page.clock.fastForward(milliseconds - 16);
    await this.page.evaluate(() => window.gpuIdle);
    await this.page.clock.runFor(16);
    await this.page.evaluate(() => window.gpuIdle);
  }

  /** Runs input during which no time passes. */
  async instantly(act) {
    await this.pause();
    await act();
    await this.page.clock.resume();
  }

  /** A pixel as it is now, with no wait for a frame. */
  async colourAt(x, y) {
    const clip = { x, y, width: 1, height: 1 };
    return [...PNG.sync.read(await this.page.screenshot({ clip })).data.subarray(0, 3)];
  }
}
