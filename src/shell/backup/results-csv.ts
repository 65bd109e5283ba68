import { addsToTotals, type RoundRecord } from '../../core/summary.js';
import type { Reader } from '../../storage/store.js';
import { GUEST } from '../../storage/tables.js';
import { csvOf } from './csv.js';
import { titleOf } from './describe.js';

const FIELDS = [
  'Finished',
  'Player',
  'Game',
  'Options',
  'Outcome',
  'Score',
  'Unit',
  'Stars',
  'Seconds',
  'Missed',
  'Kind',
];
/** Swedish dates are the ones that spreadsheets read in any country: 2026-07-01 14:05:00. */
const localTime = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'medium' });

/** A round that was given up has no result, and the stars are only those that the totals count. */
function resultOf(round: RoundRecord): (string | number)[] {
  const { kind, outcome, score, scoreUnit, stars } = round;
  return kind === 'unfinished'
    ? ['', '', '', '']
    : [outcome, score, scoreUnit, addsToTotals(round) ? stars : ''];
}

/** Every round that is over, oldest first. */
export async function resultsCsv(records: Reader): Promise<Blob> {
  const names = new Map((await records.list('players', [])).map(({ id, name }) => [id, name]));
  const rounds = (await records.list('rounds', [])).sort((first, second) => first.endedAt - second.endedAt);
  const data = rounds.map((round) => [
    localTime.format(round.endedAt),
    names.get(round.player) ?? (round.player === GUEST ? round.signature || 'Guest' : round.player),
    String(titleOf(round.game)),
    [...new URLSearchParams(round.contest)].map((option) => option.join(': ')).join('; '),
    ...resultOf(round),
    Math.round(round.durationMs / 1000),
    round.practice
      .filter(({ wrong }) => wrong > 0)
      .map(({ item }) => item)
      .join('; '),
    round.kind ?? 'solo',
  ]);
  return csvOf(FIELDS, data);
}
