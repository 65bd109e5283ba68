import { isKnown, statusOf } from '../../core/mastery.js';
import type { Text } from '../../core/message.js';
import { rememberAll } from '../../core/scheduler.js';
import type { RoundRecord } from '../../core/summary.js';
import type { Memories } from '../../storage/tables.js';
import { posterOf } from '../catalogue.js';
import { courses, itemIn, itemsIn, memoriesIn, type Course } from '../courses.js';
import { nextRound } from '../road/chooser.js';
import { roundInHand } from '../road/legs.js';
import type { Child } from '../road/traveller.js';
import { weakestFirst } from './practise-next.js';
import { wording } from './wording.js';

const WEEK = 7 * 86_400_000;
const MOST_NAMED = 3;

function quoted({ items }: Course, item: string): Text {
  return wording.quoted({ name: items?.nameOf?.(item) ?? item });
}

/** What is known now and was not a week ago. Only the items met since then are replayed. */
function learntIn(
  course: Course,
  memories: readonly Memories[],
  rounds: readonly RoundRecord[],
  today: number,
): string[] {
  const since = today - WEEK;
  const all = memoriesIn(course, memories);
  const recent = new Set(all.filter(({ lastMet }) => lastMet >= since).map(({ item }) => item));
  const earlier = rounds
    .filter(({ game, endedAt }) => game === course.tag && endedAt < since)
    .map(({ endedAt, practice }) => ({ endedAt, practice: practice.filter(({ item }) => recent.has(item)) }));
  const items = rememberAll(
    earlier,
    all.filter(({ item }) => !recent.has(item)),
  );
  const before = new Set(itemsIn(course, [{ player: '', game: course.tag, items }]).known);
  return itemsIn(course, memories).known.filter((item) => !before.has(item));
}

/** What went well in the last week, but is not known yet. */
function begunIn(course: Course, memories: readonly Memories[], today: number): string[] {
  const begun = memoriesIn(course, memories)
    .filter((memory) => memory.streak > 0 && memory.lastMet >= today - WEEK && !isKnown(memory))
    .map(({ item }) => itemIn(course, item));
  return [...new Set(begun)];
}

function amountsOf(itemsOf: (course: Course) => string[]): Text[] {
  return courses().flatMap((course) => {
    const items = itemsOf(course);
    return course.items && items.length > 0 ? course.items.amountsOf(items) : [];
  });
}

/** `rounds` is the player's history, oldest first. */
export function whatWasLearnt(
  name: Text,
  memories: readonly Memories[],
  rounds: readonly RoundRecord[],
  today: number,
): Text {
  const learnt = amountsOf((course) => learntIn(course, memories, rounds, today));
  if (learnt.length > 0) return wording.learnt({ name, amounts: learnt });
  const begun = amountsOf((course) => begunIn(course, memories, today));
  if (begun.length > 0) return wording.begun({ name, amounts: begun });
  const times = [
    ...rounds.map(({ endedAt }) => endedAt),
    ...memories.flatMap(({ items }) => items.map(({ lastMet }) => lastMet)),
  ];
  return (times.some((time) => time >= today - WEEK) ? wording.noneLearnt : wording.notPlayed)({ name });
}

export function whatIsHard(memories: readonly Memories[], today: number): Text {
  const missed = courses()
    .filter(({ items }) => items)
    .flatMap((course) => memoriesIn(course, memories).map((memory) => ({ course, memory })))
    .filter(({ memory }) => statusOf(memory, today) === 'missed')
    .sort((first, second) => weakestFirst(first.memory, second.memory))
    .map(({ course, memory }) => quoted(course, itemIn(course, memory.item)));
  // An item can be missed under several ids.
  const names = [...new Map(missed.map((text) => [String(text), text])).values()];
  if (names.length === 0) return wording.nothingHard;
  const values = { count: names.length, items: names.slice(0, MOST_NAMED) };
  return names.length > MOST_NAMED ? wording.hardest(values) : wording.hard(values);
}

/** What the Next button would start. */
export function whatComesNext(child: Child): Text {
  const dealt = roundInHand(child);
  if (dealt) return wording.nextUnfinished({ game: posterOf(dealt.game).title });
  const round = nextRound(child);
  if (!round) return wording.nothingNext;
  const say = {
    homework: wording.nextHomework,
    list: wording.nextList,
    due: wording.nextDue,
    step: wording.nextStep,
  }[round.reason];
  return say({ name: round.name, game: posterOf(round.game).title });
}
