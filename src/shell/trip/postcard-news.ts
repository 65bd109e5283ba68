import { isKnown, wasAsked, type Memory } from '../../core/mastery.js';
import { textIn, type Text } from '../../core/message.js';
import type { RoundRecord } from '../../core/summary.js';
import type { Items } from '../../frame/learning.js';
import type { Journey, JourneyTurn, Memories, OwnedPart, Player, Settings } from '../../storage/tables.js';
import { posterOf } from '../catalogue.js';
import { chosenIn, courses, itemIn, memoriesIn, type Course } from '../courses.js';
import { nameOf } from '../household.js';
import { inHoursAndMinutes } from './duration.js';
import { starsOf, teamStars } from './planner.js';
import { wording } from './postcard-wording.js';
import { lengthOf, MINUTE } from './timing.js';
import { wording as tripWording } from './wording.js';

/** One child, with the rounds that they finished on the journey and their memories as they are now. */
export interface Traveller {
  player: Player;
  rounds: RoundRecord[];
  memories: Memories[];
  settings: Settings[];
  parts: OwnedPart[];
}

export interface ChildNews {
  name: string;
  avatar: string;
  parts: OwnedPart[];
  stars: number;
  played: string;
  /** Empty when there is nothing to tell. */
  practised: string;
  learned: string;
  /** The answer is null when any is right. */
  question: { ask: string; answer: string | null };
  language: string;
}

export interface News {
  trip: string;
  team: string;
  children: ChildNews[];
}

type Topic = Course & { items: Items };

interface Met {
  topic: Topic;
  item: string;
  learned: boolean;
}

const MOST_NAMED = 4;

/** Those that make the best questions come first. */
function topics(): Topic[] {
  const rank = ({ items }: Topic): number => (items.isLastResort ? 1 : 0);
  return courses()
    .filter((course): course is Topic => course.items !== undefined)
    .sort((first, second) => rank(first) - rank(second));
}

/** Whether it is known now and would not be without `rounds`, the journey's rounds in which it came up. */
function isNewlyLearned(memory: Memory, rounds: readonly RoundRecord[]): boolean {
  const metSince = rounds.every(({ endedAt }) => endedAt < memory.lastMet);
  // A slip on the way wipes out the earlier streak, so assume the longest that it could have been.
  const streakBefore = (memory.streak < rounds.length ? memory.rounds : memory.streak) - rounds.length;
  const proofs = rounds.flatMap(({ practice }) =>
    practice.filter(({ item, proves }) => proves && item === memory.item),
  );
  const days = memory.days && memory.days - Number(proofs.length > 0);
  const luck = memory.luck && proofs.reduce((left, proof) => left / (proof.luck ?? 1), memory.luck);
  return !metSince && isKnown(memory) && !isKnown({ ...memory, streak: streakBefore, days, luck });
}

function metIn(topic: Topic, { rounds, memories }: Traveller): Met[] {
  const own = rounds.filter(({ game }) => game === topic.tag);
  const roundsWith = (item: string): RoundRecord[] =>
    own.filter(({ practice }) => practice.some((entry) => entry.item === item && wasAsked(entry)));
  const learned = new Set(
    memoriesIn(topic, memories)
      .filter((memory) => isNewlyLearned(memory, roundsWith(memory.item)))
      .map(({ item }) => itemIn(topic, item)),
  );
  // What went best comes first, so that the question is one to be proud of.
  const practice = own.flatMap((round) => round.practice).sort((first, second) => first.wrong - second.wrong);
  return [...new Set(practice.map(({ item }) => itemIn(topic, item)))].map((item) => ({
    topic,
    item,
    learned: learned.has(item),
  }));
}

/** A line for each topic, such as "6 sums: 7×8, 6×9, 3×4, 2×2 and 2 more". */
function inWords(met: readonly Met[], language: string): string {
  return topics()
    .flatMap((topic) => {
      const all = met.filter((entry) => entry.topic === topic).map(({ item }) => item);
      const names = [...new Set(all.map((item) => topic.items.nameOf?.(item) ?? item))];
      const values = { amounts: topic.items.amountsOf(all), items: names.slice(0, MOST_NAMED) };
      const more = names.length - MOST_NAMED;
      const line = more > 0 ? wording.someItems({ ...values, more }) : wording.items(values);
      return all.length > 0 ? line.in(language) : [];
    })
    .join('\n');
}

function playedIn(turns: readonly JourneyTurn[]): Text {
  const finished = turns.filter(({ roundId }) => roundId);
  const gamesOf = (some: readonly JourneyTurn[]): Text[] => [
    ...new Set(some.map(({ game }) => posterOf(game).title)),
  ];
  if (finished.length > 0) return wording.played({ count: finished.length, games: gamesOf(finished) });
  return turns.length > 0 ? wording.tried({ games: gamesOf(turns) }) : wording.cameAlong;
}

function newsOfChild(journey: Journey, traveller: Traveller, language: string): ChildNews {
  const { id, avatar } = traveller.player;
  const met = topics().flatMap((topic) => metIn(topic, traveller));
  const learned = met.filter((entry) => entry.learned);
  const question = [...learned, ...met]
    .map(({ topic, item }) => topic.items.questionOn(item, chosenIn(topic, traveller.settings)))
    .find(Boolean);
  return {
    name: textIn(nameOf(traveller.player), language),
    avatar,
    parts: traveller.parts,
    stars: starsOf(journey, id),
    played: textIn(playedIn(journey.turns.filter(({ player, game }) => player === id && game)), language),
    practised: inWords(met, language),
    learned: inWords(learned, language),
    question: {
      ask: textIn(question?.ask ?? wording.smallTalk, language),
      answer: question ? textIn(question.answer, language) : null,
    },
    language,
  };
}

/** All that the postcard says, in plain strings for a canvas. */
export function newsOf(journey: Journey, travellers: readonly Traveller[], language: string): News {
  const { earned: count, goal } = teamStars(journey);
  const length = inHoursAndMinutes(Math.round(lengthOf(journey) / MINUTE));
  return {
    trip: wording.trip({ date: new Date(journey.endsAt), length }).in(language),
    team: (count >= goal ? wording.goalReached({ count }) : tripWording.teamStars({ count, goal })).in(
      language,
    ),
    children: travellers.map((traveller) => newsOfChild(journey, traveller, language)),
  };
}

/** The headed parts of a child's news, for the picture and its text alike. */
export function notesOn({ practised, learned, language }: ChildNews): { heading: string; text: string }[] {
  return [
    { heading: wording.practised.in(language), text: practised },
    { heading: wording.learned.in(language), text: learned },
  ].filter(({ text }) => text);
}
