import { observe } from './observe';

/** An extension has no global prototype to wrap, so it is caught when it is handed out. */
const multiDrawExtensions = new Set<WEBGL_multi_draw>();

export function watchWebGlExtensions(): void {
  observe(WebGL2RenderingContext.prototype, 'getExtension', ([name], _, result) => {
    const extension = result as WEBGL_multi_draw | null;
    if (String(name) === 'WEBGL_multi_draw' && extension) multiDrawExtensions.add(extension);
  });
}

/** Records the triangles of each draw call. */
export function countWebGlDraws(record: (triangles: number) => void, signal: AbortSignal): void {
  const gl = WebGL2RenderingContext.prototype;
  const draw = (mode: GLenum, corners: number, instances = 1): void =>
    record(trianglesIn(mode, corners) * instances);
  const drawRanges = (mode: GLenum, cornerCounts: Iterable<number>, first: number, length: number): void =>
    record(
      [...cornerCounts]
        .slice(first, first + length)
        .reduce((sum, corners) => sum + trianglesIn(mode, corners), 0),
    );

  observe(gl, 'drawArrays', ([mode, , corners]) => draw(mode, corners), signal);
  observe(gl, 'drawElements', ([mode, corners]) => draw(mode, corners), signal);
  observe(gl, 'drawRangeElements', ([mode, , , corners]) => draw(mode, corners), signal);
  observe(gl, 'drawArraysInstanced', ([mode, , corners, copies]) => draw(mode, corners, copies), signal);
  observe(gl, 'drawElementsInstanced', ([mode, corners, , , copies]) => draw(mode, corners, copies), signal);
  for (const extension of multiDrawExtensions) {
    observe(
      extension,
      'multiDrawArraysWEBGL',
      ([mode, , , counts, first, length]) => drawRanges(mode, counts, first, length),
      signal,
    );
    observe(
      extension,
      'multiDrawElementsWEBGL',
      ([mode, counts, first, , , , length]) => drawRanges(mode, counts, first, length),
      signal,
    );
  }
}

function trianglesIn(mode: GLenum, corners: number): number {
  const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = WebGL2RenderingContext;
  if (mode === TRIANGLES) return Math.floor(corners / 3);
  return mode === TRIANGLE_STRIP || mode === TRIANGLE_FAN ? Math.max(corners - 2, 0) : 0;
}
