/** Runs before the page's own scripts, and times every animation frame callback, whoever asked for it. */

export interface FrameClock {
  /** When the first callback since the last reset began. */
  firstStart: number | null;
  busyMs: number;
}

declare global {
  interface Window {
    /** Assign a new one to reset it. */
    frameClock: FrameClock;
  }
}

window.frameClock = { firstStart: null, busyMs: 0 };

const requestFrame = window.requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) =>
  requestFrame((time) => {
    const start = performance.now();
    window.frameClock.firstStart ??= start;
    callback(time);
    window.frameClock.busyMs += performance.now() - start;
  });
