import { lengthOf, pointsOf } from '../../geometry/analytic/curve';
import { apply2 } from '../../geometry/flat/affine2';
import { lerp } from '../../geometry/vec3';
import { project, screenDistance, type ScreenPoint } from '../../geometry/view';
import { ownerOf } from '../../model/tree';
import type { LengthUnit } from '../../model/units';
import { detailText, drawnPoint, layoutPoint, notationOf, showsInModel } from '../../review/measure/describe';
import { lengthText, valueText, type Notation } from '../../review/measure/figures';
import type { MeasureKind, SheetAnchor, SnapKind } from '../../review/measure/measurement';
import type { Pick } from '../../review/measure/picks';
import type { Pinned, Reading, Stroke } from '../../review/measure/readings/reading';
import type { Surface } from '../../review/measure/taking';
import { nameOfTarget, type Target } from '../../review/measure/target';
import { toScreen } from '../../sheet/camera';
import type { Inspector } from '../inspector';
import type { Wiring } from '../wiring';
import { isLeg, WIDTHS } from './marks';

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

/** From the middle of two points of a figure to the screen; null if that is behind the eye. */
type Placer = (from: Pinned, to?: Pinned) => ScreenPoint | null;

/** In pixels: a shorter part of a distance has no room for a label. */
const LEAST_LEG = 70;

function modelPlacer({ navigator, workspace: { drawn } }: Wiring): Placer {
  const view = navigator.view();
  return (from, to = from) => {
    const at = project(view, lerp(drawnPoint(drawn, from), drawnPoint(drawn, to), 0.5));
    return at && { x: at.x / view.pixelRatio, y: at.y / view.pixelRatio };
  };
}

function sheetPlacer({ sheet: { navigator } }: Wiring, anchors: readonly SheetAnchor[]): Placer {
  const toPixels = toScreen(navigator.camera, navigator.size());
  return (from, to = from) => {
    const [a, b] = [layoutPoint(anchors, from), layoutPoint(anchors, to)];
    const [x, y] = apply2(toPixels, (a[0] + b[0]) / 2, (a[1] + b[1]) / 2);
    return { x, y };
  };
}

export function overlayOf(
  { internals: wiring, measure }: Inspector,
  surface: Surface,
  unit: LengthUnit,
): Overlay {
  const { measurements, taking, display, tool } = measure.internals;
  const { workspace } = wiring;
  const overlay: Overlay = { lines: [], glyphs: [], labels: [], card: null };
  const hover = taking.hover && !taking.hover.sheet === (surface === 'model') ? taking.hover : null;
  const picks = [...taking.picksOn(surface), ...(hover ? [hover] : [])];
  if (measurements.stored.length + picks.length === 0) return overlay;
  const inModel = surface === 'model' ? modelPlacer(wiring) : null;

  const addFigure = (
    kind: MeasureKind,
    reading: Reading,
    place: Placer,
    notation: Notation,
    isCurrent: boolean,
  ): void => {
    const isFromMesh = !reading.isExact;
    const at = place(...reading.label);
    if (at)
      overlay.labels.push({
        role: 'main',
        text: valueText(kind, reading.value, notation),
        at,
        isFromMesh,
        isCurrent,
      });
    const hasLegs = isCurrent && !(inModel && workspace.drawn.explosion);
    for (const stroke of reading.strokes.filter((each) => (isLeg(each) ? hasLegs : !inModel))) {
      const { role } = stroke;
      const points = stroke.points.flatMap((point) => place(point) ?? []);
      if (!inModel) overlay.lines.push({ role, width: WIDTHS[role], points });
      if (!isLeg(stroke) || points.length < 2 || screenDistance(points[0], points[1]) < LEAST_LEG) continue;
      const part = reading.details.find(({ name }) => name === role.toUpperCase())!;
      const text = `${part.name} ${detailText(part, notation)}`;
      overlay.labels.push({
        role,
        text,
        at: place(stroke.points[0], stroke.points[1])!,
        isFromMesh: false,
        isCurrent: false,
      });
    }
    for (const end of inModel ? [] : reading.ends) overlay.glyphs.push({ snap: 'end', at: place(end)! });
  };

  const { view } = workspace.drawings;
  for (const measured of display.isShown ? measurements.all : []) {
    const { stored, reading } = measured;
    const isCurrent = stored.id === display.current;
    if (inModel && showsInModel(workspace, measured))
      addFigure(stored.kind, reading!, inModel, notationOf(undefined, unit), isCurrent);
    if (inModel || !reading || !('sheet' in stored)) continue;
    if (stored.sheet.drawing === view?.drawing.name && stored.sheet.layout === view.layout.name)
      addFigure(
        stored.kind,
        reading,
        sheetPlacer(wiring, stored.anchors),
        notationOf(stored.sheet, unit),
        isCurrent,
      );
  }

  const place =
    inModel ??
    sheetPlacer(
      wiring,
      picks.flatMap((pick) => (pick.sheet ? [pick.anchor] : [])),
    );
  picks.forEach(({ target }, number) => {
    const owner = inModel ? target.owner : number;
    const at = place({ point: target.point, owner });
    if (at && target.snap !== 'part') overlay.glyphs.push({ snap: target.snap, at });
    if (inModel || !target.curve) return;
    const points = pointsOf(target.curve).map((point) => place({ point, owner })!);
    overlay.lines.push({
      role: 'main',
      width: target.snap === 'edge' ? WIDTHS.picked : WIDTHS.guide,
      points,
    });
  });
  if (!hover) return overlay;
  const notation = notationOf(hover.sheet, unit);
  if (taking.preview) addFigure(taking.kind, taking.preview, place, notation, true);
  overlay.card = { at: tool.pointer, ...wordsFor(wiring, hover, notation) };
  return overlay;
}

function wordsFor(
  { workspace: { model } }: Wiring,
  { sheet, target }: Pick,
  notation: Notation,
): { name: string; detail: string | null } {
  const part = sheet ? null : model.parts.name[ownerOf(model, target.owner)];
  if (target.snap === 'part') return { name: part!, detail: null };
  const name =
    sheet && target.snap === 'vertex'
      ? 'End'
      : sheet && target.curve?.type === 'line' && target.snap === 'edge'
        ? 'Line'
        : nameOfTarget(target);
  const size = sizeOf(target, notation);
  return { name: size ? `${name} · ${size}${target.isExact ? '' : ' (mesh)'}` : name, detail: part };
}

function sizeOf({ snap, curve, face }: Target, notation: Notation): string | null {
  const surface = face?.surface;
  const radius =
    curve?.type === 'arc'
      ? curve.radius
      : surface?.type === 'cylinder' || surface?.type === 'sphere'
        ? surface.radius
        : 0;
  if (radius > 0) return valueText('diameter', 2 * radius, notation);
  return curve && snap === 'edge' ? lengthText(lengthOf(curve), notation) : null;
}
