import { expose, wrap } from 'comlink';
import { checkScene } from '../../review/clash/check';
import type { ClashProgress } from '../../review/clash/clash';
import type { ClashScene } from '../../review/clash/scene';

/** The page unpacks a message in one task, and so many results take it a few milliseconds. */
const RESULTS_A_MESSAGE = 500;

async function check(
  scene: ClashScene,
  share: { index: number; of: number },
  port: MessagePort,
): Promise<void> {
  const report = wrap<(progress: ClashProgress) => void>(port);
  let unread: unknown;
  for (const { found, done, total } of checkScene(scene, share)) {
    let from = 0;
    let sent: unknown;
    do sent = report({ found: found.slice(from, (from += RESULTS_A_MESSAGE)), done, total });
    while (from < found.length);
    // It keeps one step ahead of the page: neither waits for the other, and messages cannot pile up.
    await unread;
    unread = sent;
  }
  await unread;
}

export type CheckInWorker = typeof check;
expose(check);
