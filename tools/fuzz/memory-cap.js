// Preloaded into a process, this kills it once it holds more than MEMORY_CAP_MB. Node's own flag caps only the heap,
// which typed arrays and wasm are not in. It watches from a thread, since the main one may be stuck.
import process from 'node:process';
import { Worker } from 'node:worker_threads';

const watch = `setInterval(() => {
  if (process.memoryUsage.rss() > ${Number(process.env.MEMORY_CAP_MB)} * 2 ** 20) process.kill(process.pid, 'SIGKILL');
}, 20)`;
new Worker(watch, { eval: true, execArgv: [] }).unref();
