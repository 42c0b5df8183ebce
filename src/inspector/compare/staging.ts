import { inSlices, LatestJob } from '../../model/jobs';
import type { Cast } from '../../model/state/blend';
import { firstHit } from '../../model/spatial/first-hit';
import { NONE } from '../../model/model';
import type { Signal } from '../../model/signal';
import { ownerOf } from '../../model/tree';
import type { Workspace } from '../../model/workspace';
import type { Hit, Probe } from '../../picking/detectors';
import type { Segment } from '../../render/line-list';
import { CHANGE_KINDS } from '../../review/compare/change';
import { casting, type Direction } from '../../review/compare/view/casting';
import { listing, ownRowOf, rowsOf, type Lineup } from '../../review/compare/view/lineup';
import { mappingSurfaces, type Mapped } from '../../review/compare/view/surface-maps';
import type { Inspector } from '../inspector';
import { peakMark, trailsOf } from './marks';
import { mirrorHiding, mirrorSelection } from './mirror';
import { hasOtherLook, setOtherLooksAside } from './other-looks';

const NO_MARKS: readonly Segment[] = [];

/**
 * Puts a comparison in the 3D view. It is drawn from a scene of its own, which follows the user's selection and
 * hiding, so nothing that is open is changed by it.
 */
export class Staging {
  direction: Direction = { look: 'ghosted', kinds: CHANGE_KINDS, chosen: null, isFocused: false };
  position = 0.5;
  listed: readonly number[] = [];
  mapped: Mapped | null = null;
  readonly jobs = { listing: new LatestJob(), casting: new LatestJob(), mapping: new LatestJob() };
  #parts: Pick<Cast, 'roles' | 'tints'> | null = null;
  #cast: Cast<Workspace> | null = null;
  #trails = NO_MARKS;
  #marks = NO_MARKS;
  #shownMarks = NO_MARKS;
  /** Empty unless it is in the view. */
  #undoings: (() => void)[] = [];
  #isChoosing = false;
  #showsHidden = false;

  constructor(
    private readonly inspector: Inspector,
    readonly scene: Workspace,
    readonly lineup: Lineup,
    private readonly changed: Signal,
  ) {}

  get isPaused(): boolean {
    return hasOtherLook(this.inspector);
  }

  /** So that it can enter at once, with no frame of the open files between one comparison and the next. */
  async prepare(signal: AbortSignal, look = this.direction.look): Promise<void> {
    this.direction = { ...this.direction, look };
    this.#list(await inSlices(listing(this.lineup, this.direction.kinds), signal));
    this.#parts = await inSlices(casting(this.lineup, this.direction), signal);
  }

  enter(): void {
    const { workspace, detectors, selector } = this.inspector.internals;
    const { selection, visibility, xray, colouring, explode } = workspace;
    const putBack = setOtherLooksAside(this.inspector);
    this.#undoings = [
      selection.changed.listen(() => this.#isChoosing || this.#followSelection()),
      selection.cleared.listen(() => this.choose(null)),
      selector.guestClicked.listen((row) => this.choose(this.#changeAt(row))),
      visibility.changed.listen(() => this.#mirrorHiding()),
      ...[xray, colouring, explode].map(({ changed }) => changed.listen(() => this.#present())),
      detectors.register({ rank: 'model', detect: (probe) => this.#guestAt(probe) }),
      putBack,
    ];
    this.#mirrorHiding();
    this.#followSelection();
    this.#compose();
  }

  leave(): void {
    for (const job of Object.values(this.jobs)) job.cancel();
    this.#cast = null;
    this.#present();
    for (const undo of this.#undoings.splice(0)) undo();
  }

  slide(position: number): void {
    this.position = position;
    this.#present();
  }

  direct(changes: Partial<Direction>): void {
    const { jobs, lineup } = this;
    if (this.#undoings.length === 0) throw new RangeError('This comparison has ended.');
    this.direction = { ...this.direction, ...changes };
    if (changes.kinds)
      jobs.listing.start(listing(lineup, changes.kinds), (listed) => {
        this.#list(listed);
        this.#compose();
      });
    jobs.casting.start(casting(lineup, this.direction), (parts) => {
      this.#parts = parts;
      this.#compose();
    });
    this.changed.emit();
  }

  /** Selects its part, if that is of an open file. */
  choose(index: number | null, isFocused = false): void {
    this.#take(index, isFocused);
    if (index === null) return;
    const row = ownRowOf(this.lineup, this.lineup.changes[index]);
    this.#isChoosing = true;
    this.inspector.selection.set(row === null ? [] : [row]);
    this.#isChoosing = false;
    mirrorSelection(this.inspector.internals.workspace, this.scene, this.#chosenRows);
  }

  get #chosenRows(): number[] {
    const { chosen } = this.direction;
    return chosen === null ? [] : rowsOf(this.lineup.changes[chosen]);
  }

  #list(listed: readonly number[]): void {
    this.listed = Object.freeze(listed);
    this.#trails = this.direction.kinds.includes('moved') ? trailsOf(this.lineup, listed) : NO_MARKS;
  }

  #changeAt(row: number): number | null {
    const index = this.lineup.changeAt[row];
    return index === NONE ? null : index;
  }

  #followSelection(): void {
    const { ids } = this.inspector.selection;
    const index = ids.length === 1 ? this.#changeAt(ids[0]) : null;
    this.#take(index, index !== null && index === this.direction.chosen && this.direction.isFocused);
  }

  #take(chosen: number | null, isFocused: boolean): void {
    const { direction, lineup, scene, jobs } = this;
    if (chosen !== direction.chosen || isFocused !== direction.isFocused) this.direct({ chosen, isFocused });
    mirrorSelection(this.inspector.internals.workspace, scene, this.#chosenRows);
    if (chosen === direction.chosen) return;
    if (this.#showsHidden || this.#chosenRows.some((row) => scene.visibility.isHidden(row)))
      this.#mirrorHiding();
    jobs.mapping.cancel();
    this.mapped = null;
    if (chosen !== null && lineup.changes[chosen].kinds.includes('reshaped'))
      jobs.mapping.start(mappingSurfaces(lineup, lineup.changes[chosen]), (mapped) => {
        this.mapped = mapped;
        this.#compose();
      });
    this.#compose();
  }

  #mirrorHiding(): void {
    const { workspace } = this.inspector.internals;
    this.#showsHidden = mirrorHiding(workspace, this.scene, this.lineup, this.#chosenRows);
  }

  /** A hit of the GPU on a guest is no part, so a ray finds which it is. */
  #guestAt({ ray }: Probe): Hit | null {
    const { scene, lineup } = this;
    const hit = ray && scene.blend.cast && firstHit(scene.index, ray);
    if (!hit || hit.part < lineup.firstGuest) return null;
    return { point: hit.point, distance: hit.distance, guest: ownerOf(scene.model, hit.part) };
  }

  #compose(): void {
    const [{ scene, lineup, mapped }, { chosen, isFocused }] = [this, this.direction];
    this.#cast = this.#parts && { scene, ...this.#parts, maps: mapped?.maps ?? [], isCaged: chosen !== null };
    const own = chosen === null ? [] : trailsOf(lineup, [chosen]);
    const peak = mapped?.deviation ? peakMark(mapped.deviation.point) : [];
    this.#marks = [...(isFocused ? [] : this.#trails), ...own, ...peak];
    this.#present();
  }

  #present(): void {
    const { workspace, stage, navigator } = this.inspector.internals;
    if (this.#undoings.length === 0) return;
    const [cast, { shown }] = [this.isPaused ? null : this.#cast, workspace];
    workspace.blend.set(cast, this.position);
    if (shown !== workspace.shown) navigator.refresh();
    // At either end there is that revision and nothing else.
    const marks = cast && (this.mapped || (this.position > 0 && this.position < 1)) ? this.#marks : NO_MARKS;
    if (marks !== this.#shownMarks) stage.marks.set(workspace.blend, (this.#shownMarks = marks));
    this.changed.emit();
  }
}
