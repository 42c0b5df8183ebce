import { cardAsText } from '../../../src/ui/properties/card-text';

const copied = (value) =>
  cardAsText({ sections: [{ heading: 'Metadata', rows: [{ label: 'note', value }] }] });

test('a value with tabs and line breaks stays in one cell', () => {
  expect(copied('a\tb\r\nc')).toBe('Metadata\tnote\ta b c');
});

test.each(['=1+1', ' =1+1', '＝1+1', '@SUM(A1)', '+A1', '-A1+2', '"open quote'])(
  '%s is pasted as text',
  (value) => {
    expect(copied(value)).toBe(`Metadata\tnote\t'${value}`);
  },
);

test.each(['-5', '-0.5 mm', '-10, -20, 30 mm', '10, -20, 30 mm'])('%s is pasted as it is', (value) => {
  expect(copied(value)).toBe(`Metadata\tnote\t${value}`);
});
