import { faultsIn, type Figures, type SceneResult } from '../../../tools/bench/gltf/results';
import { judgeTargets } from '../../../tools/bench/gltf/targets';
import type { ViewerId } from '../../../tools/bench/protocol';

function denseScene(parts: number, figures: Partial<Record<ViewerId, Figures>>): SceneResult {
  const viewers = Object.entries(figures).map(([id, figures]) => ({
    id: id as ViewerId,
    label: id,
    figures,
    checkedPicks: 5,
    wrongPicks: [],
  }));
  return { name: `cube of ${parts}`, kind: 'dense', parts, definitions: 1, triangles: parts * 100, viewers };
}

const verdictOn = (start: string, ...results: Parameters<typeof judgeTargets>) =>
  judgeTargets(...results).find(({ name }) => name.startsWith(start))!;

test('a target is judged against the best peer, and one loss misses it', () => {
  const scene = denseScene(20_000, {
    partscope: { orbitMs: 100, flightMs: 100 },
    three: { orbitMs: 900, flightMs: 300 },
    xeokit: { orbitMs: 500, flightMs: 800 },
  });
  expect(verdictOn('Frame, dense', [scene], [])).toMatchObject({
    met: false,
    cases: [
      { name: 'cube of 20000, flying (three)', ratio: 3, met: false },
      { name: 'cube of 20000, orbiting (xeokit)', ratio: 5, met: true },
    ],
  });
  expect(verdictOn('Frame, any', [scene], []).met).toBe(true);
});

test('a target is not called met by a scene that is too small for it, or that no peer ran', () => {
  const small = denseScene(400, { partscope: { openMs: 1 }, three: { openMs: 100 } });
  const alone = denseScene(100_000, { partscope: { openMs: 1 } });
  expect(verdictOn('Open', [small, alone], []).met).toBeNull();
});

test('a pick may take twice as long on a million parts, and no more', () => {
  const plant = (parts: number, pickMs: number) => ({
    parts,
    pickMs,
    triangles: 1,
    openMs: 1,
    frameMs: 1,
    mainThreadMs: 1,
    rayMs: 1,
  });
  const isMet = (pickMs: number) =>
    verdictOn('Pick, 1,000,000', [], [plant(10_000, 4), plant(1e6, pickMs)]).met;
  expect([isMet(8), isMet(8.1)]).toEqual([true, false]);
});

test('a viewer that picks another part is a fault of the run', () => {
  const scene = denseScene(400, { three: {} });
  const wrongPicks = [{ pixel: [1.5, 2.5] as const, expected: 'nut', found: null }];
  expect(faultsIn([scene])).toEqual([]);
  expect(faultsIn([{ ...scene, viewers: [{ ...scene.viewers[0], wrongPicks }] }])).toEqual([
    'three disagrees on 1 of 5 picks of cube of 400: at 1.5, 2.5 it finds nothing, not nut',
  ]);
});
