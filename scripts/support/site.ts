import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import compression from '@polka/compression';
import sirv from 'sirv';

/** Not the root, so that every test also shows that the site works under a sub-path. */
const BASE = '/family/arcade/';

export interface Site {
  url: string;
  /** Set it to deploy another build at the same address. */
  folder: string;
  /** Set it to spoil some answers. It returns true for a request that it has dealt with. */
  fault?: (path: string, response: ServerResponse) => boolean;
  stop(): Promise<void>;
}

/** Serves a build as a plain static host would, on this machine only. */
export async function serveSite(folder: string = 'dist'): Promise<Site> {
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(BASE)) return void response.writeHead(404).end();
    request.url = request.url.slice(BASE.length - 1);
    if (site.fault?.(request.url, response)) return;
    response.setHeader('Content-Security-Policy', "default-src 'self'");
    response.setHeader('Access-Control-Allow-Origin', '*');
    compression()(request, response, () => sirv(site.folder, { dev: true })(request, response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site: Site = {
    url: `http://localhost:${(server.address() as AddressInfo).port}${BASE}`,
    folder,
    async stop(): Promise<void> {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return site;
}
