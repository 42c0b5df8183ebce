const CONTROL = 2;

/** A real wheel whose events carry their own times, so that a slow machine cannot split a gesture. */
export async function wheelOf(page) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  /** One gesture: `times` events of `deltaY`, 10 ms apart, a second after the last gesture. */
  return async ([x, y], deltaY, { times = 1, control = false } = {}) => {
    timestamp += 1;
    for (let step = 0; step < times; step++) {
      timestamp += 0.01;
      const event = { type: 'mouseWheel', x, y, deltaX: 0, deltaY, modifiers: control ? CONTROL : 0 };
      await session.send('Input.dispatchMouseEvent', { ...event, timestamp });
    }
  };
}

/** Real touches, 10 ms apart. Each call takes the [x, y] of every finger that is down. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const send =
    (type) =>
    (...fingers) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
        timestamp: (timestamp += 0.01),
      });
  return {
    down: send('touchStart'),
    move: send('touchMove'),
    up: send('touchEnd'),
    cancel: send('touchCancel'),
  };
}

export async function drag(page, from, to, { button = 'left', key = null } = {}) {
  if (key) await page.keyboard.down(key);
  await page.mouse.move(...from);
  await page.mouse.down({ button });
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up({ button });
  if (key) await page.keyboard.up(key);
}
