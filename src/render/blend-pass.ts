import type { View } from '../geometry/view';
import { cutSolids } from '../model/spatial/cut-solids';
import { ghostAt, solidAt, STOPS } from '../model/state/blend';
import { SpatialIndex } from '../model/spatial/spatial-index';
import { CapList, type Parity } from './caps';
import { changeDetector } from './change-detector';
import type { Memory } from './culling/culler';
import { MapLayer } from './map-layer';
import type { Painter } from './painter';
import { PALETTES } from './palette';
import type { Content, Shot } from './part-group';
import { ScenePass } from './scene-pass';

/** The lists of one stop. They are made when it is first shown, and kept while the slider moves. */
class Stop {
  readonly scene: ScenePass;
  readonly caps: CapList;
  cutSolids: readonly number[] = [];
  readonly #contentChanged = changeDetector();
  readonly #sectionChanged = changeDetector();

  constructor(
    painter: Painter,
    private readonly stop: number,
  ) {
    [this.scene, this.caps] = [new ScenePass(painter), new CapList(painter)];
  }

  follow(content: Content, edition: number): void {
    const { gpu, workspace } = content;
    const solid = solidAt(this.stop);
    if (this.#contentChanged(edition)) {
      this.scene.prepare(content, { solid, ghost: ghostAt(this.stop) });
      this.scene.prepareLines(content);
    }
    if (!this.#sectionChanged(edition, workspace.section.kept)) return;
    const { model, presence, parts } = workspace.index;
    const { roles } = workspace.blend.cast!;
    const isAbsent = (part: number): boolean => workspace.visibility.isHidden(part) || !(roles[part] & solid);
    this.cutSolids = cutSolids(workspace, new SpatialIndex(model, { ...presence, isAbsent }, parts));
    this.caps.fill(gpu, model, this.cutSolids);
  }
}

/** Draws the one or two stops of a blend that show, each on a layer of its own. */
export class BlendPass {
  readonly #stops: readonly Stop[];
  readonly #maps: MapLayer;
  /** Counts the changes of content, which a stop that is not shown catches up with later. */
  #edition = 0;

  constructor(
    painter: Painter,
    private readonly parity: Parity,
  ) {
    this.#stops = Object.values(STOPS).map((stop) => new Stop(painter, stop));
    this.#maps = new MapLayer(painter);
  }

  /** Call when what is shown has changed, and when the blend has ended. */
  prepare({ workspace }: Content): void {
    this.#edition++;
    this.#maps.set(workspace.blend.cast?.maps ?? []);
  }

  /** Call after `prepare`, and when the stops or the section have changed. Returns what is cut in the chief stop. */
  follow(content: Content): readonly number[] {
    const { stops } = content.workspace.blend;
    for (const stop of stops) this.#stops[stop].follow(content, this.#edition);
    return this.#stops[stops[0]].cutSolids;
  }

  /** The chief stop comes last, so that the selection is drawn against its depth and its caps. */
  draw(content: Content, view: View, shot: Shot, memory: Memory): void {
    const { stops } = content.workspace.blend;
    const { background } = PALETTES[content.display.theme];
    const recalled = stops.length > 1 && memory === 'good' ? 'doubtful' : memory;
    for (const stop of stops.toReversed()) {
      const { scene, caps } = this.#stops[stop];
      const draws = (): void =>
        scene.draw(content, view, shot, recalled, caps, this.parity.buffer, this.#maps);
      this.parity.count(caps, view);
      if (stop === stops[0]) shot.layers.drawScene(background, draws);
      else shot.layers.drawFaded(background, draws);
    }
  }
}
