import type { Rect } from '../../../geometry/flat/rect';
import type { DxfRecord, Fields } from '../groups/fields';
import type { DxfFile } from './dxf-file';

export interface Space {
  readonly name: string;
  readonly paper: Rect | null;
  /** Records, by number. */
  readonly entities: readonly number[];
}

const MILLIMETRES_AN_INCH = 25.4;

/** Model space, and then the paper layouts in the order of their tabs. */
export function spacesOf(file: DxfFile): Space[] {
  const inBlock = (name: string): number[] => file.blocks.get(name)?.entities.map(({ index }) => index) ?? [];
  // The layout that was open last keeps its entities among those of model space. The others have blocks.
  const model = [...inBlock('*MODEL_SPACE'), ...inBlock('$MODEL_SPACE')];
  const open = [...inBlock('*PAPER_SPACE'), ...inBlock('$PAPER_SPACE')];
  const openHandle = file.named('BLOCK_RECORD', '*PAPER_SPACE')?.name(5);
  for (const index of file.entities) (file.isOnPaper(index, openHandle) ? open : model).push(index);

  const sheets = file
    .all('LAYOUT')
    .map((record) => ({ record, layout: record.after(100, 'ACDBLAYOUT') }))
    .filter(({ layout }) => layout.name(1) !== 'MODEL')
    .sort((a, b) => a.layout.number(71) - b.layout.number(71))
    .map(({ record, layout }) => ({
      name: layout.text(1),
      paper: paperOf(record, layout),
      block: file.withHandle(layout.name(330))?.name(2) ?? '',
    }));
  // Without LAYOUT objects, a sheet that holds something still gets a tab.
  const isUnclaimed = (block: string): boolean => !sheets.some((sheet) => sheet.block === block);
  const entitiesOf = (block: string): number[] => (block === '*PAPER_SPACE' ? open : inBlock(block));
  for (const block of new Set(['*PAPER_SPACE', ...file.blocks.keys()])) {
    if (!block.startsWith('*PAPER_SPACE') || entitiesOf(block).length === 0 || !isUnclaimed(block)) continue;
    const vacant = sheets.find((sheet) => sheet.block === '');
    if (vacant) vacant.block = block;
    else sheets.push({ name: `Layout${sheets.length + 1}`, paper: null, block });
  }
  return [
    { name: 'Model', paper: null, entities: file.inDrawOrder('*MODEL_SPACE', model) },
    ...sheets.map(({ name, paper, block }) => ({
      name,
      paper,
      entities: file.inDrawOrder(block, entitiesOf(block)),
    })),
  ];
}

/** A layout's origin is the corner of the printable area, moved by the plot's offset. */
function paperOf(settings: DxfRecord, layout: Fields): Rect | null {
  const turns = settings.number(73) & 3;
  const size = [settings.number(44), settings.number(45)];
  const limits: Rect = [layout.number(10), layout.number(20), layout.number(11), layout.number(21)];
  if (!(size[0] > 0 && size[1] > 0)) return limits[0] < limits[2] && limits[1] < limits[3] ? limits : null;
  const plotScale = settings.number(142, 1) / settings.number(143, 1) || 1;
  const unit = (settings.number(72) === 0 ? MILLIMETRES_AN_INCH : 1) * (plotScale < Infinity ? plotScale : 1);
  // Left, bottom, right and top, as the printer sees them.
  const margin = (side: number): number => settings.number(40 + ((side + 4 - turns) % 4));
  const [x, y] = [0, 1].map((axis) => -(margin(axis) + settings.number(46 + ((axis + turns) % 2))) / unit);
  const [width, height] = [size[turns % 2] / unit, size[(turns + 1) % 2] / unit];
  // AutoCAD keeps the limits on the paper's edge, wherever the plot is placed. Other programs leave them at a default.
  const areOnEdge = Math.hypot(limits[2] - limits[0] - width, limits[3] - limits[1] - height) < width / 1000;
  return areOnEdge ? limits : [x, y, x + width, y + height];
}
