import { readFileSync } from 'node:fs';
import { dxf, line } from '../support/dxf';
import { box, glbOf } from '../support/gltf';
import { CLAMPS, examplesOf, PAGES } from '../support/manual';
import { expect, test } from './harness';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const FILES = {
  'gearbox.glb': readFileSync('assets/gearbox.glb'),
  'bracket.dxf': dxf({ entities: [line([100, 45], [140, 45], { 8: 'Outline' })] }),
  ...CLAMPS,
  'structure.glb': glbOf({ name: 'Wall', shape: box([4, 3, 0.2]) }),
  'pipes.glb': glbOf({ name: 'Pipe', shape: box([0.1, 0.1, 2]) }),
};

/** For each example of each page: an expression that is evaluated where the example ends, and its value. */
const OUTCOMES = {
  'docs/api.md': [
    ['[inspector.totals().occurrences, inspector.selection.has(hit.part)]', [212, true]],
    ['[type, layer]', ['LINE', 'Outline']],
    ['logged', [['click', [0, 0.4, 0]]]],
  ],
  'docs/bom.md': [['[heaviest.name, mass / heaviest.totalMass]', ['Bedplate', expect.closeTo(1, 6)]]],
  'docs/clash.md': [
    ['inspector.review.notes.list.map(({ title }) => title)', [expect.stringMatching(/Pipe.*Wall/)]],
  ],
  'docs/compare.md': [['logged.map(([{ name }]) => name).sort()', ['Jaw']]],
  'docs/findings.md': [["(await report.text()).includes('Wall too thin')", true]],
  'docs/large-models.md': [['[brass.ids.length > 0, inspector.visibility.isHidden(1)]', [true, false]]],
  'docs/measuring.md': [
    [
      'measure.list.slice(-2).map(({ kind, value }) => [kind, value > 0])',
      [
        ['clearance', true],
        ['distance', true],
      ],
    ],
  ],
  'docs/sections.md': [['[section.positionOf(plane).position, xray.isOn]', [expect.closeTo(0.16), true]]],
  'docs/views.md': [['views.list.map(({ name }) => name)', ['Overview', 'Bearings']]],
};

// The tests of installing run that page's examples.
const examples = PAGES.filter((page) => page !== 'docs/embedding.md').flatMap((page) =>
  examplesOf(page, 'js').map((code, at) => ({ page, code, outcome: OUTCOMES[page]?.[at] })),
);

for (const [at, { page: name, code, outcome }] of examples.entries()) {
  test(`example ${at + 1} of the manual, in ${name}, does what it says`, async ({ app, page }) => {
    const [expression, expected] = outcome;
    for (const [file, bytes] of Object.entries(FILES)) await app.serve(file, bytes);
    await app.visit('?ui=none');
    await page.evaluate(() => {
      document.querySelector('link[rel=icon]').href = 'data:,';
      history.replaceState(null, '', 'models/');
    });
    if (!code.includes('inspector.open(')) await page.evaluate(() => inspector.open('gearbox.glb'));
    const script = `(async (logged, console = { log: (...values) => logged.push(values) }) => { ${code}; return ${expression}; })([])`;
    expect(await page.evaluate(script)).toEqual(expected);
  });
}
