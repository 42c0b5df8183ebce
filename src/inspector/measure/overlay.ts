import { pointsOf } from '../../geometry/analytic/curve';
import { screenDistance, type ScreenPoint } from '../../geometry/view';
import type { LengthUnit } from '../../model/units';
import { detailText, notationOf, showsInModel } from '../../review/measure/describe';
import { valueText, type Notation } from '../../review/measure/figures';
import type { MeasureKind, SnapKind } from '../../review/measure/measurement';
import { cardFor } from '../../review/measure/pick-words';
import type { Picked } from '../../review/measure/picks';
import type { Reading, Stroke } from '../../review/measure/readings/reading';
import type { Medium } from '../../review/measure/taking';
import type { Inspector } from '../inspector';
import { isLeg, WIDTHS } from './marks';
import { modelPlacer, sheetPlacer, type Placer } from './placers';

/** What the page lays over the 3D view or the sheet, in CSS pixels. */
export interface Overlay {
  /** Only on the sheet: the GPU draws those of the model. */
  readonly lines: {
    readonly role: Stroke['role'];
    readonly width: number;
    readonly points: readonly ScreenPoint[];
  }[];
  readonly glyphs: { readonly snap: SnapKind | 'end'; readonly at: ScreenPoint }[];
  readonly labels: {
    readonly role: Stroke['role'];
    readonly text: string;
    readonly at: ScreenPoint;
    readonly isFromMesh: boolean;
    readonly isCurrent: boolean;
  }[];
  /** Names what a click would take. */
  card: { readonly at: ScreenPoint; readonly name: string; readonly detail: string | null } | null;
}

interface Figure {
  readonly kind: MeasureKind;
  readonly reading: Reading;
  readonly place: Placer;
  readonly notation: Notation;
  readonly isCurrent: boolean;
}

/** In pixels: a shorter part of a distance has no room for a label. */
const LEAST_LEG = 70;

export function overlayOf(inspector: Inspector, medium: Medium, unit: LengthUnit): Overlay {
  const { internals: wiring, measure } = inspector;
  const { taking, tool } = measure.internals;
  const overlay: Overlay = { lines: [], glyphs: [], labels: [], card: null };
  const isOnSheet = medium === 'sheet';
  const figures = listedFigures(inspector, medium, unit);

  const hover = taking.hoverOn(medium);
  const picks = [...taking.picksOn(medium), ...(hover ? [hover] : [])];
  if (picks.length > 0) {
    const anchors = picks.flatMap((pick) => (pick.sheet ? [pick.anchor] : []));
    const place = isOnSheet ? sheetPlacer(wiring, anchors) : modelPlacer(wiring);
    const notation = notationOf(picks[0].sheet, unit);
    picks.forEach((pick, number) => addPick(overlay, pick, number, place));
    if (hover) overlay.card = { at: tool.pointer, ...cardFor(wiring.workspace.model, hover, notation) };
    if (hover && taking.preview)
      figures.unshift({ kind: taking.kind, reading: taking.preview, place, notation, isCurrent: true });
  }

  const canHaveLegs = isOnSheet || !wiring.workspace.drawn.explosion;
  for (const figure of figures) {
    const hasLegs = canHaveLegs && figure.isCurrent;
    addLabels(overlay, figure, hasLegs);
    if (isOnSheet) addLines(overlay, figure, hasLegs);
  }
  return overlay;
}

function listedFigures(
  { internals: wiring, measure }: Inspector,
  medium: Medium,
  unit: LengthUnit,
): Figure[] {
  const { measurements, display } = measure.internals;
  if (!display.isShown || measurements.stored.length === 0) return [];
  const { view } = wiring.workspace.drawings;
  const inModel = medium === 'model' ? modelPlacer(wiring) : null;
  return measurements.all.flatMap((measured) => {
    const { stored, reading } = measured;
    const sheet = 'sheet' in stored ? stored.sheet : undefined;
    const place =
      'sheet' in stored
        ? !inModel &&
          stored.sheet.drawing === view?.drawing.name &&
          stored.sheet.layout === view.layout.name &&
          sheetPlacer(wiring, stored.anchors)
        : showsInModel(wiring.workspace, measured) && inModel;
    if (!place || !reading) return [];
    return {
      kind: stored.kind,
      reading,
      place,
      notation: notationOf(sheet, unit),
      isCurrent: stored.id === display.current,
    };
  });
}

function addLabels(
  { labels }: Overlay,
  { kind, reading, place, notation, isCurrent }: Figure,
  hasLegs: boolean,
): void {
  const at = place(...reading.label);
  if (at)
    labels.push({
      role: 'main',
      text: valueText(kind, reading.value, notation),
      at,
      isFromMesh: !reading.isExact,
      isCurrent,
    });
  for (const { role, points } of hasLegs ? reading.strokes.filter(isLeg) : []) {
    const [from, to] = points.map((point) => place(point));
    if (!from || !to || screenDistance(from, to) < LEAST_LEG) continue;
    const part = reading.details.find(({ name }) => name === role.toUpperCase())!;
    const text = `${part.name} ${detailText(part, notation)}`;
    labels.push({ role, text, at: place(points[0], points[1])!, isFromMesh: false, isCurrent: false });
  }
}

function addLines({ lines, glyphs }: Overlay, { reading, place }: Figure, hasLegs: boolean): void {
  for (const { role, points } of reading.strokes.filter((stroke) => hasLegs || !isLeg(stroke)))
    lines.push({ role, width: WIDTHS[role], points: points.map((point) => place(point)!) });
  for (const end of reading.ends) glyphs.push({ snap: 'end', at: place(end)! });
}

function addPick({ lines, glyphs }: Overlay, { sheet, target }: Picked, number: number, place: Placer): void {
  const { snap, curve } = target;
  const owner = sheet ? number : target.owner;
  const at = place({ point: target.point, owner });
  if (at && snap !== 'part') glyphs.push({ snap: target.onCut ?? snap, at });
  if (!sheet || !curve) return;
  const points = pointsOf(curve).map((point) => place({ point, owner })!);
  lines.push({ role: 'main', width: snap === 'edge' ? WIDTHS.picked : WIDTHS.guide, points });
}
