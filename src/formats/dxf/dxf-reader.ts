import type { Drawing } from '../../model/drawing/drawing';
import type { ReadContext } from '../format';
import { Pen } from './draw/pen';
import { Viewports } from './draw/viewports';
import { DRAWERS } from './drawers';
import { DxfFile } from './file/dxf-file';
import { spacesOf } from './file/layouts';

/** By $INSUNITS. */
// prettier-ignore
const UNITS = [
  null, 'inch', 'foot', 'mile', 'millimetre', 'centimetre', 'metre', 'kilometre', 'microinch', 'mil', 'yard',
  'angstrom', 'nanometre', 'micrometre', 'decimetre', 'decametre', 'hectometre', 'gigametre', 'astronomical unit',
  'light year', 'parsec', 'US survey foot', 'US survey inch', 'US survey yard', 'US survey mile',
];
/** The shares of the work that are done once the groups are read, and once the entities are drawn. */
const [GROUPS_READ, ENTITIES_DRAWN] = [0.4, 0.85];
const ENTITIES_A_REPORT = 20_000;

/** Reads ASCII or binary DXF, from R12 on. Throws an `ImportError` that gives the cause alone. */
export function readDxf(
  bytes: Uint8Array,
  { fileName, progress }: Pick<ReadContext, 'fileName' | 'progress'>,
): Drawing {
  const file = new DxfFile(bytes, (done) => progress(done * GROUPS_READ));
  const pen = new Pen(file, DRAWERS);
  const spaces = spacesOf(file);
  for (const { entities } of spaces)
    for (const index of entities)
      if (file.references.has(index)) pen.expansion.addReference(file.record(index));

  const total = spaces.reduce((sum, { entities }) => sum + entities.length, 0);
  let drawn = 0;
  for (const space of spaces) {
    pen.builder.beginLayout(space.name, space.paper);
    const viewports = space === spaces[0] ? null : new Viewports(pen);
    for (const index of space.entities) {
      (viewports ?? pen).draw(file.record(index));
      if (++drawn % ENTITIES_A_REPORT === 0)
        progress(GROUPS_READ + ((ENTITIES_DRAWN - GROUPS_READ) * drawn) / total);
    }
    viewports?.finish();
  }

  if (file.all('SPATIAL_FILTER').length > 0) pen.omissions.simplified.add('clipped blocks are drawn whole');
  const drawing = pen.builder.finish({
    name: fileName,
    unit: UNITS[file.variable('$INSUNITS').number(70)] ?? null,
    layers: pen.looks.tables.layers,
    links: [],
    warnings: [...file.remarks, ...pen.omissions.remarks].map((remark) => `${fileName}: ${remark}.`),
  });
  progress(1);
  return drawing;
}
