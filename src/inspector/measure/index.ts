import type { Vec3 } from '../../geometry/vec3';
import type { Signal } from '../../model/signal';
import { ownerOf } from '../../model/tree';
import type { LengthUnit } from '../../model/units';
import { drawnPoint, infoOf, textOf, type MeasurementInfo } from '../../review/measure/describe';
import {
  MEASURE_KINDS,
  type Anchor,
  type MeasureKind,
  type MeasurementText,
  type SnapKind,
  type StoredMeasurement,
} from '../../review/measure/measurement';
import { Measurements } from '../../review/measure/measurements';
import { asWholeParts, pickOf, pickOnSheet, type Picked, type SheetPick } from '../../review/measure/picks';
import { nameOfPick } from '../../review/measure/pick-words';
import { pickFor, type ModelRequest } from '../../review/measure/requests';
import { POINT_REACH } from '../../review/measure/snapping/reach';
import { Taking } from '../../review/measure/taking';
import { wantsAfter, type Wants } from '../../review/measure/wants';
import { checkSettings } from '../file-actions';
import type { SheetPoint } from '../sheet/sheet-api';
import type { Wiring } from '../wiring';
import { MeasureDisplay } from './display';
import { frameMeasurement } from './frame';
import { MeasureTool } from './tool';

export { layOutLabels } from '../../review/measure/label-layout';
export { KIND_NAMES } from '../../review/measure/measurement';
export type { Medium } from '../../review/measure/taking';
export { SHEET_KINDS } from '../../review/measure/wants';
export { MARK_COLORS } from './marks';
export { overlayOf, type Overlay } from './overlay';
export type { MeasureKind, MeasurementInfo, MeasurementText, SnapKind, StoredMeasurement };

/** What a click would take. It can be given to `add` for as long as the same files are open. */
export interface Snap {
  readonly kind: SnapKind;
  /** Such as 'Circle' or 'Flat face'. */
  readonly name: string;
  /** Null on a sheet. */
  readonly part: number | null;
  /** Where it is drawn, as a pick's point is. On a sheet it is in the space that it was drawn in, and z is 0. */
  readonly point: Vec3;
  readonly accuracy: 'exact' | 'mesh';
  /** What `add` finds it again by. */
  readonly hold: { readonly generation: number; readonly anchor: Anchor } | SheetPick;
}

function assertKind(kind: MeasureKind): void {
  if (!MEASURE_KINDS.includes(kind))
    throw new TypeError(`A measurement is one of ${MEASURE_KINDS.join(', ')}.`);
}

function firstWantOf(kind: MeasureKind): Wants {
  assertKind(kind);
  return wantsAfter(kind, [])!;
}

/** `inspector.measure`. Numbers are those of the assembled model, however it is drawn. */
export class MeasureApi {
  /** A measurement has been added, removed or restored. */
  readonly changed: Signal;
  /** For the element's own panels; not part of the public API. */
  readonly internals: {
    readonly taking: Taking;
    readonly tool: MeasureTool;
    readonly display: MeasureDisplay;
    readonly measurements: Measurements;
  };
  readonly #wiring: Wiring;

  constructor(wiring: Wiring) {
    const measurements = new Measurements(wiring.workspace);
    const taking = new Taking(wiring.workspace, measurements);
    this.#wiring = wiring;
    this.changed = measurements.changed;
    this.internals = {
      measurements,
      taking,
      tool: new MeasureTool(wiring, taking),
      display: new MeasureDisplay(wiring, measurements, taking),
    };
  }

  /** What clicks are measuring, or null while they select. */
  get kind(): MeasureKind | null {
    return this.internals.tool.isInHand ? this.internals.taking.kind : null;
  }

  /** By default with the kind that was last used. */
  start(kind: MeasureKind = this.internals.taking.kind): void {
    assertKind(kind);
    this.internals.taking.restart(kind);
    this.#wiring.tools.take(this.internals.tool);
  }

  stop(): void {
    if (this.internals.tool.isInHand) this.#wiring.tools.take(null);
  }

  /** Whether clicks snap where any point would do. */
  get snapping(): boolean {
    return this.internals.taking.isSnapping;
  }

  set snapping(isOn: boolean) {
    if (typeof isOn !== 'boolean') throw new TypeError('Snapping is on (true) or off (false).');
    this.internals.taking.isSnapping = isOn;
  }

  /** The visible thing at a point of the canvas, in CSS pixels, that a measurement of one kind would take first. */
  async snap(x: number, y: number, kind: MeasureKind = 'distance'): Promise<Snap | null> {
    if (!Number.isFinite(x) || !Number.isFinite(y))
      throw new TypeError('A snap takes x and y in CSS pixels.');
    const { router, picker, workspace } = this.#wiring;
    const [wants, probe, { generation }] = [this.#wantsOf(kind), router.probeAt({ x, y }), workspace];
    const hit = await picker.pick(probe.screen!.view, probe.screen!.at);
    if (generation !== workspace.generation) return this.snap(x, y, kind);
    return this.#offer(this.internals.tool.pickAt(probe, hit, wants));
  }

  /** The same, at a point of the layout that is shown. By default `tolerance` is a pointer's reach. */
  snapOnSheet({ x, y }: SheetPoint, kind: MeasureKind = 'distance', tolerance?: number): Snap | null {
    const { workspace, sheet } = this.#wiring;
    const pixel = tolerance === undefined ? 1 / sheet.navigator.camera.scale : tolerance / POINT_REACH;
    if (!Number.isFinite(x) || !Number.isFinite(y) || !(pixel > 0 && pixel < Infinity))
      throw new TypeError('A snap on the sheet takes { x, y } and a tolerance above 0.');
    return this.#offer(pickOnSheet(workspace.drawings, [x, y], pixel, this.#wantsOf(kind)));
  }

  /** Takes a measurement and adds it to the list. It throws, with the reason, if they have no such measure. */
  add(kind: MeasureKind, ...things: (Snap | ModelRequest)[]): MeasurementInfo {
    assertKind(kind);
    const { model, generation } = this.#wiring.workspace;
    const picks = things.map((thing) => {
      if (typeof thing !== 'object' || thing === null || !('hold' in thing)) return pickFor(model, thing);
      const { hold } = thing;
      if ('sheet' in hold) return hold;
      const pick = hold.generation === generation ? pickOf(model, hold.anchor, true) : null;
      if (!pick) throw new RangeError('That snap is of a model that is no longer open.');
      return pick;
    });
    const isClicked =
      kind === 'clearance' &&
      picks.length === 2 &&
      things.every((thing, at) => typeof thing === 'object' && picks[at].target.snap === 'part');
    return infoOf(
      model,
      this.internals.measurements.add(kind, isClicked ? asWholeParts(model, picks) : picks),
    );
  }

  /** In the order that they were taken. */
  get list(): MeasurementInfo[] {
    return this.internals.measurements.all.map((measured) => infoOf(this.#wiring.workspace.model, measured));
  }

  /** The list in words, with the model's lengths in `unit`. */
  describe(unit: LengthUnit = 'mm'): MeasurementText[] {
    checkSettings({ unit });
    return this.internals.measurements.all.map((measured) => textOf(this.#wiring.workspace, measured, unit));
  }

  remove(id: number): void {
    this.internals.measurements.remove(id);
  }

  clear(): void {
    this.restore([]);
  }

  /** Brings a measurement into view, in the 3D view or on its layout. */
  frame(id: number): void {
    frameMeasurement(this.#wiring, this.internals.measurements.get(id));
  }

  /** Plain JSON, for `restore`. */
  snapshot(): readonly StoredMeasurement[] {
    return this.internals.measurements.stored;
  }

  /** A measurement whose part has gone or changed is kept, with a `problem`. */
  restore(stored: readonly StoredMeasurement[]): void {
    this.internals.measurements.restore(stored);
  }

  #wantsOf(kind: MeasureKind): Wants {
    return this.internals.taking.withSnapping(firstWantOf(kind));
  }

  #offer(pick: Picked | null): Snap | null {
    if (!pick) return null;
    const { model, drawn, generation } = this.#wiring.workspace;
    const { target, sheet } = pick;
    return {
      kind: target.snap,
      name: nameOfPick(pick),
      part: sheet ? null : ownerOf(model, target.owner),
      point: sheet ? target.point : drawnPoint(drawn, target),
      accuracy: target.isExact ? 'exact' : 'mesh',
      hold: pick.sheet ? pick : { generation, anchor: pick.anchor },
    };
  }
}
