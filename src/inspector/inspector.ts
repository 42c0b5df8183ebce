import type { Source } from '../formats/worker/job';
import { LoadQueue } from '../formats/worker/load-queue';
import type { Vec3 } from '../geometry/vec3';
import type { SurfaceHit } from '../model/spatial/surface-hit';
import type { Colouring } from '../model/state/colouring';
import { coordinatesIn, fileOf, type Coordinates } from '../model/files/coordinates';
import { describeFeature, type FeatureInfo, type FeatureRef } from '../model/spatial/feature-queries';
import { checkedIds } from '../model/id-lists';
import { assertPart, type Model } from '../model/model';
import type { Options } from '../model/state/options';
import { describePart, type PartInfo } from '../model/facts/part-info';
import { partsNear } from '../model/spatial/region-queries';
import { searchParts } from '../model/facts/search';
import type { Selection } from '../model/state/selection';
import { totalsOf, type Totals } from '../model/facts/totals';
import { childrenOf, instancesOf } from '../model/tree';
import type { Visibility } from '../model/state/visibility';
import type { Xray } from '../model/state/xray';
import type { NavigationSettings } from '../navigation/settings';
import { probeFrom, type Aim } from '../picking/aim';
import type { Detector, Hit } from '../picking/detectors';
import { targetDetector, type Target } from '../picking/targets';
import type { Display } from '../render/display';
import { BomApi } from './bom';
import { CameraApi } from './camera-api';
import { ClashesApi } from './clash/clashes-api';
import { CompareApi } from './compare';
import { changeFile, checkSettings, fileWithId, type FileSettings } from './file-actions';
import { ReviewApi } from './findings';
import { MeasureApi } from './measure';
import { beginOpening } from './opening';
import { ExplodeApi, SectionApi } from './section';
import { SheetApi } from './sheet/sheet-api';
import { ViewsApi } from './views';
import { Wiring } from './wiring';

export type PickResult = Omit<SurfaceHit, 'distance'>;

/** A load that takes this long is likely to bring a large model. */
const LONG_LOAD_MS = 700;

const toResult = ({ part, point, normal, face }: SurfaceHit): PickResult => ({ part, point, normal, face });

/** Text can be iterated too, and so can bytes that were given by mistake. */
const isList = (sources: Source | Iterable<Source>): sources is Iterable<Source> & object =>
  typeof sources !== 'string' && !ArrayBuffer.isView(sources) && Symbol.iterator in Object(sources);

/** The public object. Lengths are metres, in the first file's own axes. */
export class Inspector {
  readonly selection: Selection;
  readonly visibility: Visibility;
  readonly colouring: Colouring;
  readonly display: Options<Display>;
  readonly navigation: Options<NavigationSettings>;
  readonly camera: CameraApi;
  readonly sheet: SheetApi;
  readonly measure: MeasureApi;
  readonly section: SectionApi;
  readonly explode: ExplodeApi;
  readonly xray: Xray;
  readonly bom: BomApi;
  readonly compare: CompareApi;
  readonly views: ViewsApi;
  readonly review: ReviewApi;
  readonly clashes: ClashesApi;
  /** @internal For the element's own panels. */
  readonly internals: Wiring;
  readonly loads = new LoadQueue();
  readonly #lifetime = new AbortController();

  readonly detectors = {
    /** Both return the function that undoes them. */
    register: (detector: Detector): (() => void) => this.internals.detectors.register(detector),
    addTarget: (target: Target): (() => void) => this.internals.detectors.register(targetDetector(target)),
  };

  /** Input from the host page: a ray or a position goes through the same detectors as a pointer. */
  readonly input = {
    detect: (aim: Aim): Promise<Hit | null> => this.internals.detectors.detect(probeFrom(aim)),
    hover: (aim: Aim): Promise<void> => this.internals.router.hoverAim(aim),
    click: (aim: Aim, { toggle = false } = {}): Promise<void> => this.internals.router.clickAim(aim, toggle),
  };

  constructor(readonly canvas: HTMLCanvasElement) {
    this.internals = new Wiring(canvas, this.#lifetime.signal);
    const { workspace, stage, settings, navigator } = this.internals;
    this.selection = workspace.selection;
    this.visibility = workspace.visibility;
    this.colouring = workspace.colouring;
    this.display = stage.display;
    this.navigation = settings;
    this.camera = new CameraApi(navigator, workspace);
    this.sheet = new SheetApi(workspace, this.internals.sheet, this.loads);
    this.measure = new MeasureApi(this.internals);
    this.section = new SectionApi(this.internals);
    this.explode = new ExplodeApi(this.internals);
    this.xray = workspace.xray;
    this.bom = new BomApi(this.internals);
    this.compare = new CompareApi(this);
    this.views = new ViewsApi(this);
    this.review = new ReviewApi(this);
    this.clashes = new ClashesApi(this);
  }

  /** A model replaces the model, and a drawing the drawings. Aborts pending loads; resolves when all is drawn and pickable. */
  open(sources: Source | Iterable<Source>): Promise<void> {
    this.cancel();
    return this.#load(sources, true);
  }

  /** Opens beside what is open. */
  add(sources: Source | Iterable<Source>): Promise<void> {
    return this.#load(sources, false);
  }

  /** Call when the user is about to choose a file. Fetches the readers and the sheet, which otherwise wait for need. */
  prepareToOpen(): void {
    this.loads.prepare();
    // A failure shows itself at the first drawing.
    this.internals.sheet.stage.prepare().catch(() => {});
  }

  cancel(): void {
    this.loads.cancel();
    this.internals.sheet.maker.cancel();
  }

  /** Resolves when input has had its effect, any glide is over, and the GPU has finished a frame of the result. Unless `atRest`, that frame may be a simplified one. */
  async rendered({ atRest = true } = {}): Promise<void> {
    const { router, stage, navigator, sheet } = this.internals;
    await router.settled();
    await Promise.all([this.selection.settled(), this.colouring.settled(), this.compare.current?.settled()]);
    while (navigator.isGliding) await stage.finished();
    await Promise.all([stage.finished(atRest), sheet.stage.finished()]);
  }

  /** Resolves when work in the background is done: the simplified meshes that a large model moves with. */
  idle(): Promise<void> {
    return this.internals.stage.idle();
  }

  /** The 3D view as it is drawn at rest, in render pixels. Null if there is no GPU. */
  async picture(): Promise<ImageBitmap | null> {
    await this.rendered();
    return this.internals.stage.capture();
  }

  /** The part that is drawn at a point of the canvas, in CSS pixels. */
  async pick(x: number, y: number): Promise<PickResult | null> {
    const { router, picker, workspace } = this.internals;
    const { generation } = workspace;
    const { view, at } = router.probeAt({ x, y }).screen!;
    const hit = await picker.pick(view, at);
    if (generation !== workspace.generation) return this.pick(x, y);
    return hit && toResult(hit);
  }

  /** The first surface under a point of the canvas, at once, by a CPU ray. It has no reach, and meets no lines or points. */
  raycast(x: number, y: number): PickResult | null {
    const { router, picker } = this.internals;
    const hit = picker.first(router.probeAt({ x, y }).ray!);
    return hit && toResult(hit);
  }

  /** Every shown part under a point of the canvas, nearest first, by a CPU ray. */
  pickAll(x: number, y: number): Promise<PickResult[]> {
    const { router, picker } = this.internals;
    return Promise.resolve(picker.partsAlong(router.probeAt({ x, y })).map(toResult));
  }

  /** Ids run from 0 to one less than this, in the order of the tree. */
  get partCount(): number {
    return this.#model.parts.count;
  }

  /** The ids of the open files, which are the roots of the tree. */
  get files(): number[] {
    return childrenOf(this.#model);
  }

  file(id: number): FileSettings & { readonly name: string; readonly statedUnit: string | null } {
    const { source, unit, upAxis } = fileWithId(this.internals.workspace, id);
    return { name: source.parts.name[0], statedUnit: source.sourceUnit, unit, upAxis };
  }

  /** Gives a file another unit or up axis, once any load has ended. */
  async setFile(id: number, settings: Partial<FileSettings>): Promise<void> {
    checkSettings(settings);
    await this.#changeFile(id, settings);
  }

  /** Closes a file, once any load has ended. The ids of the parts after it change. */
  remove(id: number): Promise<void> {
    return this.#changeFile(id, null);
  }

  /** A point of the world in the coordinates of a part's own file, and on its map. */
  coordinates(part: number, point: Vec3): Coordinates {
    assertPart(this.#model, part);
    return coordinatesIn(fileOf(this.internals.workspace.files, part), point);
  }

  /** The ids of the spaces and openings, which start hidden. */
  get voids(): readonly number[] {
    return this.internals.workspace.voids;
  }

  /** The ids of the groups of annotations, which `visibility` switches off and on. */
  get annotations(): readonly number[] {
    return this.internals.workspace.annotations;
  }

  get warnings(): readonly string[] {
    return [this.#model, ...this.internals.workspace.drawings.list.map(({ drawing }) => drawing)].flatMap(
      ({ warnings }) => warnings,
    );
  }

  part(id: number): PartInfo {
    return describePart(this.#model, id);
  }

  /** A face or an edge, such as `selection.feature`. */
  feature(ref: FeatureRef): FeatureInfo {
    return describeFeature(this.#model, ref);
  }

  /** Sums over some parts and all within them; by default over everything. */
  totals(ids?: readonly number[]): Totals {
    return totalsOf(this.#model, ids && checkedIds(this.#model, ids));
  }

  instancesOf(id: number): number[] {
    return instancesOf(this.#model, id);
  }

  search(query: string): number[] {
    return searchParts(this.#model, query);
  }

  /** The shown parts that come within a distance of a point, nearest first. */
  partsNear(point: Vec3, distance: number): number[] {
    return partsNear(this.internals.workspace.index, point, distance);
  }

  /** Frees the GPU device and the workers. The element does this when it leaves the page. */
  dispose(): void {
    this.loads.dispose();
    this.#lifetime.abort();
  }

  get #model(): Model {
    return this.internals.workspace.model;
  }

  async #changeFile(id: number, settings: Partial<FileSettings> | null): Promise<void> {
    const { workspace } = this.internals;
    const [{ source }, { generation }] = [fileWithId(workspace, id), workspace];
    await this.loads.inTurn(async () => {
      // Meanwhile its id may have changed, or it may have been closed.
      const file =
        generation === workspace.generation
          ? fileOf(workspace.files, id)
          : workspace.files.find((each) => each.source === source);
      if (file) await changeFile(this.internals, file, settings);
    });
    await this.rendered();
  }

  async #load(sources: Source | Iterable<Source>, replace: boolean): Promise<void> {
    const list = isList(sources) ? [...sources] : [sources];
    const isLong = setTimeout(() => void this.internals.stage.prepareForLarge(), LONG_LOAD_MS);
    await this.loads
      .load(list, () => beginOpening(this.internals, replace))
      .finally(() => clearTimeout(isLong));
    await this.rendered();
  }
}
