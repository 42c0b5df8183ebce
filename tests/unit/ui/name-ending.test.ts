import { endingStart } from '../../../src/ui/lists/name-ending';

test.each([
  ['hex bolt gradeab_iso_ISO 4014 - M16 x 120 x 38-N', ' M16 x 120 x 38-N'],
  ['hex nut gradec_iso_ISO - 4034 - M8 - N', ' 4034 - M8 - N'],
  ['Basic Wall:Exterior - Brick on Block:138062', ' on Block:138062'],
  ['Bolt M8 x 100', ''],
  ['Support structure of the lower plate', ''],
  ['0123456789012345678901234567890123456789', ''],
])('of “%s”, the ending that stays in sight is “%s”', (name, ending) => {
  expect(name.slice(endingStart(name))).toBe(ending);
});
