import { drawArc, drawEllipse, drawEndless, drawLine, drawSolid } from './draw/basic-shapes';
import { drawHatch } from './draw/hatches';
import { drawInsert, drawTable } from './draw/inserts';
import { drawFace, drawMesh } from './draw/meshes';
import type { Draw } from './draw/pen';
import { drawPoint } from './draw/points';
import { drawLightPolyline, drawPolyline } from './draw/polylines';
import { drawSpline } from './draw/splines';

/** By type of entity. Any other is counted as not drawn. */
export const DRAWERS: ReadonlyMap<string, Draw> = new Map(
  Object.entries({
    '3DFACE': drawFace,
    ACAD_TABLE: drawTable,
    ARC: drawArc,
    CIRCLE: drawArc,
    ELLIPSE: drawEllipse,
    HATCH: drawHatch,
    INSERT: drawInsert,
    LINE: drawLine,
    LWPOLYLINE: drawLightPolyline,
    MESH: drawMesh,
    MPOLYGON: drawHatch,
    POINT: drawPoint,
    POLYLINE: drawPolyline,
    RAY: drawEndless,
    SOLID: drawSolid,
    SPLINE: drawSpline,
    TRACE: drawSolid,
    XLINE: drawEndless,
  }),
);
