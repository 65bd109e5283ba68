import type { ReactiveControllerHost } from 'lit';

export type Host = ReactiveControllerHost &
  HTMLElement & { readonly renderRoot: HTMLElement | DocumentFragment };

/** Runs `listen` each time the host joins a page, with a signal that aborts when it leaves. */
export function whileConnected(host: ReactiveControllerHost, listen: (signal: AbortSignal) => void): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected(): void {
      connection = new AbortController();
      listen(connection.signal);
    },
    hostDisconnected(): void {
      connection?.abort();
    },
  });
}
