import type { Vec2 } from '../../geometry/flat/affine2';
import { ORIGIN } from '../../geometry/vec3';
import type { OpenDrawings } from '../../model/drawing/open-drawings';
import { kindOf, type Model } from '../../model/model';
import { ownerOf } from '../../model/tree';
import type { Anchor, MeasureKind, SheetAnchor, SheetPlace } from './measurement';
import { read } from './read';
import { CannotMeasure, type Reading } from './readings/reading';
import { sheetTarget, snapOnSheet } from './snapping/sheet-snap';
import { findTarget, type Target } from './target';
import type { Wants } from './wants';

export interface ModelPick {
  readonly sheet?: undefined;
  readonly anchor: Anchor;
  readonly target: Target;
}

export interface SheetPick {
  readonly sheet: SheetPlace;
  readonly anchor: SheetAnchor;
  readonly target: Target;
}

/** One of the things that a measurement is taken between. */
export type Picked = ModelPick | SheetPick;

export function pickOf(model: Model, anchor: Anchor, isForPointer = false): ModelPick | null {
  const target = findTarget(model, anchor, isForPointer);
  return target && { anchor, target };
}

/** On the layout that is shown. After `earlier`, it keeps to the same space: the paper, or the model behind it. */
export function pickOnSheet(
  drawings: OpenDrawings,
  at: Vec2,
  pixel: number,
  wants: Wants,
  earlier?: SheetPick,
): SheetPick | null {
  const { view, current, layoutNumber } = drawings;
  const anchor =
    view && snapOnSheet(view, at, pixel, wants, earlier && earlier.anchor.toLayout !== undefined);
  if (!anchor) return null;
  // A drawing's unit is that of its model space. It says nothing of the paper's.
  const unit = layoutNumber === 0 || anchor.toLayout ? view.drawing.unit : null;
  const sheet = { drawing: view.drawing.name, layout: view.layout.name, unit };
  return { sheet, anchor, target: sheetTarget(anchor, 0, current!.isFromModel) };
}

/** Clicks on two bodies of one part mean those bodies. Otherwise a click means all of its part. */
export function asWholeParts(model: Model, picks: readonly Picked[]): Picked[] {
  const rows = picks.map(({ target }) => target.owner);
  const owners = rows.map((row) => ownerOf(model, row));
  const areBodies = owners[0] === owners[1] && rows.every((row) => kindOf(model, row) === 'body');
  return (areBodies ? rows : owners).map((part) => pickOf(model, { snap: 'part', part, at: ORIGIN })!);
}

export function readPicks(model: Model, kind: MeasureKind, picks: readonly Picked[]): Reading {
  const spaces = picks.map(({ sheet, anchor }) => JSON.stringify([sheet, 'toLayout' in anchor]));
  if (new Set(spaces).size > 1)
    throw new CannotMeasure(
      'A measurement lies all on the model, all on a layout’s paper, or all in a drawing’s model space.',
    );
  if (!picks[0]?.sheet)
    return read(
      kind,
      picks.map(({ target }) => target),
      model,
    );
  return read(
    kind,
    picks.map(({ target }, owner) => ({ ...target, owner })),
    null,
  );
}
