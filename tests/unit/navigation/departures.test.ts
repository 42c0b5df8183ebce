import { Departures } from '../../../src/navigation/departures';

/** Each step is [move, time], or 'release'. Returns the places of those that left a view behind. */
function entriesOf(...steps) {
  const [departures, entries] = [new Departures(), []];
  departures.onDeparture = (from) => entries.push(from);
  steps.forEach((step, at) =>
    step === 'release' ? departures.settle() : departures.note(step[0], at, step[1]),
  );
  return entries;
}

test('a drag is one entry however long it rests, and the next drag is another however soon', () => {
  expect(entriesOf(['drag', 0], ['drag', 5000], 'release', ['drag', 5010])).toEqual([0, 3]);
});

test('a run of the wheel is one entry until it pauses', () => {
  expect(entriesOf(['wheel', 0], ['wheel', 400], ['wheel', 800], ['wheel', 2000], ['nudge', 2010])).toEqual([
    0, 3, 4,
  ]);
});

test('each jump is an entry, but a double-click’s centring and framing are one', () => {
  expect(entriesOf(['jump', 0], ['jump', 1], ['prelude', 2], ['jump', 200])).toEqual([0, 1, 2]);
  expect(entriesOf(['prelude', 0], ['jump', 2000])).toEqual([0, 1]);
});
