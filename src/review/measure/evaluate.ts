import { apply2, IDENTITY_2D } from '../../geometry/flat/affine2';
import type { Drawing } from '../../model/drawing/drawing';
import { layoutView } from '../../model/drawing/layout-view';
import type { OpenDrawing } from '../../model/drawing/open-drawings';
import { boundsOf, hasPart, placementOf, type Model } from '../../model/model';
import type { Workspace } from '../../model/workspace';
import type { ModelMeasurement, SheetMeasurement, StoredMeasurement } from './measurement';
import { read } from './read';
import { CannotMeasure, type Reading } from './readings/reading';
import { sheetTarget, snapOnSheet } from './snapping/sheet-snap';
import { findTarget } from './target';

/** A stored measurement, as it stands on what is open now. */
export interface Measured {
  readonly stored: StoredMeasurement;
  /** Null if it can no longer be taken. `value` is then as it was. */
  readonly reading: Reading | null;
  readonly value: number;
  readonly problem: string | null;
}

/** An anchor is on a drawing's record to within this share of its coordinates. */
const ON_RECORD = 1e-9;

export function drawingOf({ drawings }: Workspace, { sheet }: SheetMeasurement): OpenDrawing | undefined {
  return (
    [drawings.current, ...drawings.list].find((open) => open?.drawing.name === sheet.drawing) ?? undefined
  );
}

/** It stays the same for as long as the result would, as while another file streams in. */
export function basisOf(workspace: Workspace, stored: StoredMeasurement): unknown {
  if ('sheet' in stored) return drawingOf(workspace, stored)?.drawing;
  const { model } = workspace;
  return stored.anchors
    .map(
      ({ part }) =>
        hasPart(model, part) && [
          placementOf(model, part),
          Object.values(boundsOf(model, part)),
          model.parts.area[part],
        ],
    )
    .join();
}

export function evaluate(workspace: Workspace, stored: StoredMeasurement): Measured {
  try {
    return 'sheet' in stored ? onSheet(workspace, stored) : onModel(workspace.model, stored);
  } catch (error) {
    if (!(error instanceof CannotMeasure)) throw error;
    const value = 'value' in stored ? stored.value : NaN;
    return { stored, reading: null, value, problem: 'What was measured has changed.' };
  }
}

function onModel(model: Model, stored: ModelMeasurement): Measured {
  if (!stored.anchors.every(({ part }) => hasPart(model, part)))
    return { stored, reading: null, value: stored.value, problem: 'Its part has gone.' };
  const targets = stored.anchors.map((anchor) => {
    const target = findTarget(model, anchor);
    if (!target) throw new CannotMeasure(`There is no ${anchor.snap} there.`);
    return target;
  });
  const reading = read(stored.kind, targets, model);
  return { stored, reading, value: reading.value, problem: null };
}

/** Its anchors hold all that it needs, so it keeps its number when its drawing is closed. */
function onSheet(workspace: Workspace, stored: SheetMeasurement): Measured {
  const open = drawingOf(workspace, stored);
  const isTraced = open?.isFromModel ?? !/\.dxf\b/i.test(stored.sheet.drawing);
  const targets = stored.anchors.map((anchor, owner) => sheetTarget(anchor, owner, isTraced));
  const reading = read(stored.kind, targets, null);
  if (open && !isStillOn(open.drawing, stored))
    return { stored, reading: null, value: reading.value, problem: 'The drawing has changed.' };
  return { stored, reading, value: reading.value, problem: null };
}

/** Another sheet of the same model has the same name. */
function isStillOn(drawing: Drawing, { sheet, anchors }: SheetMeasurement): boolean {
  const layout = drawing.layouts.findIndex(({ name }) => name === sheet.layout);
  if (layout < 0) return false;
  const view = layoutView(
    drawing,
    layout,
    drawing.layers.map(() => 'on'),
  );
  return anchors.every(({ snap, at, toLayout }) => {
    const point = apply2(toLayout ?? IDENTITY_2D, ...at);
    const wants = { snaps: [snap], words: '' };
    return (
      snapOnSheet(view, point, ON_RECORD * (1 + Math.hypot(...point)), wants, toLayout !== undefined) !== null
    );
  });
}
