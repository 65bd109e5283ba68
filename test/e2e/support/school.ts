import { once } from 'node:events';
import { createServer } from 'node:http';
import { serveSite } from '../../../scripts/support/site.js';
import { expect } from './app.js';
import { test as base } from './chance.js';

const LISTENER = `<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>`;

/** The app on one server and a school's website on another, which is another site as well as another origin. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern to find dependencies
  async site({}, use) {
    const site = await serveSite(process.env.SITE_FOLDER);
    await use(site);
    await site.stop();
  },

  async school({ page, context }, use) {
    let body = '';
    const errors = [];
    context.on('weberror', (error) => errors.push(String(error.error())));
    const server = createServer((_, response) =>
      response
        .writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' })
        .end(`<!doctype html><html lang="en"><title>Class 4</title>${LISTENER}${body}`),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({
      /** Pastes HTML into the school's page, and opens that. */
      async publish(pasted) {
        body = pasted;
        await page.goto(`http://127.0.0.1:${server.address().port}/`);
        return page.frameLocator('iframe');
      },
      heard: () => page.evaluate(() => window.heard),
    });
    server.close().closeAllConnections();
    expect(errors).toEqual([]);
  },
});

/** Makes the app's host one that sends no CORS headers. */
export function withoutCors(site) {
  site.fault = (_, response) => {
    const setHeader = response.setHeader.bind(response);
    response.setHeader = (name, value) => (/^access-control/i.test(name) ? response : setHeader(name, value));
    return false;
  };
}
