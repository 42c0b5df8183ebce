import type { Rect } from '../../../geometry/flat/rect';
import { INK, type Drawing } from '../../../model/drawing/drawing';
import { NO_OWNER, point, type Group, type GroupWriter } from './group-writer';

export const TEXT_STYLES = { regular: 'Standard', bold: 'Bold' } as const;
const SPACES = ['*Model_Space', '*Paper_Space'];
/** The colour that shows as black on white and as white on black. */
const FOREGROUND = 7;
const DEFAULT_WEIGHT = -3;

/** The objects that others refer to before they are written. */
export interface Handles {
  /** The block records of model space and paper space. */
  readonly spaces: readonly string[];
  readonly plotStyle: string;
}

/** The true colour of a layer or an entity, if it has one. */
export function colorGroups(color: number): Group[] {
  return color === INK ? [] : [[420, color]];
}

/** AutoCAD refuses a file that lacks any of these tables, even an empty one. It opens on `view`. */
export function writeTables(out: GroupWriter, { layers }: Drawing, view: Rect, handles: Handles): void {
  const table = (
    type: string,
    subclass: string,
    entries: Record<string, Group[]>,
    known: readonly string[] = [],
  ): void => {
    const owner = out.nextHandle();
    const count = Object.keys(entries).length;
    out.write([0, 'TABLE'], [2, type], [5, owner], [330, NO_OWNER], [100, 'AcDbSymbolTable'], [70, count]);
    if (type === 'DIMSTYLE') out.write([100, 'AcDbDimStyleTable']);
    Object.entries(entries).forEach(([name, groups], at) => {
      out.object(type, owner, known[at]);
      out.write(
        [100, 'AcDbSymbolTableRecord'],
        [100, `AcDb${subclass}TableRecord`],
        [2, name],
        [70, 0],
        ...groups,
      );
    });
    out.write([0, 'ENDTAB']);
  };
  const solid: Group[] = [[3, ''], [72, 65], [73, 0], [40, 0]]; // prettier-ignore
  const layer = (color: number): Group[] => [
    [62, FOREGROUND],
    ...colorGroups(color),
    [6, 'Continuous'],
    [370, DEFAULT_WEIGHT],
    [390, handles.plotStyle],
  ];
  const font = (file: string): Group[] => [
    [40, 0],
    [41, 1],
    [50, 0],
    [71, 0],
    [42, 2.5],
    [3, file],
    [4, ''],
  ];

  table('VPORT', 'Viewport', { '*Active': viewportOn(view) });
  table('LTYPE', 'Linetype', { ByBlock: solid, ByLayer: solid, Continuous: solid });
  table('LAYER', 'Layer', {
    0: layer(INK),
    ...Object.fromEntries(
      layers.map(({ name, color, state }) => [name, switched(layer(color), state === 'on')]),
    ),
  });
  table('STYLE', 'TextStyle', {
    [TEXT_STYLES.regular]: font('arial.ttf'),
    [TEXT_STYLES.bold]: font('arialbd.ttf'),
  });
  table('VIEW', 'View', {});
  table('UCS', 'UCS', {});
  table('APPID', 'RegApp', { ACAD: [] });
  table('DIMSTYLE', 'DimStyle', { Standard: [] });
  table('BLOCK_RECORD', 'Block', Object.fromEntries(SPACES.map((name) => [name, []])), handles.spaces);
}

/** A layer that is off has its colour's number negated. */
function switched(groups: Group[], isOn: boolean): Group[] {
  return groups.map(([code, value]) => [code, code === 62 && !isOn ? -Number(value) : value]);
}

function viewportOn([left, bottom, right, top]: Rect): Group[] {
  return [
    ...point(10, 0, 0),
    ...point(11, 1, 1),
    ...point(12, (left + right) / 2, (bottom + top) / 2),
    ...point(16, 0, 0),
    [36, 1],
    [40, top - bottom],
    [41, (right - left) / (top - bottom)],
  ];
}

/** Both are empty, since model space's entities have a section of their own. */
export function writeBlocks(out: GroupWriter, { spaces }: Handles): void {
  SPACES.forEach((name, at) => {
    out.object('BLOCK', spaces[at]);
    out.write([100, 'AcDbEntity'], [8, '0'], [100, 'AcDbBlockBegin'], [2, name], [70, 0]);
    out.write(...point(10, 0, 0), [30, 0], [3, name], [1, '']);
    out.object('ENDBLK', spaces[at]);
    out.write([100, 'AcDbEntity'], [8, '0'], [100, 'AcDbBlockEnd']);
  });
}

/** The least that AutoCAD needs: a dictionary of groups, and the plot style that every layer names. */
export function writeObjects(out: GroupWriter, { plotStyle }: Handles): void {
  const [groups, plotStyles] = [out.nextHandle(), out.nextHandle()];
  const dictionary: Group[] = [[100, 'AcDbDictionary'], [281, 1]]; // prettier-ignore
  const root = out.object('DICTIONARY', NO_OWNER);
  out.write(...dictionary, [3, 'ACAD_GROUP'], [350, groups], [3, 'ACAD_PLOTSTYLENAME'], [350, plotStyles]);
  out.object('DICTIONARY', root, groups);
  out.write(...dictionary);
  out.object('ACDBDICTIONARYWDFLT', root, plotStyles);
  out.write(
    ...dictionary,
    [3, 'Normal'],
    [350, plotStyle],
    [100, 'AcDbDictionaryWithDefault'],
    [340, plotStyle],
  );
  out.object('ACDBPLACEHOLDER', plotStyles, plotStyle);
}
