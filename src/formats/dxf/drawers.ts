import { drawDimension } from './annotation/dimensions';
import { drawLeader } from './annotation/leaders';
import { drawMultileader } from './annotation/multileaders';
import { drawTolerance } from './annotation/tolerances';
import { drawArc, drawEllipse, drawEndless, drawLine, drawSolid } from './draw/basic-shapes';
import { drawEmbeddedFrame, drawImageFrame, drawWipeout } from './draw/frames';
import { drawHatch } from './draw/hatches';
import { drawInsert, drawTable } from './draw/inserts';
import { drawFace, drawMesh } from './draw/meshes';
import { drawParallelLines } from './draw/parallel-lines';
import type { Draw } from './draw/pen';
import { drawPoint } from './draw/points';
import { drawLightPolyline, drawPolyline } from './draw/polylines';
import { drawSpline } from './draw/splines';
import { drawAttribute, drawAttributeDefinition } from './text/attributes';
import { drawMtext } from './text/multiline';
import { drawText } from './text/single-line';

/** By type of entity. Any other is counted as not drawn. */
export const DRAWERS: ReadonlyMap<string, Draw> = new Map(
  Object.entries({
    '3DFACE': drawFace,
    ACAD_TABLE: drawTable,
    ARC: drawArc,
    ARC_DIMENSION: drawDimension,
    ATTDEF: drawAttributeDefinition,
    ATTRIB: drawAttribute,
    CIRCLE: drawArc,
    DIMENSION: drawDimension,
    ELLIPSE: drawEllipse,
    HATCH: drawHatch,
    IMAGE: drawImageFrame,
    INSERT: drawInsert,
    LARGE_RADIAL_DIMENSION: drawDimension,
    LEADER: drawLeader,
    LINE: drawLine,
    LWPOLYLINE: drawLightPolyline,
    MESH: drawMesh,
    MLEADER: drawMultileader,
    MLINE: drawParallelLines,
    MPOLYGON: drawHatch,
    MTEXT: drawMtext,
    MULTILEADER: drawMultileader,
    OLE2FRAME: drawEmbeddedFrame,
    POINT: drawPoint,
    POLYLINE: drawPolyline,
    RAY: drawEndless,
    SOLID: drawSolid,
    SPLINE: drawSpline,
    TEXT: drawText,
    TOLERANCE: drawTolerance,
    TRACE: drawSolid,
    WIPEOUT: drawWipeout,
    XLINE: drawEndless,
  }),
);
