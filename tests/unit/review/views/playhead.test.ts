import { DWELL_MS, Playhead } from '../../../../src/review/views/playhead';

/** Three views, 2 s and then 4 s apart. */
const playheadAt = (position, reducesMotion = false) =>
  new Playhead(
    { stops: 3, durationOf: (leg) => [2000, 4000][leg], prefersReducedMotion: () => reducesMotion },
    position,
  );

function after(playhead, time, frames = 1) {
  for (let frame = 0; frame < frames; frame++) playhead.advance(time / frames);
  return playhead.position;
}

test.each([1, 7, 500])(
  'playing rests at each view and stops at the last, in %i frames a stretch',
  (frames) => {
    const playhead = playheadAt(0);
    playhead.play();
    expect(after(playhead, 1000, frames)).toBeCloseTo(0.5);
    expect(after(playhead, 1200, frames)).toBe(1);
    expect(playhead.wait).toBeCloseTo(DWELL_MS - 200);
    expect(after(playhead, DWELL_MS + 800, frames)).toBeCloseTo(1.25);
    expect([after(playhead, 60_000, frames), playhead.isMoving]).toEqual([2, false]);
  },
);

test('a pause holds its place, and playing goes on from there', () => {
  const playhead = playheadAt(0);
  playhead.play();
  after(playhead, 500);
  playhead.pause();
  expect(after(playhead, 9000)).toBe(0.25);
  playhead.play();
  expect(after(playhead, 500)).toBe(0.5);
});

test('a step from between two views goes to the nearer one that way, and two quick steps go two views', () => {
  const playhead = playheadAt(0.5);
  playhead.step(-1);
  expect(after(playhead, 9000)).toBe(0);
  for (let press = 0; press < 3; press++) playhead.step(1);
  expect([after(playhead, 9000), playhead.isMoving]).toEqual([2, false]);
});

test('a scrub eases alike at any frame rate, and small steps land exactly on a view', () => {
  const [slow, fast] = [playheadAt(0), playheadAt(0)];
  slow.scrubTo(1);
  for (let step = 0; step < 240; step++) fast.scrubTo(fast.goal + 1 / 240);
  expect(after(slow, 100)).toBeCloseTo(after(fast, 100, 12), 9);
  expect(slow.position).toBeCloseTo(0.67, 2);
  expect([after(fast, 1000), fast.isMoving]).toEqual([1, false]);
});

test('scrubbing past an end stores up nothing to be scrolled back', () => {
  const playhead = playheadAt(0);
  playhead.scrubTo(-50);
  playhead.scrubTo(playhead.goal + 0.5);
  expect(after(playhead, 2000)).toBe(0.5);
});

test('with reduced motion it cuts from view to view', () => {
  const playhead = playheadAt(0, true);
  playhead.play(true);
  const positions = Array.from({ length: 70 }, () => after(playhead, 100));
  expect([...new Set(positions)]).toEqual([0, 1, 2]);
  playhead.step(-1);
  expect(after(playhead, 0)).toBe(1);
});
