import { html, type TemplateResult } from 'lit';
import { icon } from '../../frame/icons.js';

interface Link {
  path: string;
  title: string;
  about: string;
  picture: TemplateResult;
}

const LINKS: readonly Link[] = [
  {
    path: 'lists',
    title: 'Our own lists',
    about: 'Play this week’s spellings, or any words',
    picture: icon('M5 6h.1M5 12h.1M5 18h.1M10 6h9m-9 6h9m-9 6h9'),
  },
  {
    path: 'players',
    title: 'Players',
    about: 'Names, pictures and school years',
    picture: icon('M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20c1-6 14-6 15 0'),
  },
  {
    path: 'progress',
    title: 'Progress',
    about: 'What each child knows, and what to practise',
    picture: icon('M6 19v-5m6 5V9.5M18 19V5'),
  },
  {
    path: 'embed',
    title: 'Embed a game',
    about: 'Put a game on your own page, or make a class link',
    picture: icon('m8 7-5 5 5 5m8-10 5 5-5 5'),
  },
  {
    path: 'backup',
    title: 'Backup',
    about: 'Keep a copy, or move to another phone',
    picture: icon('M12 4v10m-4-3.5 4 4 4-4M5 15v5h14v-5'),
  },
];

const onwardIcon = icon('m9 6 6 6-6 6');

export function links(): TemplateResult {
  return html`<nav class="card links" aria-label="For grown-ups">
    ${LINKS.map(
      ({ path, title, about, picture }) =>
        html`<a href="#/${path}">
          <span class="badge">${picture}</span>
          <span class="words">${title} <span class="note">${about}</span></span>
          ${onwardIcon}
        </a>`,
    )}
  </nav>`;
}
