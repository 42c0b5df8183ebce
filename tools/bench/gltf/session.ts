import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { inFreshBrowser, inFreshPage, type Bench } from '../bench';
import { settledBytes } from '../memory';
import { untilQuiet } from '../processes';
import type { Harness } from '../protocol';
import type { BenchScene } from './scenes/scene';
import type { ViewerEntry } from './viewers';

const MODEL_URL = '/model.glb';

/** A viewer that has started, in a browser of its own, and holds the model's file but has not opened it. */
export interface Session {
  readonly page: Page;
  call<Name extends keyof Harness>(name: Name, ...args: Parameters<Harness[Name]>): ReturnType<Harness[Name]>;
  /** Before anything was opened, and now. Null where it cannot be measured. */
  readonly idleBytes: number | null;
  settledBytes(): Promise<number | null>;
}

/** Makes it the model of the sessions that follow. */
export function serveScene(bench: Bench, { glb }: BenchScene): Promise<void> {
  return writeFile(join(bench.folder, MODEL_URL), glb);
}

export function inSession<Result>(
  bench: Bench,
  viewer: ViewerEntry,
  use: (session: Session) => Promise<Result>,
): Promise<Result> {
  const setup = { ...viewer, probePath: bench.scripts.probesPath };
  return inFreshBrowser(bench, (fresh) =>
    inFreshPage(fresh, setup, async (page) => {
      const call = ((name, ...args) =>
        page.evaluate((given) => Reflect.apply(window.harness[given.name], null, given.args), {
          name: name as keyof Harness,
          args: args as unknown[],
        })) as Session['call'];
      await call('prepare', viewer.id, MODEL_URL);
      await untilQuiet(fresh.browser);
      const measure = (): Promise<number | null> => settledBytes(fresh.browser, page);
      return use({ page, call, idleBytes: await measure(), settledBytes: measure });
    }),
  );
}
