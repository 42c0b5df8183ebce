import type { Locator, Page } from '@playwright/test';
import { whole } from '../format';

/** Gives the page real input, and resolves when the page shows the outcome. */
export type Action = readonly [name: string, act: () => Promise<unknown>];

export interface PlantFiles {
  readonly parts: number;
  readonly nested: string;
  readonly flat: string;
  readonly small: string;
  readonly smallParts: number;
}

const WHEEL_TURNS = 10;

/** In an order in which each leaves the page as the next needs it. */
export function plantActions(page: Page, { parts, nested, flat, small, smallParts }: PlantFiles): Action[] {
  const panel = (name: string): Locator => page.locator(`partscope-${name}`);
  const [tree, properties, status, legend] = ['tree-panel', 'properties', 'status-bar', 'legend'].map(panel);
  const row = (name: RegExp): Locator => tree.getByRole('treeitem', { name }).first();
  const search = tree.getByRole('searchbox');
  const shows = (where: Locator, text: string | RegExp): Promise<void> =>
    where.getByText(text).first().waitFor();
  const card = (title: string | RegExp): Promise<void> => shows(properties.locator('h2'), title);
  const inTurn =
    (...steps: (() => Promise<unknown>)[]) =>
    async (): Promise<void> => {
      for (const step of steps) await step();
    };
  const press = (key: string) => () => tree.getByRole('tree').press(key);

  const choose = (button: string, path: string, count: number) => async (): Promise<void> => {
    const chooser = page.waitForEvent('filechooser');
    await panel('app-bar').getByRole('button', { name: button, exact: true }).click();
    await (await chooser).setFiles(path);
    await shows(status, `${whole(count)} parts`);
    await shows(properties, 'Volume');
  };
  const scroll = async (): Promise<void> => {
    await tree.getByRole('tree').hover();
    for (let turn = 0; turn < WHEEL_TURNS; turn++) await page.mouse.wheel(0, 600);
  };
  /** Between two fractions of the canvas's width, through most of its height. */
  const dragBox = (from: number, to: number) => async (): Promise<void> => {
    const { x, y, width, height } = (await panel('viewport').boundingBox())!;
    // A press at the upper right would fall on the Back button.
    const [first, last] = from < to ? [0.3, 0.75] : [0.75, 0.3];
    await page.keyboard.down('Control');
    await page.mouse.move(x + width * from, y + height * first);
    await page.mouse.down();
    await page.mouse.move(x + width * to, y + height * last, { steps: 3 });
    await page.mouse.up();
    await page.keyboard.up('Control');
    await card(/\d selected/);
  };
  const clear = inTurn(press('Escape'), () => card('.glb'));
  const all = `${whole(parts)} selected`;
  const hidden = () => shows(status, /\d hidden/);
  const showAll = inTurn(press('a'), () => status.getByText(/\d hidden/).waitFor({ state: 'detached' }));
  const group = (by: string, first: RegExp) =>
    inTurn(
      () => tree.getByLabel('Group parts by').selectOption(by),
      () => row(first).waitFor(),
    );
  const colourBy = (property: string, value: string) =>
    inTurn(
      () => properties.getByRole('button', { name: `Colour by ${property}` }).click(),
      () => shows(legend, value),
    );
  const expand = (name: RegExp) => () => row(name).locator('.twisty').click();
  const openGroups = async (): Promise<void> => {
    for (const name of [/^Area 1$/, /^Unit 1\.1$/, /^Skid 1\.1\.1$/])
      if ((await row(name).getAttribute('aria-expanded')) === 'false') await expand(name)();
  };

  return [
    ['Open', choose('Open', nested, parts)],
    ['Expand three levels of the tree', openGroups],
    [
      'Select a part',
      inTurn(
        () => row(/^bush-1$/).click(),
        () => card('bush-1'),
      ),
    ],
    ['Colour by a property', colourBy('status', 'Standby')],
    ['Colour by a property that no two parts share', colourBy('tag', '1.1.1-1')],
    [
      'List the properties to colour by',
      inTurn(
        () => legend.getByRole('combobox').focus(),
        () => legend.getByRole('option', { name: 'system' }).waitFor({ state: 'attached' }),
        press('c'),
      ),
    ],
    [
      'Properties of the root',
      inTurn(
        () => row(/\.glb$/).click(),
        () => card('.glb'),
      ),
    ],
    ['Select all, with its properties', inTurn(press('Control+a'), () => card(all))],
    ['Hide them all', inTurn(press('h'), hidden)],
    ['Show all', showAll],
    ['Clear the selection', clear],
    [
      'Type a search of names',
      inTurn(
        () => search.pressSequentially('nut-'),
        () => shows(tree, `${whole(Math.floor((parts + 1) / 6))} matches`),
      ),
    ],
    [
      'Search a property of every part',
      inTurn(
        () => search.fill('tag=-'),
        () => shows(tree, `${whole(parts)} matches`),
      ),
    ],
    [
      'Select the matches',
      inTurn(
        () => search.press('Enter'),
        () => card(all),
      ),
    ],
    ['End the search', inTurn(() => search.press('Escape'), clear)],
    ['Enclose most of the plant in a box', dragBox(0.05, 0.8)],
    ['Isolate that', inTurn(press('i'), hidden)],
    ['Show all, and clear', inTurn(showAll, clear)],
    ['Cross most of the plant with a box', dragBox(0.8, 0.05)],
    ['Clear, and group the tree by type', inTurn(clear, group('type', /^box 1-/))],
    ['Group the tree by structure', group('structure', /^Area 1$/)],
    ['Add a small file', choose('Add', small, parts + smallParts)],
    ['Open it with no groups', choose('Open', flat, parts)],
    ['Scroll that tree', scroll],
    ['Go to its last row', inTurn(press('End'), () => row(new RegExp(`-${parts}$`)).waitFor())],
  ];
}
