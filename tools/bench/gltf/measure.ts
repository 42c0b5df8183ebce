import type { Bench } from '../bench';
import { median, medians } from '../median';
import type { Detail, Hit, View } from '../protocol';
import type { KnownPixel, Plan } from './plan';
import type { Figures, Frames, ViewerResult, WrongPick } from './results';
import { inSession, type Session } from './session';
import type { ViewerEntry } from './viewers';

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
  figures.selectMs = medians(await session.call('timeSelections', plan.selections)).totalMs;
  for (const path of ['orbit', 'flight'] as const) {
    Object.assign(figures, await measureFrames(session, path, plan[path], 'moving'));
    if (simplifyMs !== null)
      Object.assign(figures, await measureFrames(session, `${path}AtRest`, plan[path], 'rest'));
  }
  if (simplifyMs !== null) figures.simplifyMs = simplifyMs;

  // Last, so that whatever a viewer builds on first use is counted.
  const memory = await session.addedMemory();
  if (memory)
    Object.assign(figures, {
      memoryBytes: memory.pageBytes + memory.gpuBytes,
      gpuProcessBytes: memory.gpuBytes,
    });
  return { figures, ...agreement };
}

async function measurePicks({ call }: Session, plan: Plan): Promise<Measured> {
  const picks = await call(
    'timePicks',
    plan.picks.map(({ pixel }) => pixel),
  );
  const rays = await call(
    'timeRays',
    plan.rays.map(({ pixel }) => pixel),
  );
  const figures: Figures = {};
  if (picks.length > 0) {
    figures.pickMs = median(picks.map(({ ms }) => ms));
    figures.pickTriangles = (await call('countPick', plan.picks[0].pixel)).triangles;
  }
  if (rays.ms.length > 0) figures.rayMs = median(rays.ms);
  return {
    figures,
    checkedPicks: picks.length + rays.hits.length,
    wrongPicks: [
      ...wrongAmong(
        picks.map(({ hit }) => hit),
        plan.picks,
      ),
      ...wrongAmong(rays.hits, plan.rays),
    ],
  };
}

function wrongAmong(hits: readonly (Hit | null)[], known: readonly KnownPixel[]): WrongPick[] {
  return hits
    .map((hit, at) => ({ pixel: known[at].pixel, expected: known[at].name, found: hit?.name ?? null }))
    .filter(({ expected, found }) => found !== expected);
}

async function measureFrames(
  { call }: Session,
  name: Frames,
  path: readonly View[],
  detail: Detail,
): Promise<Figures> {
  const [, ...samples] = await call('timeFrames', path.slice(0, -1), detail);
  const { totalMs, mainThreadMs } = medians(samples);
  const { calls, triangles } = await call('countFrame', path.at(-1)!, detail);
  return {
    [`${name}Ms`]: totalMs,
    [`${name}MainThreadMs`]: mainThreadMs,
    [`${name}Calls`]: calls,
    [`${name}Triangles`]: triangles,
  };
}
