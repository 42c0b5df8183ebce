import { oneDraw, type RecordDraws } from './draw-count';
import { observe } from './observe';

export function countWebGlDraws(record: RecordDraws): void {
  const gl = WebGL2RenderingContext.prototype;
  const recordDraw = (mode: GLenum, corners: number, instances = 1): void =>
    record(oneDraw(trianglesIn(mode, corners) * instances));

  observe(gl, 'drawArrays', ([mode, , corners]) => recordDraw(mode, corners));
  observe(gl, 'drawElements', ([mode, corners]) => recordDraw(mode, corners));
  observe(gl, 'drawRangeElements', ([mode, , , corners]) => recordDraw(mode, corners));
  observe(gl, 'drawArraysInstanced', ([mode, , corners, instances]) => recordDraw(mode, corners, instances));
  observe(gl, 'drawElementsInstanced', ([mode, corners, , , instances]) =>
    recordDraw(mode, corners, instances),
  );

  // An extension has no global prototype to wrap, so it is caught when it is handed out.
  const observed = new WeakSet<WEBGL_multi_draw>();
  observe(gl, 'getExtension', ([name], _, result) => {
    const extension = result as WEBGL_multi_draw | null;
    if (String(name) !== 'WEBGL_multi_draw' || !extension || observed.has(extension)) return;
    observed.add(extension);
    countMultiDraws(extension, record);
  });
}

function countMultiDraws(extension: WEBGL_multi_draw, record: RecordDraws): void {
  const recordRanges = (
    mode: GLenum,
    cornerCounts: Iterable<number>,
    first: number,
    length: number,
  ): void => {
    const ranges = [...cornerCounts].slice(first, first + length);
    record(oneDraw(ranges.reduce((sum, corners) => sum + trianglesIn(mode, corners), 0)));
  };
  observe(extension, 'multiDrawArraysWEBGL', ([mode, , , counts, first, length]) =>
    recordRanges(mode, counts, first, length),
  );
  observe(extension, 'multiDrawElementsWEBGL', ([mode, counts, first, , , , length]) =>
    recordRanges(mode, counts, first, length),
  );
}

function trianglesIn(mode: GLenum, corners: number): number {
  const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = WebGL2RenderingContext;
  if (mode === TRIANGLES) return Math.floor(corners / 3);
  return mode === TRIANGLE_STRIP || mode === TRIANGLE_FAN ? Math.max(corners - 2, 0) : 0;
}
