import { GestureRecognizer } from '../../../src/navigation/gestures';

function pointer(source) {
  const heard = [];
  const recognizer = new GestureRecognizer((gesture) => heard.push(gesture));
  const send = (method) => (x, more) =>
    recognizer[method]({ id: 1, source, at: { x, y: 0 }, time: 0, button: 0, ...more });
  const effects = () =>
    heard.filter(({ type }) => !['press', 'release'].includes(type)).map(({ type, mode }) => mode ?? type);
  return { recognizer, heard, effects, down: send('down'), move: send('move'), up: send('up') };
}

test.each([
  ['mouse', 3.9, 'click'],
  ['mouse', 4, 'orbit'],
  ['touch', 9, 'click'],
  ['touch', 10, 'orbit'],
])('a %s that moves %d px makes a %s', (source, x, effect) => {
  const { down, move, up, effects } = pointer(source);
  down(0);
  move(x);
  up(x);
  expect(effects()).toEqual([effect]);
});

test('a drag that comes back to its start is not a click', () => {
  const { down, move, up, effects } = pointer('mouse');
  down(0, { button: 2 });
  move(20);
  move(0);
  up(0);
  expect(effects()).toEqual(['pan', 'pan']);
});

test.each([
  [299, 'doubleclick'],
  [300, 'click'],
])('a second tap after %d ms is a %s', (time, effect) => {
  const { down, up, effects } = pointer('touch');
  down(0);
  up(0);
  down(5, { time });
  up(5, { time });
  expect(effects()).toEqual(['click', effect]);
});

test('the finger that is left after a pinch neither orbits nor clicks', () => {
  const { down, move, up, effects, heard } = pointer('touch');
  down(0);
  down(100, { id: 2 });
  move(200, { id: 2 });
  expect(heard.at(-1)).toMatchObject({ spread: 2, from: { x: 50 }, at: { x: 100 } });
  up(200, { id: 2 });
  move(50);
  up(50);
  expect(effects()).toEqual(['pinchstart', 'pinch']);
});

test('a long press opens the menu and does not click', () => {
  const { recognizer, down, up, effects } = pointer('touch');
  down(0);
  recognizer.held();
  up(0);
  expect(effects()).toEqual(['menu']);
});

test('a cancelled press does nothing, and the pointer hovers again', () => {
  const { recognizer, down, move, up, effects } = pointer('mouse');
  down(0);
  recognizer.cancel();
  move(50);
  up(50);
  expect(effects()).toEqual(['hover']);
});
