export interface FrameClock {
  /** When the first callback began. */
  firstStart: number | null;
  busyMs: number;
}

let clock: FrameClock = { firstStart: null, busyMs: 0 };

/** Times every animation frame callback, whoever asked for it. */
export function watchAnimationFrames(): void {
  const requestFrame = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    requestFrame((time) => {
      const start = performance.now();
      clock.firstStart ??= start;
      callback(time);
      clock.busyMs += performance.now() - start;
    });
}

/** The clock runs until the next is started. */
export function startFrameClock(): Readonly<FrameClock> {
  return (clock = { firstStart: null, busyMs: 0 });
}
