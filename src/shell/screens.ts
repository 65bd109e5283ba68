import { catalogue } from './catalogue.js';
import { GameScreen } from './game-screen.js';
import { HomeScreen } from './home/home-screen.js';
import type { Route } from './router.js';

export interface Screen {
  title: string;
  /** Loads what the screen needs, and makes it. */
  create(): Promise<HTMLElement>;
}

/** A page's element is the default export of its module. */
function lazyPage(title: string, load: () => Promise<{ default: new () => HTMLElement }>): Screen {
  return { title, create: async (): Promise<HTMLElement> => new (await load()).default() };
}

const PAGES = new Map<string, Screen>([
  ['', { title: '', create: (): Promise<HTMLElement> => Promise.resolve(new HomeScreen()) }],
  ['road-trip', lazyPage('Road trip', () => import('./trip/trip-page.js'))],
  ['backup', lazyPage('Backup', () => import('./backup/backup-page.js'))],
  ['players', lazyPage('Players', () => import('./players/players-page.js'))],
  ['progress', lazyPage('Progress', () => import('./progress/progress-page.js'))],
  ['stickers', lazyPage('Sticker book', () => import('./stickers/sticker-book.js'))],
  ['lists', lazyPage('Our own lists', () => import('./lists/lists-page.js'))],
  ['edit-list', lazyPage('Write a list', () => import('./lists/editor-page.js'))],
  ['share-list', lazyPage('Share a list', () => import('./lists/share-page.js'))],
  ['shared-list', lazyPage('A shared list', () => import('./lists/shared-page.js'))],
  ['embed', lazyPage('Embed a game', () => import('./embed/embed-page.js'))],
  ['grown-ups', lazyPage('Grown-ups', () => import('./grown-ups/corner-page.js'))],
]);

/** The screen that a route names, if any. */
export function screenFor({ path, query }: Route): Screen | undefined {
  const poster = catalogue.find(({ tag }) => tag === path);
  if (!poster) return PAGES.get(path);
  return { title: poster.title, create: (): Promise<HTMLElement> => GameScreen.open(poster, query) };
}
