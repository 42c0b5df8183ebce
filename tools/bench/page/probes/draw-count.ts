import type { DrawCount } from '../../protocol';

export type RecordDraws = (draws: DrawCount) => void;

export function noDraws(): DrawCount {
  return { calls: 0, indirectCalls: 0, triangles: 0 };
}

export function oneDraw(triangles: number): DrawCount {
  return { calls: 1, indirectCalls: 0, triangles };
}

export function addDraws(total: DrawCount, more: DrawCount): void {
  total.calls += more.calls;
  total.indirectCalls += more.indirectCalls;
  total.triangles += more.triangles;
}
