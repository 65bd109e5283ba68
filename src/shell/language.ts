import { HOME_LANGUAGE } from '../core/languages.js';
import { folderOf, languageFor, loadLanguage } from '../frame/language.js';
import { deviceStore } from '../storage/device-store.js';
import { prefer } from '../storage/preferences.js';
import type { Writer } from '../storage/store.js';
import { SPELLING_OF } from './generated/spellings.js';
import { household, isUnused } from './household.js';

/** The parts of the wording that home, and the screen around a game, need. */
export const FIRST_PARTS = ['frame', 'home'];

let shown = HOME_LANGUAGE;

const chosen = (): string => household.preferences.language ?? HOME_LANGUAGE;

/** Puts the page in the device's language, once these parts of it, or else all, have loaded. If they do not, it stays as it is. */
export async function showLanguage(parts?: readonly string[]): Promise<void> {
  const language = chosen();
  const [loaded] = await Promise.allSettled([loadLanguage(language, parts)]);
  if (loaded.status === 'rejected' || language === shown || language !== chosen()) return;
  const folder = folderOf((document.documentElement.lang = shown = language));
  document
    .querySelector('[rel=manifest]')
    ?.setAttribute('href', `manifest${folder ? `.${folder}` : ''}.webmanifest`);
}

/** A device with nothing on it takes the browser's language. The transaction decides, as a slow database reads as empty. */
export function adoptBrowsersLanguage(): void {
  const language = languageFor(navigator.language);
  const spelling = SPELLING_OF[folderOf(language) ?? ''];
  if (!spelling) return;
  const { topic, apply } = prefer({ language, spelling });
  deviceStore.write({
    topic: `first ${topic}`,
    async apply(records: Writer): Promise<void> {
      if (!(await records.get('preferences', ['device'])) && (await isUnused(records))) await apply(records);
    },
  });
}
