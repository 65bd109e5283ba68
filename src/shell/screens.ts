import { html, type TemplateResult } from 'lit';
import { catalogue } from './catalogue.js';
import './game-screen.js';
import './home/home-screen.js';
import type { Route } from './router.js';

export interface Screen {
  title: string;
  load?(): Promise<unknown>;
  render(): TemplateResult;
}

/** The screen that a route names, if any. */
export function screenFor({ path }: Route): Screen | undefined {
  if (path === '')
    return { title: '', render: (): TemplateResult => html`<home-screen tabindex="-1"></home-screen>` };
  const poster = catalogue.find(({ tag }) => tag === path);
  return (
    poster && {
      title: poster.title,
      load: (): Promise<unknown> => poster.load(),
      render: (): TemplateResult => html`<game-screen .poster=${poster}></game-screen>`,
    }
  );
}
