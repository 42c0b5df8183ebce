/**
 * Runs a worker whose files a host's bundler has renamed, so that their imports of each other lead nowhere. Workers have
 * no import maps. Letting the host bundle them afresh would not do: by default that joins all formats into one script.
 */
import './linker-options';
import 'es-module-shims';
import { host, type LinkRequest } from './worker-files';

async function link({ script, files }: LinkRequest): Promise<void> {
  host.partscopeWorkerFiles = files;
  const early: MessageEvent<unknown>[] = [];
  onmessage = (event) => early.push(event);
  await importShim(script);
  onmessage = null;
  for (const { data } of early) dispatchEvent(new MessageEvent('message', { data }));
}

onmessage = ({ data }: MessageEvent<LinkRequest>) => link(data).catch(reportError);
