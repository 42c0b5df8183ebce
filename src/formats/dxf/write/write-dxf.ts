import { recordsOfLayout, type Drawing } from '../../../model/drawing/drawing';
import { geometryExtents } from '../../../model/drawing/extents';
import { writeEntities } from './entities';
import { GroupWriter, point, type Group } from './group-writer';
import { writeBlocks, writeObjects, writeTables, type Handles } from './tables';

/** AutoCAD 2007, which is the first version in UTF-8. */
const VERSION = 'AC1021';
const INSUNITS: Partial<Record<string, number>> = {
  inch: 1,
  foot: 2,
  millimetre: 4,
  centimetre: 5,
  metre: 6,
};

/**
 * The model space of a sheet from `makeSheet` as ASCII DXF, to be saved in UTF-8. Dimensions and tables are written as
 * their lines, arrowheads and text, so that they look the same in every program.
 */
export function writeDxf(drawing: Drawing): string {
  const [layout] = drawing.layouts;
  const extents = geometryExtents(drawing, new Uint8Array(drawing.styles.length).fill(1));
  const limits = layout.paper ?? extents;
  const body = new GroupWriter();
  const handles: Handles = { spaces: [body.nextHandle(), body.nextHandle()], plotStyle: body.nextHandle() };
  body.section('CLASSES', () => {});
  body.section('TABLES', () => writeTables(body, drawing, limits, handles));
  body.section('BLOCKS', () => writeBlocks(body, handles));
  body.section('ENTITIES', () =>
    writeEntities(body, drawing, recordsOfLayout(drawing, layout), handles.spaces[0]),
  );
  body.section('OBJECTS', () => writeObjects(body, handles));
  body.write([0, 'EOF']);

  // The header comes first in the file, but it has to name a handle above all others.
  const variables: Record<string, Group[]> = {
    $ACADVER: [[1, VERSION]],
    $DWGCODEPAGE: [[3, 'ANSI_1252']],
    $EXTMIN: [...point(10, extents[0], extents[1]), [30, 0]],
    $EXTMAX: [...point(10, extents[2], extents[3]), [30, 0]],
    $LIMMIN: point(10, limits[0], limits[1]),
    $LIMMAX: point(10, limits[2], limits[3]),
    $HANDSEED: [[5, body.nextHandle()]],
    $MEASUREMENT: [[70, drawing.unit === 'inch' || drawing.unit === 'foot' ? 0 : 1]],
    $LWDISPLAY: [[290, 1]],
    $INSUNITS: [[70, INSUNITS[drawing.unit ?? ''] ?? 0]],
  };
  const header = new GroupWriter();
  header.section('HEADER', () => {
    for (const [name, groups] of Object.entries(variables)) header.write([9, name], ...groups);
  });
  return header.text + body.text;
}
