import { MOST_PLANES } from '../../model/state/section';
import type { Hit } from '../../picking/detectors';
import type { Tool } from '../../picking/tool';
import { planeAtHit, type FacePlane } from '../../review/section/face-plane';
import type { Wiring } from '../wiring';
import { CanvasCursor } from '../canvas-cursor';
import type { SectionApi } from './section-api';
import { previewMarks } from './section-marks';

/** While it is in hand, the next click on a face puts a section plane there. It shows that plane under the pointer. */
export class FaceTool {
  readonly #wiring: Wiring;
  readonly #tool: Tool;

  constructor(wiring: Wiring, section: SectionApi) {
    this.#wiring = wiring;
    this.#tool = {
      hover: (_, hit) => this.#preview(this.#planeAt(hit)),
      click: (_, hit) => {
        const plane = this.#planeAt(hit);
        if (!plane) return; // A miss does not cost the tool.
        this.isOn = false;
        if (section.planes.length < MOST_PLANES) section.addPlane(plane);
      },
    };
    const cursor = new CanvasCursor(wiring.canvas);
    wiring.tools.changed.listen(() => {
      cursor.set(this.isOn ? 'crosshair' : null);
      this.#preview(null);
    });
  }

  get isOn(): boolean {
    return this.#wiring.tools.tool === this.#tool;
  }

  set isOn(isOn: boolean) {
    if (typeof isOn !== 'boolean') throw new TypeError('The face tool is on (true) or off (false).');
    if (isOn !== this.isOn) this.#wiring.tools.take(isOn ? this.#tool : null);
  }

  #planeAt(hit: Hit | null): FacePlane | null {
    if (hit?.mesh === undefined || !hit.normal) return null;
    const { workspace, navigator } = this.#wiring;
    const { mesh: part, point, normal, face = null } = hit;
    return planeAtHit(workspace.drawn, navigator.view(), { part, point, normal, face });
  }

  #preview(plane: FacePlane | null): void {
    this.#wiring.stage.marks.set(this, plane ? previewMarks(this.#wiring, plane) : []);
  }
}
