import { Blend, ghostAt, solidAt, STOPS } from '../../../../src/model/state/blend';
import { asRead } from '../../../../src/model/files/open-files';
import { atOnce } from '../../../../src/model/steps';
import { Workspace } from '../../../../src/model/workspace';
import { CHANGE_KINDS } from '../../../../src/review/compare/change';
import { comparing } from '../../../../src/review/compare/compare';
import { casting, CHANGE_COLORS, LOOKS } from '../../../../src/review/compare/view/casting';
import { changesCsv } from '../../../../src/review/compare/view/changes-csv';
import { liningUp, listing } from '../../../../src/review/compare/view/lineup';
import { mappingSurfaces } from '../../../../src/review/compare/view/surface-maps';
import { read } from '../../../support/models';
import { NEWER, OLDER } from '../../../support/two-revisions';

/** With the open file first, and the other as a guest. */
async function lineupWith(open) {
  const workspace = new Workspace();
  const files = open === 'older' ? [OLDER, NEWER] : [NEWER, OLDER];
  workspace.replace(await Promise.all(files.map(async (bytes) => asRead(await read(bytes)))));
  const { model } = workspace;
  const firstGuest = workspace.files[1].root;
  const [older, newer] = open === 'older' ? [0, firstGuest] : [firstGuest, 0];
  const comparison = atOnce(comparing({ model, root: older }, { model, root: newer }));
  return atOnce(liningUp({ model, older, newer, firstGuest }, comparison));
}

const PLAIN = { look: 'ghosted', kinds: CHANGE_KINDS, chosen: null, isFocused: false };
const indexOf = ({ model, changes }, name) =>
  changes.findIndex(({ before, after }) => model.parts.name[after ?? before] === name);

/** The meshes that have a role, each with its revision. */
function having({ model: { parts }, older }, { roles }, role) {
  const isOld = (row) => row >= older && row < parts.subtreeEnd[older];
  const rows = [...roles.keys()].filter((row) => parts.definition[row] >= 0 && roles[row] & role);
  return rows.map((row) => `${parts.name[row]} (${isOld(row) ? 'older' : 'newer'})`).sort();
}

describe.each(['older', 'newer'])('with the %s revision open', (open) => {
  test('draws just one revision at either end, whatever is chosen or filtered', async () => {
    const lineup = await lineupWith(open);
    const ends = [
      [STOPS.old, ['Block (older)', 'Gone (older)', `Same (${open})`, 'Slider (older)', 'Tag (older)']],
      [STOPS.new, ['=Fresh (newer)', 'Block (newer)', `Same (${open})`, 'Slider (newer)', 'Tag (newer)']],
    ];
    for (const look of LOOKS)
      for (const kinds of [CHANGE_KINDS, ['moved'], []])
        for (const chosen of [null, ...lineup.changes.keys()]) {
          const cast = atOnce(casting(lineup, { look, kinds, chosen, isFocused: chosen !== null }));
          for (const [stop, parts] of ends)
            expect(having(lineup, cast, solidAt(stop) | ghostAt(stop))).toEqual(parts);
        }
  });

  test('shows all changes halfway, with old places and shapes as ghosts', async () => {
    const lineup = await lineupWith(open);
    const cast = atOnce(casting(lineup, PLAIN));
    expect(having(lineup, cast, solidAt(STOPS.both))).toEqual([
      '=Fresh (newer)',
      'Block (newer)',
      'Gone (older)',
      'Slider (newer)',
      'Tag (newer)',
    ]);
    expect(having(lineup, cast, ghostAt(STOPS.both))).toEqual([
      'Block (older)',
      `Same (${open})`,
      'Slider (older)',
    ]);
    for (const { before, after, kinds } of lineup.changes)
      expect(cast.tints[after ?? before] & 0xffffff).toBe(CHANGE_COLORS[kinds[0]]);
  });
});

test('leaves only the chosen change solid, even if the filter leaves it out', async () => {
  const lineup = await lineupWith('newer');
  const direction = { ...PLAIN, kinds: ['added'], chosen: indexOf(lineup, 'Gone'), isFocused: true };
  expect(having(lineup, atOnce(casting(lineup, direction)), solidAt(STOPS.both))).toEqual(['Gone (older)']);
});

test('marks the largest deviation on the surface that has it', async () => {
  const lineup = await lineupWith('newer');
  const { deviation } = atOnce(mappingSurfaces(lineup, lineup.changes[indexOf(lineup, 'Block')]));
  expect(deviation).toMatchObject({ largest: expect.closeTo(0.5, 5), revision: 'newer' });
  expect(deviation.point[1]).toBeCloseTo(1, 5);
});

test('writes the listed changes as CSV in the unit asked for, with names kept as text', async () => {
  const lineup = await lineupWith('older');
  const listed = atOnce(listing(lineup, ['added', 'moved', 'changed']));
  expect(atOnce(changesCsv(lineup, listed, { unit: 'mm' })).split('\r\n')).toEqual([
    '\ufeffchange,name,path,distance (mm),turn (degrees),deviation (mm),properties',
    'moved,Slider,Slider,2000,0,,',
    'changed,Tag,Tag,,,,finish: painted → plated',
    `added,"'=Fresh","'=Fresh",,,,`,
    '',
  ]);
});

test('lets clicks through a revision that has all but faded out', () => {
  const [blend, roles] = [new Blend(), Uint8Array.of(solidAt(STOPS.old), ghostAt(STOPS.old))];
  const leftOutAt = (position) => {
    blend.set({ roles }, position);
    return [blend.leavesOut(0), blend.leavesOut(1)];
  };
  expect([0, 0.3, 0.45, 1].map(leftOutAt)).toEqual([
    [false, true],
    [false, true],
    [true, true],
    [true, true],
  ]);
});
