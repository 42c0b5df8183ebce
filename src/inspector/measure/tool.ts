import type { ScreenPoint } from '../../geometry/view';
import type { Hit, Probe } from '../../picking/detectors';
import type { Tool } from '../../picking/tool';
import { pickOnSheet, type ModelPick, type SheetPick } from '../../review/measure/picks';
import { snapAt } from '../../review/measure/snapping/snap';
import type { Taking } from '../../review/measure/taking';
import type { Wants } from '../../review/measure/wants';
import type { SheetTool } from '../../sheet/sheet-router';
import { CanvasCursor } from '../canvas-cursor';
import type { Wiring } from '../wiring';

const reachOf = (source: Probe['source']): number => (source === 'touch' ? 2 : 1);

/** Turns the pointer, on the model and on the sheet, into the picks of a measurement. */
export class MeasureTool implements Tool {
  /** Where the pointer last hovered, in CSS pixels of the view or the sheet that it is over. */
  pointer: ScreenPoint = { x: 0, y: 0 };

  readonly #onSheet: SheetTool = {
    hover: (at) => {
      if (at) this.pointer = at;
      this.taking.hoverOver(at && this.#pickOnSheet(at, 'mouse'));
    },
    click: (at, source) => this.taking.click(this.#pickOnSheet(at, source)),
  };

  constructor(
    private readonly wiring: Wiring,
    private readonly taking: Taking,
  ) {
    const { tools, sheet, canvas, signal } = wiring;
    const cursors = [canvas, sheet.element].map((element) => new CanvasCursor(element));
    tools.changed.listen(() => {
      sheet.router.leave();
      sheet.router.tool = this.isInHand ? this.#onSheet : null;
      for (const cursor of cursors) cursor.set(this.isInHand ? 'crosshair' : null);
      if (!this.isInHand) taking.restart();
    });
    // The hover may have been of an edge beside the model, which the detectors do not know of.
    const endHover = (): void => void (taking.hover && taking.hoverOver(null));
    for (const moved of [wiring.cameraMoved, sheet.navigator.moved]) moved.listen(endHover);
    canvas.addEventListener('pointerleave', endHover, { signal });
  }

  get isInHand(): boolean {
    return this.wiring.tools.tool === this;
  }

  click(probe: Probe, hit: Hit | null): void {
    this.taking.click(this.pickAt(probe, hit, this.taking.wantsOn('model')!));
  }

  hover(probe: Probe | null, hit: Hit | null): void {
    const screen = probe?.screen;
    if (screen)
      this.pointer = { x: screen.at.x / screen.view.pixelRatio, y: screen.at.y / screen.view.pixelRatio };
    this.taking.hoverOver(
      probe && !hit?.onEvent ? this.pickAt(probe, hit, this.taking.wantsOn('model')!) : null,
    );
  }

  stepBack(): boolean {
    return this.taking.stepBack();
  }

  pickAt({ source, screen, ray }: Probe, hit: Hit | null, wants: Wants): ModelPick | null {
    const { model, index } = this.wiring.workspace;
    // A position from the host page names no face, though it is on one.
    const under =
      hit?.mesh === undefined ? null : { mesh: hit.mesh, point: hit.point, isOnFace: hit.face !== null };
    const pointer =
      screen && ray ? { ...screen, ray, scale: screen.view.pixelRatio * reachOf(source) } : null;
    return snapAt(model, index, pointer, under, wants);
  }

  #pickOnSheet(at: ScreenPoint, source: Probe['source']): SheetPick | null {
    const { workspace, sheet } = this.wiring;
    const [wants, [earlier]] = [this.taking.wantsOn('sheet'), this.taking.picks];
    const pixel = reachOf(source) / sheet.navigator.camera.scale;
    return (
      wants &&
      pickOnSheet(workspace.drawings, sheet.navigator.pointUnder(at), pixel, wants, earlier?.sheet && earlier)
    );
  }
}
