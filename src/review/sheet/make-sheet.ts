import { diagonal, size as sizeOf } from '../../geometry/box';
import { ORIGIN, scale } from '../../geometry/vec3';
import type { Drawing } from '../../model/drawing/drawing';
import { LENGTH_UNITS, lengthUnitName } from '../../model/units';
import { drawDimension } from './draw-dimension';
import { drawFrame } from './draw-frame';
import { drawPartsList } from './draw-parts-list';
import { drawTitleBlock } from './draw-title-block';
import { drawView } from './draw-views';
import { fitRows } from './parts-list';
import { SheetPen } from './sheet-pen';
import { capacityOf, planSheet } from './sheet-plan';
import type { SheetRequest } from './sheet-request';
import { Projection, VIEW_NAMES, viewBounds } from './views/projection';
import { traceView } from './views/trace-view';
import { trueBounds } from './views/true-bounds';

/**
 * A drawing of some parts: three views with hidden lines removed, overall dimensions, a title block and a parts list.
 * The views are at full size in the request's unit, and the paper is scaled up or down around them.
 */
export function makeSheet(request: SheetRequest, progress: (fraction: number) => void = () => {}): Drawing {
  const { title, unit, rows } = request;
  const scene = { ...request.scene, bounds: trueBounds(request.scene) };
  const hasExtent = diagonal(scene.bounds) > 0;
  const size = hasExtent ? sizeOf(viewBounds(scene, 'front')) : ORIGIN;
  const rowOf = new Map(rows.flatMap((row) => row.parts.map((part) => [part, row])));
  const plan = planSheet(scale(size, 1 / LENGTH_UNITS.mm), rows.length);
  const pen = new SheetPen(plan.paper.size, (plan.reduction * LENGTH_UNITS.mm) / LENGTH_UNITS[unit]);
  const warnings: string[] = [];

  if (hasExtent) {
    const projection = new Projection(scene);
    VIEW_NAMES.forEach((view, done) => {
      const lines = traceView(projection, view, (fraction) =>
        progress((done + fraction) / VIEW_NAMES.length),
      );
      drawView(pen, plan, view, lines, rowOf);
      drawDimension(pen, plan, view, lines, size, unit);
    });
  } else warnings.push(`${title}: There is nothing to draw.`);

  const room = capacityOf(plan.listColumns);
  if (rows.length > room) {
    const [listed, all] = [room - 1, rows.length].map((count) => count.toLocaleString('en'));
    warnings.push(
      `${title}: The parts list has room for ${listed} of ${all} items. Make a sheet of fewer parts.`,
    );
  }
  drawPartsList(pen, plan, fitRows(rows, room));
  drawTitleBlock(pen, plan, request, rowOf.size);
  drawFrame(pen, plan);
  progress(1);
  return pen.finish({ name: title, unit: lengthUnitName(LENGTH_UNITS[unit]), warnings });
}
