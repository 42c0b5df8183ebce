import { centre, corners, diagonal, isEmpty, type Box } from '../../geometry/box';
import { AXES } from '../../geometry/vec3';
import { firstHit } from '../../model/spatial/first-hit';
import { hasGeometry } from '../../model/tree';
import { boxHolding, boxOfPart } from '../../review/section/boxes';
import { cutsOf } from '../../review/section/cuts';
import { planeAtHit, type FacePlane } from '../../review/section/face-plane';
import { flipped, movedTo, openingToward, positionOf, rangeOf, shadowOn } from '../../review/section/planes';
import {
  checkedSection,
  isCutting,
  UNCUT,
  type CutBox,
  type CutPlane,
  type SectionSnapshot,
} from '../../review/section/section-state';
import type { Wiring } from '../wiring';
import { FaceTool } from './face-tool';
import { ReviewState } from './review-state';
import { SectionHandles } from './section-handles';
import { extentOfModel } from './section-marks';

export type Axis = 'x' | 'y' | 'z';

/** `inspector.section`. Planes are named by their place in `planes`. */
export class SectionApi extends ReviewState<SectionSnapshot> {
  readonly handles: SectionHandles;
  readonly faceTool: FaceTool;

  constructor(wiring: Wiring) {
    super(wiring, UNCUT, checkedSection);
    this.handles = new SectionHandles(wiring, this);
    this.faceTool = new FaceTool(wiring, this);
  }

  get planes(): readonly CutPlane[] {
    return this.snapshot().planes;
  }

  get box(): CutBox | null {
    return this.snapshot().box;
  }

  /** Whether a plane or the box is switched on. */
  get isOn(): boolean {
    return isCutting(this.snapshot());
  }

  /** Returns its index. On an axis, it goes through the middle of the selection or the model, and opens toward the viewer. */
  addPlane(plane: Axis | (Pick<CutPlane, 'point' | 'normal'> & Partial<CutPlane>)): number {
    const added = typeof plane === 'string' ? this.#planeOn(plane) : { isOn: true, ...plane };
    this.#change({ planes: [...this.planes, added] });
    return (this.handles.activePlane = this.planes.length - 1);
  }

  /** The plane on the face at a point of the canvas, in CSS pixels, or through its axis if it is round. */
  planeAt(x: number, y: number): FacePlane | null {
    if (!Number.isFinite(x) || !Number.isFinite(y))
      throw new TypeError('A point of the canvas is two numbers.');
    const { router, workspace } = this.wiring;
    const { ray, screen } = router.probeAt({ x, y });
    const hit = firstHit(workspace.index, ray!);
    return hit ? planeAtHit(workspace.drawn, screen!.view, hit) : null;
  }

  /** Changes what is given, and keeps the rest. */
  setPlane(index: number, changes: Partial<CutPlane>): void {
    const plane = { ...this.#plane(index), ...changes };
    this.#change({ planes: this.planes.with(index, plane) });
  }

  flip(index: number): void {
    this.setPlane(index, flipped(this.#plane(index)));
  }

  /** Its distance from the origin, which is its coordinate if it is square to an axis, and between which it cuts the model. */
  positionOf(index: number): { position: number; min: number; max: number } {
    const [plane, extent] = [this.#plane(index), extentOfModel(this.wiring.workspace)];
    const position = positionOf(plane);
    return { position, ...(isEmpty(extent) ? { min: position, max: position } : rangeOf(plane, extent)) };
  }

  moveTo(index: number, position: number): void {
    if (!Number.isFinite(position)) throw new TypeError('A plane’s position is a number of metres.');
    this.setPlane(index, movedTo(this.#plane(index), position));
  }

  /** Glides to face the cut through the selection, or through the model. */
  lookAt(index: number): void {
    const plane = this.#plane(index);
    this.wiring.navigator.frame(shadowOn(plane, this.#subject()), plane.normal);
  }

  removePlane(index: number): void {
    this.#plane(index);
    if (this.handles.activePlane > index) this.handles.activePlane--;
    this.#change({ planes: this.planes.toSpliced(index, 1) });
  }

  /** Keeps only what is around some parts: by default the selection, or else all that is shown. One part's box is in its own axes. */
  boxAround(ids: readonly number[] = this.wiring.workspace.selection.ids): void {
    const [subject, { drawn }] = [this.#subject(ids), this.wiring.workspace];
    const isOnePart = ids.length === 1 && hasGeometry(drawn, ids[0]);
    this.#change({ box: isOnePart ? boxOfPart(drawn, ids[0]) : boxHolding(corners(subject)) });
  }

  /** Changes what is given, and keeps the rest. A new box needs a centre and a size. Null removes it. */
  setBox(changes: Partial<CutBox> | null): void {
    if (typeof changes !== 'object')
      throw new TypeError('A section box is { centre, size, axes, isOn }, or null.');
    this.#change({ box: changes && ({ axes: AXES, ...this.box, ...changes } as CutBox) });
  }

  clear(): void {
    this.restore(UNCUT);
  }

  protected apply(section: SectionSnapshot): void {
    const { workspace } = this.wiring;
    workspace.section.set(cutsOf(section, diagonal(workspace.mainBody.bounds)));
  }

  #change(changes: Partial<SectionSnapshot>): void {
    this.restore({ ...this.snapshot(), ...changes });
  }

  #plane(index: number): CutPlane {
    const plane = Number.isInteger(index) && this.planes[index];
    if (!plane) throw new RangeError(`There is no section plane with the index ${index}.`);
    return plane;
  }

  #planeOn(axis: Axis): CutPlane {
    const normal = AXES[['x', 'y', 'z'].indexOf(axis)];
    if (!normal) throw new TypeError('An axis is x, y or z.');
    return openingToward(this.wiring.navigator.view(), centre(this.#subject()), normal);
  }

  #subject(ids = this.wiring.workspace.selection.ids): Box {
    const { workspace } = this.wiring;
    const box = [workspace.boxToFrame(ids, true), workspace.bounds].find((each) => !isEmpty(each));
    if (!box) throw new RangeError('No model is open that could be cut.');
    return box;
  }
}
