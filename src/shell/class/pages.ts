import { loadItemNames } from '../courses.js';
import { ClassPage } from './class-page.js';
import { HandInPage } from './hand-in-page.js';

const PAGES = { handIn: HandInPage, class: ClassPage };

/** Makes either page. They share most of their code, so they load as one file. */
export async function open(name: keyof typeof PAGES): Promise<HTMLElement> {
  await loadItemNames();
  return new PAGES[name]();
}
