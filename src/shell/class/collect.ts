import { sentences, type Message, type Text } from '../../core/message.js';
import { keepHandIns, receiving } from '../../storage/hand-ins.js';
import type { Reader } from '../../storage/store.js';
import type { HandIn, KeptHandIn } from '../../storage/tables.js';
import { household } from '../household.js';
import { readFully } from '../stored.js';
import { wording } from './wording.js';

const MOST_NAMED = 4;
const NEWS = ['added', 'updated', 'already'] as const;

type Outcome = ReturnType<typeof receiving>;

/** One for each child, however many of their links there are. */
async function outcomesOf(handIns: readonly HandIn[], records: Reader): Promise<Outcome[]> {
  const outcomes = new Map<string, Outcome>();
  for (const [place, handIn] of handIns.entries()) {
    const key = [handIn.homework, handIn.child];
    const earlier = outcomes.get(key.join(' '));
    const before: KeptHandIn | undefined = earlier?.kept ?? (await records.get('handIns', key));
    const { news, kept } = receiving(handIn, before, Date.now() + place);
    outcomes.set(key.join(' '), { kept, news: earlier && earlier.news !== 'already' ? earlier.news : news });
  }
  return [...outcomes.values()];
}

function inWords(outcomes: readonly Outcome[]): Message {
  const titles = new Map(outcomes.map(({ kept }) => [kept.homework, kept.title]));
  const lines = [...titles].flatMap(([id, title]) =>
    NEWS.map((kind): Text => {
      const names = outcomes
        .filter(({ news, kept }) => news === kind && kept.homework === id)
        .map(({ kept }) => kept.name);
      const count = names.length;
      return count > 0
        ? wording[kind]({ title, names: count > MOST_NAMED ? [wording.children({ count })] : names })
        : '';
    }),
  );
  return sentences(...lines);
}

/** Keeps the hand-ins, and says whose they were. */
export async function collect(handIns: readonly HandIn[]): Promise<Message> {
  const outcomes = await readFully((records) => outcomesOf(handIns, records));
  await household.write(keepHandIns(outcomes.map(({ kept }) => kept)));
  return inWords(outcomes);
}
