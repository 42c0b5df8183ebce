import type { Bench } from '../bench';
import { median, medians } from '../median';
import type { Detail, Hit, View } from '../protocol';
import { PICK_PIXELS, type KnownPixel, type Plan } from './plan';
import type { Figures, Frames, Path, ViewerResult, WrongPick } from './results';
import { inSession, type Session } from './session';
import type { ViewerEntry } from './viewers';

const LEAST_FRAMES = 3;
const LEAST_PICKS = 5;

type Measured = Omit<ViewerResult, 'id' | 'label'>;

/** A viewer that fails, as one may on the largest scene, does not cost the rest of the run. */
export async function measureViewer(bench: Bench, viewer: ViewerEntry, plan: Plan): Promise<ViewerResult> {
  const measured = await inSession(bench, viewer, (session) => followPlan(session, plan)).catch(
    (error: unknown): Measured => ({ figures: {}, checkedPicks: 0, wrongPicks: [], failure: String(error) }),
  );
  return { id: viewer.id, label: viewer.label, ...measured };
}

async function followPlan(session: Session, plan: Plan): Promise<Measured> {
  const { openMs, simplifyMs } = await session.call('open', plan.stillView);
  const { figures, ...agreement } = await measurePicks(session, plan);
  figures.openMs = openMs;
  figures.selectMs = medians(await session.call('timeSelections', plan.selections, LEAST_FRAMES)).totalMs;
  for (const path of ['orbit', 'flight'] as const) {
    const [arrival, ...views] = plan[path];
    for (const detail of simplifyMs === null ? (['moving'] as const) : (['moving', 'rest'] as const)) {
      // Partscope culls by what the frame before showed. A peer's frame owes nothing to the one before.
      if (simplifyMs !== null) await session.call('draw', arrival);
      Object.assign(figures, await measureFrames(session, path, views, detail));
    }
  }
  if (simplifyMs !== null) figures.simplifyMs = simplifyMs;

  // Last, so that whatever a viewer builds on first use is counted.
  const bytes = await session.settledBytes();
  if (bytes !== null && session.idleBytes !== null) {
    figures.memoryBytes = bytes - session.idleBytes;
    figures.allMemoryBytes = bytes;
  }
  return { figures, ...agreement };
}

async function measurePicks({ call }: Session, plan: Plan): Promise<Measured> {
  const pixels = plan.pixels.map(({ pixel }) => pixel);
  const picks = await call('timePicks', pixels.slice(0, PICK_PIXELS), LEAST_PICKS);
  const rays = await call('timeRays', pixels);
  const figures: Figures = {};
  if (picks.length > 0) {
    figures.pickMs = median(picks.map(({ ms }) => ms));
    figures.pickTriangles = (await call('countPick', pixels[0])).triangles;
  }
  if (rays.ms.length > 0) figures.rayMs = median(rays.ms);
  const answers = [picks.map(({ hit }) => hit), rays.hits];
  const wrongPicks = answers.flatMap((hits) => wrongAmong(hits, plan.pixels));
  return { figures, checkedPicks: answers.flat().length, wrongPicks };
}

function wrongAmong(hits: readonly (Hit | null)[], known: readonly KnownPixel[]): WrongPick[] {
  return hits
    .map((hit, at) => ({ pixel: known[at].pixel, expected: known[at].name, found: hit?.name ?? null }))
    .filter(({ expected, found }) => found !== expected);
}

async function measureFrames(
  { call }: Session,
  path: Path,
  [counted, ...timed]: readonly View[],
  detail: Detail,
): Promise<Figures> {
  const { calls, triangles } = await call('countFrame', counted, detail);
  const { totalMs, mainThreadMs } = medians(await call('timeFrames', timed, detail, LEAST_FRAMES));
  const name: Frames = detail === 'rest' ? `${path}AtRest` : path;
  return {
    [`${name}Ms`]: totalMs,
    [`${name}MainThreadMs`]: mainThreadMs,
    [`${name}Calls`]: calls,
    [`${name}Triangles`]: triangles,
  };
}
