import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readDxf } from '../../../src/formats/dxf/dxf-reader';
import { isEmptyRect } from '../../../src/geometry/flat/rect';
import type { Drawing } from '../../../src/model/drawing/drawing';
import { nameOfEntity } from '../../../src/model/drawing/entity-info';
import { geometryExtents } from '../../../src/model/drawing/extents';
import { hitsAt } from '../../../src/model/drawing/hit-test';
import { layoutView } from '../../../src/model/drawing/layout-view';
import { CORPUS, hasCorpus } from '../../support/corpus';
import { labelsOf, typesIn } from '../../support/dxf-reading';

const files = hasCorpus
  ? JSON.parse(readFileSync(join(CORPUS, 'truth-2d.json'), 'utf8')).files
  : { none: {} };
const UNITS = { mm: 'millimetre', m: 'metre', in: 'inch' };
const collapsed = (text: string): string => text.replace(/\s+/g, ' ').trim();

(hasCorpus ? describe : describe.skip).each(Object.keys(files))('%s', (fileName) => {
  const truth = files[fileName];
  let drawing: Drawing;
  beforeAll(() => {
    drawing = readDxf(readFileSync(join(CORPUS, 'dxf', fileName)), { fileName, progress: () => {} });
  });

  test('has its entities, layouts, layers and unit', () => {
    const counts: Record<string, number> = {};
    for (const type of typesIn(drawing, 0)) counts[type] = (counts[type] ?? 0) + 1;
    expect(counts).toEqual(truth.entityCounts);
    const layouts = drawing.layouts.map(({ name }, at) => {
      const types = typesIn(drawing, at);
      return { name, entities: types.length, viewports: types.filter((type) => type === 'VIEWPORT').length };
    });
    expect(layouts).toEqual(truth.layouts);
    const names = (state?: string): string[] =>
      drawing.layers
        .filter((layer) => layer.isListed && layer.state === (state ?? layer.state))
        .map(({ name }) => name);
    expect(names()).toEqual(truth.layers);
    expect(names('frozen')).toEqual(truth.layersFrozen);
    expect(names('off')).toEqual(
      truth.layersOff.filter((name: string) => !truth.layersFrozen.includes(name)),
    );
    expect(drawing.unit).toBe(UNITS[truth.units] ?? null);
  });

  test('has its extents, within 1% of their diagonal', () => {
    const extents = geometryExtents(drawing);
    if (!truth.extents) return expect(isEmptyRect(extents)).toBe(true);
    const expected = [...truth.extents.min, ...truth.extents.max];
    const diagonal = Math.hypot(expected[2] - expected[0], expected[3] - expected[1]);
    expect(
      extents.map((side, at) => (Math.abs(side - expected[at]) <= diagonal / 100 ? expected[at] : side)),
    ).toEqual(expected);
  });

  test('has its texts', () => {
    const labels = labelsOf(drawing);
    for (const { handle, type, text } of truth.texts) {
      const found = labels.filter(
        (label) => label.type === type && (label.handle === handle || label.handle === ''),
      );
      expect(found.map((label) => collapsed(label.text))).toContain(collapsed(text));
    }
  });

  test('is hit at every probe, and at no hidden one', () => {
    const view = layoutView(drawing, 0);
    const [minX, minY, maxX, maxY] = geometryExtents(drawing);
    const exact = truth.extents ? Math.hypot(maxX - minX, maxY - minY) * 1e-6 : 1e-6;
    const missed = truth.probes.filter(({ x, y, index, handle, type, layer, kind, clearance }) => {
      // The centre of a text depends on the font. All else must lie on the curve itself.
      const [hit] = hitsAt(view, [x, y], kind === 'text' ? (clearance ?? 1) / 2 : exact);
      if (!hit) return true;
      const found = nameOfEntity(drawing, hit.entity);
      // The truth makes up handles for a file that has none.
      const isSame = found.handle === '' ? hit.entity === index : found.handle === handle;
      // It also puts every table on layer 0, whichever the file gives.
      return !isSame || found.type !== type || (type !== 'ACAD_TABLE' && found.layer !== layer);
    });
    expect(missed).toEqual([]);
    expect(
      truth.hiddenProbes.filter(
        ({ x, y, clearance }) => hitsAt(view, [x, y], (clearance ?? 1) * 0.99).length > 0,
      ),
    ).toEqual([]);
  });
});
