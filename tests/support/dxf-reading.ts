import { readDxf } from '../../src/formats/dxf/dxf-reader';
import type { Vec2 } from '../../src/geometry/flat/affine2';
import { STEP_SIZE } from '../../src/geometry/flat/path';
import { rectAt, type Rect } from '../../src/geometry/flat/rect';
import { RECORD, type Drawing, type Style } from '../../src/model/drawing/drawing';
import { hitsAt } from '../../src/model/drawing/hit-test';
import { layoutView } from '../../src/model/drawing/layout-view';
import { stringAt } from '../../src/model/drawing/packed-strings';
import { runOf, type TextRun } from '../../src/model/drawing/text-metrics';
import { dxf, type DxfParts, type Group } from './dxf';

export function readBytes(source: string | Uint8Array): Drawing {
  const bytes = typeof source === 'string' ? new TextEncoder().encode(source) : source;
  return readDxf(bytes, { fileName: 'test.dxf', progress: () => {} });
}

export function read(parts: DxfParts): Drawing {
  return readBytes(dxf(parts));
}

export function readEntities(...entities: Group[][]): Drawing {
  return read({ entities });
}

export function typesIn({ layouts, entities, types }: Drawing, layout: number): string[] {
  const { firstEntity, endEntity } = layouts[layout];
  return Array.from(entities.type.subarray(firstEntity, endEntity), (type) => types[type]);
}

export function labelsOf({ labels, types }: Drawing): { type: string; handle: string; text: string }[] {
  return Array.from(labels.type, (type, at) => ({
    type: types[type],
    handle: stringAt(labels.handle, at),
    text: stringAt(labels.text, at),
  }));
}

export function textsOf(drawing: Drawing): string[] {
  return labelsOf(drawing).map(({ text }) => text);
}

export function recordsOf({
  records,
  styles,
}: Drawing): { kind: string; style: Style; box: Rect; verbs: number[] }[] {
  return Array.from(records.kind, (kind, record) => {
    const verbs = [];
    for (let at = records.start[record]; at < records.start[record + 1]; at += STEP_SIZE[records.paths[at]])
      verbs.push(records.paths[at]);
    return {
      kind: Object.keys(RECORD)[kind],
      style: styles[records.style[record]],
      box: rectAt(records.boxes, record),
      verbs,
    };
  });
}

export function runsOf(drawing: Drawing): TextRun[] {
  return [...drawing.records.kind].flatMap((kind, record) =>
    kind === RECORD.text ? [runOf(drawing, record)] : [],
  );
}

/** By label. */
export function detailsOf({ entities }: Drawing, entity = 0): Record<string, unknown> {
  return Object.fromEntries(JSON.parse(stringAt(entities.details, entity) || '[]'));
}

export function isHit(drawing: Drawing, point: Vec2, tolerance = 1e-9): boolean {
  return hitsAt(layoutView(drawing, 0), point, tolerance).length > 0;
}

/** Matches a list of numbers to nine places. */
export function near(values: readonly number[]): unknown[] {
  return values.map((value) => expect.closeTo(value, 9));
}
