import type { LoadQueue } from '../../formats/worker/load-queue';
import { diagonal } from '../../geometry/box';
import { apply2 } from '../../geometry/flat/affine2';
import type { ScreenPoint } from '../../geometry/view';
import { drawingInfo, type DrawingInfo } from '../../model/drawing/drawing-info';
import {
  assertEntity,
  describeEntity,
  nameOfEntity,
  type EntityInfo,
  type EntityName,
} from '../../model/drawing/entity-info';
import { hitsAt } from '../../model/drawing/hit-test';
import type { OpenDrawing } from '../../model/drawing/open-drawings';
import { searchTexts } from '../../model/drawing/text-search';
import { textOfSpan, textsOfEntities } from '../../model/drawing/text-selection';
import { assertPart } from '../../model/model';
import { boundsOfAll, childrenOf } from '../../model/tree';
import { unitSuiting, type LengthUnit } from '../../model/units';
import type { Workspace } from '../../model/workspace';
import { toScreen, type SheetCamera } from '../../sheet/camera';
import { REACH } from '../../sheet/sheet-selector';
import { checkSettings } from '../file-actions';
import { ARRANGEMENTS, type Arrangement, type SheetWiring } from './sheet-wiring';

export interface SheetPoint {
  readonly x: number;
  readonly y: number;
}

export interface LayerInfo {
  readonly name: string;
  readonly shown: boolean;
}

/** `inspector.sheet`. It speaks of the drawing that is shown, in that drawing's units. */
export class SheetApi {
  readonly #workspace: Workspace;
  readonly #wiring: SheetWiring;
  readonly #loads: LoadQueue;

  constructor(workspace: Workspace, wiring: SheetWiring, loads: LoadQueue) {
    this.#workspace = workspace;
    this.#wiring = wiring;
    this.#loads = loads;
  }

  /** Where the sheet is drawn. */
  get element(): HTMLElement {
    return this.#wiring.element;
  }

  get arrangement(): Arrangement {
    return this.#wiring.arrangement;
  }

  set arrangement(arrangement: Arrangement) {
    if (!ARRANGEMENTS.includes(arrangement))
      throw new TypeError(`An arrangement is one of ${ARRANGEMENTS.join(', ')}.`);
    this.#wiring.arrangement = arrangement;
  }

  /** The names of the open drawings. */
  get drawings(): string[] {
    return this.#workspace.drawings.list.map(({ drawing }) => drawing.name);
  }

  /** Null with no drawing open. */
  get info(): (DrawingInfo & { readonly name: string; readonly layout: string }) | null {
    const { view } = this.#workspace.drawings;
    return view && { ...drawingInfo(view.drawing), name: view.drawing.name, layout: view.layout.name };
  }

  /** Shows a layout, of the present drawing or of the one with that number in `drawings`. */
  show(layout: string, drawing?: number): void {
    const open = drawing === undefined ? this.#open : this.#workspace.drawings.list[drawing];
    const number = open?.drawing.layouts.findIndex(({ name }) => name === layout) ?? -1;
    if (number < 0) throw new RangeError(`There is no layout “${layout}”.`);
    this.#workspace.drawings.show(open.drawing, number);
  }

  close(): void {
    const { drawings } = this.#workspace;
    drawings.close((open) => open === drawings.current);
  }

  get layers(): LayerInfo[] {
    const { current } = this.#workspace.drawings;
    return (
      current?.drawing.layers.map(({ name }, at) => ({ name, shown: current.layerStates[at] === 'on' })) ?? []
    );
  }

  showLayer(name: string, shown = true): void {
    const number = this.#open.drawing.layers.findIndex(
      (layer) => layer.name.toLowerCase() === name.toLowerCase(),
    );
    if (number < 0) throw new RangeError(`There is no layer “${name}”.`);
    this.#workspace.drawings.switchLayers((layer) => (layer === number ? shown : undefined));
  }

  /** The nearest shown entity to a point of model space, within `tolerance`: by default a pointer's reach. */
  hitTest(point: SheetPoint, tolerance?: number): EntityName | null {
    const [id] = this.entitiesAt(point, tolerance);
    return id === undefined ? null : nameOfEntity(this.#open.drawing, id);
  }

  /** The ids of all such entities, nearest first. */
  entitiesAt({ x, y }: SheetPoint, tolerance = REACH.mouse / this.camera.scale): number[] {
    if (!Number.isFinite(x + y) || !(tolerance >= 0))
      throw new TypeError('A hit-test takes { x, y } and a tolerance of 0 or more.');
    const { modelSpace } = this.#workspace.drawings;
    return modelSpace ? hitsAt(modelSpace, [x, y], tolerance).map(({ entity }) => entity) : [];
  }

  /** With the ids of the parts that it is linked to. */
  entity(id: number): EntityInfo & { readonly parts: number[] } {
    return {
      ...describeEntity(this.#open.drawing, id),
      parts: this.#workspace.entities.partsOf({ entity: id }),
    };
  }

  /** The ids of the entities whose texts or attributes hold a phrase. */
  search(query: string): number[] {
    const { current } = this.#workspace.drawings;
    return current
      ? [...new Set(searchTexts(current.drawing, current.layerStates, query).map(({ entity }) => entity))]
      : [];
  }

  get selected(): readonly number[] {
    return this.#workspace.entities.ids;
  }

  /** Also selects the parts that they are linked to. */
  select(ids: readonly number[]): void {
    for (const id of ids) assertEntity(this.#open.drawing, id);
    this.#workspace.entities.set(ids.map((entity) => ({ entity })));
  }

  /** The selected characters, or else all the text of the selected entities. */
  get selectedText(): string {
    const { characters, ids } = this.#workspace.entities;
    if (ids.length === 0) return '';
    const { drawing } = this.#open;
    return (characters && textOfSpan(drawing, characters)) || textsOfEntities(drawing, ids).join('\n');
  }

  get camera(): SheetCamera {
    return this.#wiring.navigator.camera;
  }

  set camera({ x, y, scale }: SheetCamera) {
    if (!Number.isFinite(x + y + scale) || scale <= 0)
      throw new TypeError('A camera is { x, y, scale }, with a scale above 0.');
    this.#wiring.navigator.camera = { x, y, scale };
  }

  fit(): void {
    this.#wiring.navigator.fit();
  }

  /** Where a point of the layout is, in CSS pixels of `element`. */
  pixelOf({ x, y }: SheetPoint): ScreenPoint {
    const [left, top] = apply2(toScreen(this.camera, this.#wiring.navigator.size()), x, y);
    return { x: left, y: top };
  }

  /** Makes a sheet of the shown meshes in some parts, by default in all, once any load has ended. */
  async create(ids?: readonly number[], { unit }: { readonly unit?: LengthUnit } = {}): Promise<void> {
    checkSettings({ unit });
    const [workspace, wiring] = [this.#workspace, this.#wiring];
    let generation: number;
    wiring.reveal('sheet');
    await wiring.maker.make(
      async () => {
        const [{ sheetRequest }] = await Promise.all([
          import('../../review/sheet/sheet-request'),
          this.#loads.settled(),
        ]);
        const { model } = workspace;
        const parts = ids?.length ? ids : childrenOf(model);
        for (const id of parts) assertPart(model, id);
        const meshes = workspace.shownMeshes(parts);
        if (meshes.length === 0)
          throw new Error('There is nothing to make a sheet of: no part with geometry is shown.');
        generation = workspace.generation;
        return sheetRequest(model, meshes, {
          title:
            parts.length === 1
              ? model.parts.name[parts[0]]
              : ids?.length
                ? `${parts.length} selected parts`
                : parts.map((id) => model.parts.name[id]).join(', '),
          unit: unit ?? unitSuiting(diagonal(boundsOfAll(model, meshes)), model.sourceUnit),
          // The Swedish form of a date is ISO 8601's, and this keeps the user's own time zone.
          date: new Date().toLocaleDateString('sv'),
        });
      },
      async (drawing, signal) => {
        await wiring.stage.prepare([drawing]);
        if (generation !== workspace.generation) wiring.maker.cancel();
        signal.throwIfAborted();
        workspace.drawings.open([drawing], true, ({ isFromModel }) => isFromModel);
      },
    );
    await wiring.stage.finished();
  }

  /** The layout as it shows. DXF is for a sheet that was made from the model. */
  async export(format: 'svg' | 'dxf'): Promise<string> {
    const { drawing, isFromModel, layerStates } = this.#open;
    const view = this.#workspace.drawings.view!;
    if (format === 'svg') return (await import('../../formats/svg/write-svg')).writeSvg(view);
    if (format !== 'dxf') throw new TypeError('A sheet is exported as svg or dxf.');
    if (!isFromModel) throw new Error(`${drawing.name} is a DXF file already.`);
    return (await import('../../formats/dxf/write/write-dxf')).writeDxf({
      ...drawing,
      layers: drawing.layers.map((layer, at) => ({ ...layer, state: layerStates[at] })),
    });
  }

  get #open(): OpenDrawing {
    const { current } = this.#workspace.drawings;
    if (!current) throw new Error('No drawing is open.');
    return current;
  }
}
