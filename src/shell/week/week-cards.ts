import { html, nothing, type TemplateResult } from 'lit';
import { isKnown, type Memory } from '../../core/mastery.js';
import type { Text } from '../../core/message.js';
import { storedWord } from '../../core/taught.js';
import { t } from '../../frame/text.js';
import { readMemories } from '../../storage/memories.js';
import type { Reader } from '../../storage/store.js';
import { giveList } from '../../storage/week-changes.js';
import { isAhead, readWeeks, type GivenList } from '../../storage/weeks.js';
import { household, nameOf } from '../household.js';
import { linkTo } from '../router.js';
import { dateOf } from './days.js';
import { wording } from './wording.js';

const MOST_WORDS_NAMED = 20;

/** How a child stands with a list whose test is still to come. */
export interface Readiness extends GivenList {
  ready: string[];
  /** Not ready, with what was written for them. */
  missed: { word: string; slips: string[] }[];
  untried: string[];
}

/** A word that was known before words took proof has no `days`. */
function isReady(memory: Memory | undefined): boolean {
  return memory !== undefined && (memory.days ? true : isKnown(memory));
}

export async function readReadiness(records: Reader, player: string): Promise<Readiness[]> {
  const all: Readiness[] = [];
  for (const week of (await readWeeks(records, player)).filter(isAhead)) {
    const [memories] = await readMemories(records, player, week.game);
    const byItem = new Map(memories?.items.map((memory) => [memory.item, memory]));
    const readiness: Readiness = { ...week, ready: [], missed: [], untried: [] };
    for (const { word } of week.entries) {
      const memory = byItem.get(storedWord(word, week.spelling));
      if (isReady(memory)) readiness.ready.push(word);
      else if (memory?.slips) readiness.missed.push({ word, slips: memory.slips });
      else readiness.untried.push(word);
    }
    all.push(readiness);
  }
  return all;
}

function wordsNote(line: (values: { words: Text[] }) => Text, words: string[]): unknown {
  const more = words.length - MOST_WORDS_NAMED;
  const named = more > 0 ? [wording.andMore({ words: words.slice(0, MOST_WORDS_NAMED), more })] : words;
  return words.length > 0 ? html`<p>${t(line({ words: named }))}</p>` : nothing;
}

export function weekCard(
  { player, game, list, name, testDay, entries, ready, missed, untried }: Readiness,
  mayTakeBack: boolean,
): TemplateResult {
  const count = entries.length;
  const takeBack = (): void =>
    void household.write(giveList({ player, game, list, testDay: '', givenAt: Date.now() }));
  return html`<section class="card week">
    <header>
      <h2>${t(wording.ready({ ready: ready.length, count }))}</h2>
      <p>${t(wording.whose({ name: nameOf(household.playerWith(player)), list: name }))}</p>
      <p class="note">${t(wording.testOn({ day: dateOf(testDay) }))}</p>
    </header>
    <progress aria-hidden="true" max=${count} value=${ready.length}></progress>
    ${missed.map(({ word, slips }) => html`<p class="slip"><b translate="no">${word}</b> ${t(wording.wrote({ slips }))}</p>`)}
    ${wordsNote(wording.toTry, untried)} ${wordsNote(wording.readyWords, ready)}
    <p class="note">${t(wording.aboutReady)}</p>
    <div class="row">
      <a class="button" href=${linkTo(game, { list, player, mode: 'spell' })}>${t(wording.practise)}</a>
      <a class="button" href=${linkTo(game, { list, player, mode: 'test' })}>${t(wording.rehearse)}</a>
      ${mayTakeBack ? html`<button class="button" @click=${takeBack}>${t(wording.takeBack)}</button>` : nothing}
    </div>
  </section>`;
}
