import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { createAdaptorServer } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import { EngineThread } from '../../engine/host/engine-thread';
import { messageOf, UserError } from '../../shared/errors';
import type { EngineEvent } from '../../shared/events';
import { guard } from './guard';
import { sizeLimit } from './size-limit';
import { FileTransfers } from './transfers';

const LOOPBACK = '127.0.0.1';
/** Room for millions of ids, or for a pasted list of links. */
const LARGEST_COMMAND = 100 * 2 ** 20;
const RENDERER = fileURLToPath(new URL('renderer', import.meta.url));

interface RunningServer {
  url: string;
  close: () => Promise<void>;
}

/** Serves the window and the command map on loopback, below a path that only this run knows. */
export async function startServer(directory: string, port: number): Promise<RunningServer> {
  const token = randomBytes(24).toString('hex');
  const listeners = new Set<(event: EngineEvent) => void>();
  const engine = new EngineThread(directory, (event) => listeners.forEach((send) => send(event)));
  const transfers = new FileTransfers(engine);

  const app = new Hono().use(guard(token));
  app.onError((error, context) => context.json({ ok: false, message: error.message }, 400));
  app
    .basePath(`/${token}`)
    .post('/call/:name', sizeLimit(LARGEST_COMMAND), async (context) =>
      context.json(await engine.call(context.req.param('name'), await context.req.json())),
    )
    .get('/events', (context) =>
      streamSSE(context, async (stream) => {
        const send = (event: EngineEvent): void =>
          void stream.writeSSE({ data: JSON.stringify(event) });
        listeners.add(send);
        // The window may have missed changes while it was not connected.
        send({ type: 'changed' });
        await new Promise<void>((closed) => stream.onAbort(closed));
        listeners.delete(send);
      }),
    )
    .route('/files', transfers.routes())
    .get(
      '/*',
      serveStatic({ root: RENDERER, rewriteRequestPath: (path) => path.slice(token.length + 1) }),
    );

  const server = createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false }) as Server;
  const close = async (): Promise<void> => {
    server.close();
    server.closeAllConnections();
    await engine.close();
    await transfers.close();
  };
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    await close();
    throw new UserError(`Cannot listen on port ${port}: ${messageOf(error)}. Try --port 0.`);
  }
  const bound = server.address() as AddressInfo;
  return { url: `http://${bound.address}:${bound.port}/${token}/`, close };
}
