import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { parseXml } from '@rgrove/parse-xml';
import { Command } from 'commander';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { parse as parseHtml } from 'parse5';
import { addBomCommand } from '../../src/cli/bom';
import { addClashCommand } from '../../src/cli/clash';
import { addCompareCommand } from '../../src/cli/compare';
import { drawingAsText } from '../../src/cli/info';
import { writeDxf } from '../../src/formats/dxf/write/write-dxf';
import { writeSvg } from '../../src/formats/svg/write-svg';
import { layoutView } from '../../src/model/drawing/layout-view';
import { atOnce } from '../../src/model/steps';
import { childrenOf } from '../../src/model/tree';
import { bomCsv } from '../../src/review/bom/csv';
import { NO_DENSITIES } from '../../src/review/bom/density-data';
import { massProperties } from '../../src/review/bom/mass';
import { bomTable } from '../../src/review/bom/table';
import { accepting } from '../../src/review/clash/accepting';
import { findClashes } from '../../src/review/clash/check';
import { clashCsv } from '../../src/review/clash/clash-csv';
import { Verdicts } from '../../src/review/clash/verdicts';
import { comparing } from '../../src/review/compare/compare';
import { changesCsv } from '../../src/review/compare/view/changes-csv';
import { liningUp } from '../../src/review/compare/view/lineup';
import { writeBcf } from '../../src/review/findings/exports/bcf';
import { readReview } from '../../src/review/findings/read-review';
import { writeReport } from '../../src/review/findings/exports/report';
import { SavedViews } from '../../src/review/views/saved-views';
import { folderWith } from '../support/command';
import { line, record, text as dxfText } from '../support/dxf';
import { read as readDxfOf, readBytes as readDxf, textsOf } from '../support/dxf-reading';
import { box, glbOf } from '../support/gltf';
import { openIfc } from '../support/ifc';
import { read } from '../support/models';
import { addNote, change, notesOf, placedNotes, reviewOf, viewpointWith, wallIfc } from '../support/reviews';
import { sheetOf } from '../support/sheets';

/** Each text, and what it is to come back as from the exports that have a limited set of characters. */
const AWKWARD = [
  ['markup', '</title><script>go()</script>'],
  ['quotes', '" onload="go()\' x=\''],
  ['entities', ']]><!-- &amp; &#0; &x;'],
  ['a formula', '=HYPERLINK("a",1)'],
  ...['+1+1', '-1+1', '@A1', '＝1+1'].map((text) => [`the formula ${text}`, text]),
  ['a formula after blanks', ' \0=1+1', '=1+1'],
  ['formulas after separators', 'a;=1+1\t=2', 'a;=1+1 =2'],
  ['line ends', '\rone\r\n0\nEOF\u2028=1', 'one 0 EOF =1'],
  ['what XML forbids', 'a\0b\vc\ud800d\uffffe', 'a b c d e'],
  ['terminal escapes', 'a\u001b[2J\u009b31m\u0007\u007fb\u202ec', 'a [2J 31m b\u202ec'],
  ['DXF codes', '%%c{\\P^J}\\\\U+0041\\M+1^'],
  ['a path', '../..\\C:/a#b?c'],
].map(([what, text, legible = text]) => ({ what, text, legible }));

const PICTURE = 'data:image/png;base64,AAAA';
const CONTROL = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/u;
/** Nor may a terminal be told to go back along a line, or to turn it round. */
const TERMINAL_CONTROL = /(?!\n)[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;

const spaced = (text) => text.replace(/\s+/g, ' ').trim();
const descendantsOf = (node) => [node, ...(node.childNodes ?? node.children ?? []).flatMap(descendantsOf)];
/** The parser throws unless it is well formed. */
const textsInXml = (xml) =>
  descendantsOf(parseXml(xml)).flatMap(({ type, text }) => (type === 'text' ? spaced(text) : []));
const svgOf = (drawing) => writeSvg(layoutView(drawing, 0, Array(drawing.layers.length).fill('on')));

/** Two parts that clash. The text is the first one's name and material, and a property's name and value. */
const glbNamed = (text, value = text) =>
  glbOf(
    { name: text, shape: box(), extras: { material: text, [text]: value } },
    { name: 'Other', shape: box([1, 2, 3]), translation: [0.5, 0, 0] },
  );
const modelNamed = (text, value = text) => read(glbNamed(text, value), {}, `${text}.glb`);

const folder = folderWith();

async function printedBy(...args) {
  const [program, lines] = [new Command(), []];
  for (const add of [addBomCommand, addClashCommand, addCompareCommand]) add(program);
  const log = jest.spyOn(console, 'log').mockImplementation((text) => lines.push(text));
  await program.parseAsync(args, { from: 'user' }).finally(() => log.mockRestore());
  process.exitCode = 0;
  return lines.join('\n');
}

async function reportOf(text) {
  const review = reviewOf(await modelNamed(text));
  const { model } = review.scope;
  addNote(review, { part: 1, title: text, text, author: text, picture: PICTURE });
  const facts = { name: text, text, remark: text, subject: text, problem: text };
  const errors = [];
  const html = writeReport({
    ...{ files: [text], date: new Date(), author: text, unit: 'mm', modelSize: 1, cover: PICTURE },
    notes: notesOf(review),
    views: [{ name: text, picture: PICTURE, problem: text }],
    measurements: [{ id: 1, details: [['X', text]], ...facts }],
    mass: atOnce(massProperties(model, [0], NO_DENSITIES)),
    densities: [{ of: 'material', name: text, density: 7850, fileName: text }],
  });
  const nodes = descendantsOf(parseHtml(html, { onParseError: ({ code }) => errors.push(code) }));
  return {
    errors,
    elements: nodes.flatMap(({ tagName, attrs }) => (tagName ? [[tagName, attrs]] : [])),
    texts: nodes.flatMap(({ nodeName, value }) => (nodeName === '#text' ? spaced(value) : [])),
  };
}

describe.each(AWKWARD)('text with $what stays text', ({ text, legible }) => {
  test('in the report', async () => {
    const plain = await reportOf('Plain');
    expect(await reportOf(text)).toEqual({
      errors: [],
      elements: plain.elements,
      texts: plain.texts.map((each) => each.split('Plain').join(legible)),
    });
  });

  test('in BCF, whose entries it never names', async () => {
    const review = reviewOf(await openIfc(wallIfc(), `${text}.ifc`));
    addNote(review, { id: text, title: text, text, author: text });
    const files = unzipSync(await writeBcf(review.scope, placedNotes(review), async () => null));
    expect(Object.keys(files).map((name) => name.replace(/^[\da-f-]{36}\//, ''))).toEqual([
      'bcf.version',
      'markup.bcf',
      'viewpoint.bcfv',
    ]);
    const texts = Object.values(files).flatMap((bytes) => textsInXml(strFromU8(bytes)));
    expect(texts.filter((each) => each === legible)).toHaveLength(3);
    expect(texts).toContain(`${legible}.ifc`);
  });

  test('in a sheet as SVG and as DXF', async () => {
    const sheet = sheetOf(await modelNamed(text), { title: text });
    const times = (texts) => texts.filter((each) => spaced(each) === legible).length;
    expect(times(textsInXml(svgOf(sheet)))).toBe(3);
    expect(times(textsOf(readDxf(writeDxf(sheet))))).toBe(2);
  });

  test('in a drawing as SVG, and as the command describes it', () => {
    const escaped = text.replace(
      /[^\w ]/g,
      (unit) => `\\U+${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    const drawing = readDxfOf({
      tables: [record('LAYER', { 2: escaped })],
      entities: [line([0, 0], [9, 9]), dxfText(escaped, [0, 0], 1, { 8: escaped })],
    });
    const shown = spaced(textsOf(drawing)[0].replace(new RegExp(CONTROL, 'gu'), ' '));
    expect(textsInXml(svgOf({ ...drawing, name: text }))).toEqual(expect.arrayContaining([legible, shown]));
    expect(drawingAsText(drawing)).not.toMatch(TERMINAL_CONTROL);
  });

  test.each([false, true])('in each CSV, with decimal commas %s', async (decimalComma) => {
    const review = reviewOf([await modelNamed(text, 'old'), await modelNamed(text)]);
    const { model } = review.scope;
    const [older, newer] = childrenOf(model);
    const clashes = findClashes(model, { a: [newer] });
    review.record('accepting', atOnce(accepting(review, clashes, text)));
    review.publish();
    const comparison = atOnce(comparing({ model, root: older }, { model, root: newer }));
    const lineup = atOnce(liningUp({ model, older, newer, firstGuest: newer }, comparison));
    const options = { decimalComma };
    for (const [steps, fields] of [
      [bomCsv(atOnce(bomTable(model, NO_DENSITIES)), options), ['name', 'material']],
      [clashCsv(model, clashes, atOnce(Verdicts.reading(review)), options), ['a', 'acceptedBy']],
      [changesCsv(lineup, [0], options), ['name', 'path']],
    ]) {
      const csv = atOnce(steps);
      const { data, errors } = Papa.parse(csv, { header: true, skipEmptyLines: true });
      expect([errors, CONTROL.test(csv)]).toEqual([[], false]);
      for (const field of fields) expect(spaced(data[0][field].replace(/^'/, ''))).toBe(legible);
      // Some spreadsheets trim cells, and split at every kind of separator that is not within quotes.
      const cells = csv.match(/"(""|[^"])*"|[^,;\t\r\n]+/g);
      expect(cells.filter((cell) => /^"?\s*[=+\-@＝](?![\d.,]+"?$)/.test(cell))).toEqual([]);
    }
  });

  test('in the review file', async () => {
    const review = reviewOf(await modelNamed(text));
    addNote(review, { part: 1, title: text, text, author: text });
    expect(await readReview(new Blob([review.toText()]))).toMatchObject({
      files: [{ name: `${text}.glb` }],
      items: [{ title: text, text, author: text, pin: { part: { path: [text.trim()] } } }],
    });
  });

  test('in what the command prints', async () => {
    const [old, next] = [join(folder, 'old.glb'), join(folder, 'new.glb')];
    writeFileSync(old, glbNamed(text, 'old'));
    writeFileSync(next, glbNamed(text));
    for (const [args, nameIn] of [
      [['bom', next], ([{ name }]) => name],
      [['clash', next], ([{ a }]) => a],
      [['compare', old, next], ({ changed }) => changed[0]],
    ]) {
      const [words, json] = [await printedBy(...args), await printedBy(...args, '--json')];
      expect(words + json).not.toMatch(TERMINAL_CONTROL);
      expect(spaced(words)).toContain(legible.replace('\u202e', ' '));
      expect(nameIn(JSON.parse(json))).toBe(text.trim());
    }
  });
});

test.each([
  'https://example.invalid/a.png',
  'javascript:go()',
  'data:image/svg+xml;base64,AAAA',
  `${PICTURE}" onerror="go()`,
  `${PICTURE}\n`,
  `${PICTURE}=_`,
])('the picture %j is refused in a review file and in a saved view', async (picture) => {
  const review = reviewOf(await modelNamed('Plain'));
  addNote(review, { picture });
  await expect(readReview(review.toText())).rejects.toThrow(/picture/);
  expect(() => new SavedViews().add(viewpointWith(), picture)).toThrow(/picture/);
});

test('a review file cannot bring colours or links of its own', async () => {
  const review = reviewOf(await modelNamed('Plain'));
  const id = addNote(review, { color: 'red;background:url(a)', link: 'javascript:go()' });
  expect(JSON.stringify(await readReview(review.toText()))).not.toMatch(/url\(|javascript/);
  for (const fields of [{ status: 'open;color:red' }, { status: 'open', number: '1" onclick="go()' }]) {
    change(review, id, fields);
    await expect(readReview(review.toText())).rejects.toThrow(/damaged/);
  }
});
