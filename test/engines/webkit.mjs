import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
const POLL_MS = 50;

/** Asks again until the answer is truthy, and returns it. */
export async function until(awaited, ask) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await delay(POLL_MS);
  }
  throw new Error(`Gave up waiting for ${awaited}.`);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Debian keeps it off PATH, in a folder named after the processor and the version. */
const findMiniBrowser = () =>
  execFileSync(
    'find',
    ['/usr/lib', '-maxdepth', '3', '-path', '*/webkit2gtk-*/MiniBrowser', '-print', '-quit'],
    {
      encoding: 'utf8',
    },
  ).trim();

/** WebKitGTK, driven over W3C WebDriver. It needs a display, such as xvfb-run gives. */
export class WebKit {
  #driver;
  #address;

  async start() {
    const port = await freePort();
    this.#address = `http://127.0.0.1:${port}`;
    this.#driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
    await until('WebKitWebDriver to listen', () => this.send('GET', '/status').catch(() => false));
    const options = { binary: findMiniBrowser(), args: ['--automation'] };
    const { sessionId } = await this.send('POST', '/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
    });
    this.#address += `/session/${sessionId}`;
  }

  async stop() {
    try {
      await this.send('DELETE', '');
    } finally {
      this.#driver.kill();
    }
  }

  async send(method, path, body) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(this.#address + path, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  open(url) {
    return this.send('POST', '/url', { url });
  }

  reload() {
    return this.send('POST', '/refresh', {});
  }

  /** Runs a function in the page. It sees only its arguments. */
  evaluate(script, ...args) {
    return this.send('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  click({ x, y }) {
    const actions = [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    return this.send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  press(key) {
    const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: key }));
    return this.send('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }
}
