import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readReview } from '../../src/review/findings/read-review';
import { COMMAND, folderWith, runIn } from '../support/command';
import { ifcOf } from '../support/ifc';
import { CLAMPS, examplesOf, PAGES } from '../support/manual';
import { boredPlate } from '../support/step';

const building = (...products) =>
  ifcOf((ifc) => {
    for (const [type, name, size, at] of products) ifc.product(type, name, { items: [ifc.box(size)], at });
  });
const WALL = ['IFCWALL', 'Wall', [4, 0.2, 3], [0, 0, 0]];

const folder = folderWith(() => ({
  'gearbox.glb': readFileSync('assets/gearbox.glb'),
  'pump.step': boredPlate(),
  ...CLAMPS,
  'ducts.ifc': building(['IFCDUCTSEGMENT', 'Duct', [0.3, 2, 0.3], [1, -1, 2]]),
  'pipes.ifc': building(['IFCPIPESEGMENT', 'Pipe', [0.1, 2, 0.1], [1, -1, 4]]),
  'structure.ifc': building(WALL),
  'building.ifc': building(WALL, ['IFCBEAM', 'Beam', [0.2, 3, 0.2], [1, -1, 1]]),
}));
const shell = (line) =>
  runIn(folder, 'sh', ['-c', `partscope() { "${process.execPath}" "${COMMAND}" "$@"; }; ${line}`]);
const written = (name) => readFileSync(join(folder, name), 'utf8');

describe("the command's page", () => {
  const lines = examplesOf('docs/command.md', 'sh').join('').trim().split('\n');
  /** For each line in turn, its exit status and what it must give. */
  const outcomes = [
    [0, () => expect(written('gearbox.csv')).toMatch(/Lower housing,1,GR-1101,.*,29\.63/)],
    [0, (stdout) => expect(stdout).toMatch(/0 clashes, 0 narrow gaps \(under 2 mm\)/)],
    [
      1,
      () =>
        expect(JSON.parse(written('clashes.json'))).toMatchObject([{ a: 'Duct', b: 'Wall', kind: 'clash' }]),
    ],
    [1, (stdout) => expect(stdout).toMatch(/Beam.*Wall/)],
  ];

  test.each(lines.map((line, at) => [line, outcomes[at]]))('runs %s', async (line, [expected, check]) => {
    const { status, stdout } = await shell(line);
    expect(status).toBe(expected);
    check(stdout);
  });

  test.each(examplesOf('docs/command.md', 'text'))('shows what is printed, in example %#', async (text) => {
    const [, line, printed] = /^\$ (.*?)\n(.*)$/s.exec(text);
    expect((await shell(line)).stdout).toBe(printed);
  });
});

test("the review file's example can be imported", async () => {
  const [file] = examplesOf('docs/review-file.md', 'json');
  expect(await readReview(file)).toMatchObject({ items: [] });
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const anchorsIn = (path) =>
    Array.from(readFileSync(path, 'utf8').matchAll(/^#+ (.*)$/gm), ([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = Array.from(readFileSync(page, 'utf8').matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)).filter(
    ([, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return !existsSync(path) || (anchor && !anchorsIn(path).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README's embed is the one that the tests of installing run", () => {
  expect(examplesOf('docs/embedding.md', 'html')[0]).toContain(examplesOf('README.md', 'html')[0]);
});
