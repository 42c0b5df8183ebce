import { once } from 'node:events';
import { createServer } from 'node:http';

/** A second origin on loopback that shares what it serves, and lists what it was asked for. */
export async function otherSite(answer) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    answer(response.setHeader('access-control-allow-origin', '*'), request.url);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { asked, close, origin: `http://127.0.0.1:${server.address().port}` };
}
