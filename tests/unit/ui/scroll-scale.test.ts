import { ScrollScale } from '../../../src/ui/lists/scroll-scale';

test('a list that fits in an element scrolls pixel for pixel', () => {
  const scale = new ScrollScale(26_000, 500);
  expect([scale.height, scale.lead(12_345), scale.scrollTopFor(700)]).toEqual([26_000, 0, 700]);
});

test('both ends of a list of two million rows can be reached, within the height that browsers allow', () => {
  const [list, view] = [2e6 * 36, 500];
  const scale = new ScrollScale(list, view);
  const bottom = scale.height - view;
  expect(scale.height).toBeLessThan(11e6);
  expect([scale.lead(0), bottom + scale.lead(bottom)]).toEqual([0, list - view]);
  expect(scale.scrollTopFor(list - view)).toBeCloseTo(bottom);
});
