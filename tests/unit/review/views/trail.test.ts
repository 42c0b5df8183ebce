import { Trail } from '../../../../src/review/views/trail';

function walker(...places) {
  const trail = new Trail(Object.is);
  let present = places[0];
  const go = (place) => {
    trail.leave(present);
    present = place;
  };
  places.slice(1).forEach(go);
  const step = (way) => {
    const place = trail.peek(way, present);
    if (place === undefined) return null;
    trail.step(way, place, present);
    return (present = place);
  };
  return { go, steps: (...ways) => ways.map(step) };
}

test('goes back to the first view and forward to the last, and no further', () => {
  expect(walker('a', 'b', 'c').steps(-1, -1, -1, 1, 1, 1)).toEqual(['b', 'a', null, 'b', 'c', null]);
});

test('a new view ends the way forward', () => {
  const { go, steps } = walker('a', 'b', 'c');
  steps(-1);
  go('d');
  expect(steps(1, -1, -1)).toEqual([null, 'b', 'a']);
});

test('a move that went nowhere costs no step back', () => {
  expect(walker('a', 'a', 'b', 'b', 'b').steps(-1, -1)).toEqual(['a', null]);
});

test('keeps the last 200 views', () => {
  const back = walker(...Array(500).keys()).steps(...Array(201).fill(-1));
  expect(back.slice(-2)).toEqual([299, null]);
});
