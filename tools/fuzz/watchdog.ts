import { fork, type ChildProcess } from 'node:child_process';
import type { CaseId, Verdict } from './protocol';

/** Runs cases in another process, which is replaced if a case outlasts its time or its memory. */
export class Watchdog {
  #child: ChildProcess | undefined;

  constructor(
    private readonly seconds: number,
    private readonly megabytes: number,
  ) {}

  run(id: CaseId): Promise<Verdict> {
    const child = (this.#child ??= fork(new URL('child.ts', import.meta.url), {
      execArgv: ['--import=tsx', `--import=${new URL('memory-cap.js', import.meta.url).href}`],
      env: { ...process.env, MEMORY_CAP_MB: String(this.megabytes) },
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    }));
    return new Promise((resolve) => {
      const end = (verdict: Verdict): void => {
        clearTimeout(timer);
        child.removeAllListeners();
        resolve(verdict);
      };
      const fail = (detail: string): void => {
        this.stop();
        end({ outcome: 'fault', detail });
      };
      let timer: NodeJS.Timeout | undefined;
      child.on('message', (message: Verdict | 'started') => {
        if (message === 'started') timer = setTimeout(() => fail('it ran out of time'), this.seconds * 1000);
        else end(message);
      });
      child.on('exit', (_, signal) => fail(signal === 'SIGKILL' ? 'it ran out of memory' : 'it crashed'));
      child.send(id);
    });
  }

  stop(): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }
}
