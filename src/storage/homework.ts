import { wasAsked, type Practice } from '../core/mastery.js';
import type { RoundRecord } from '../core/summary.js';
import { inOrder } from './rounds.js';
import type { Reader } from './store.js';
import type { GivenHomework, HomeworkTask, SetHomework, TaskScore } from './tables.js';

export interface TaskResult extends TaskScore {
  name: string;
}

export interface HomeworkResults {
  homework: GivenHomework;
  tasks: TaskResult[];
  isDone: boolean;
  /** When the last round that counts ended; 0 if there is none. */
  playedAt: number;
}

/** Two phones may between them have played more rounds than were wanted. The first ones count. */
async function countedRounds(records: Reader, homework: GivenHomework): Promise<RoundRecord[][]> {
  const { player, tasks, played } = homework;
  return Promise.all(
    tasks.map(async ({ game, rounds }, place) => {
      const found = await Promise.all(
        (played[place] ?? []).map((id) => records.get('rounds', [player, game, id])),
      );
      return inOrder(found.filter((round) => round !== undefined)).slice(0, rounds);
    }),
  );
}

/** A round that is scored in words asks a missed one again, but counts it once. */
function marksIn({ practice, scoreUnit }: RoundRecord): Pick<Practice, 'item' | 'right' | 'wrong'>[] {
  if (scoreUnit !== 'words') return practice;
  return practice
    .filter(wasAsked)
    .map(({ item, wrong }) => ({ item, right: Number(wrong === 0), wrong: Number(wrong > 0) }));
}

function resultOf(
  { name, game, rounds: wanted }: HomeworkTask,
  rounds: readonly RoundRecord[] = [],
): TaskResult {
  const practice = rounds.flatMap(marksIn);
  return {
    name,
    game,
    done: rounds.length,
    wanted,
    right: practice.reduce((sum, { right }) => sum + right, 0),
    asked: practice.reduce((sum, { right, wrong }) => sum + right + wrong, 0),
    missed: [...new Set(practice.filter(({ wrong }) => wrong > 0).map(({ item }) => item))],
  };
}

async function resultsOf(records: Reader, homework: GivenHomework): Promise<HomeworkResults> {
  const rounds = await countedRounds(records, homework);
  const tasks = homework.tasks.map((task, place) => resultOf(task, rounds[place]));
  return {
    homework,
    tasks,
    isDone: tasks.every(({ done, wanted }) => done >= wanted),
    playedAt: Math.max(0, ...rounds.flat().map(({ endedAt }) => endedAt)),
  };
}

/** Undefined if the child has no such homework, or it has been removed. */
export async function readResults(
  records: Reader,
  player: string,
  id: string,
): Promise<HomeworkResults | undefined> {
  const homework = await records.get('homework', [player, id]);
  return homework && !homework.removed ? resultsOf(records, homework) : undefined;
}

/** All of a child's homework, the earliest day first. */
export async function readGivenHomework(records: Reader, player: string): Promise<HomeworkResults[]> {
  const given = (await records.list('homework', [player]))
    .filter(({ removed }) => !removed)
    .sort((first, second) => first.day.localeCompare(second.day) || first.changedAt - second.changedAt);
  return Promise.all(given.map((homework) => resultsOf(records, homework)));
}

/** What a teacher has set from this device, the latest day first. */
export async function readSetHomework(records: Reader): Promise<SetHomework[]> {
  return (await records.list('assignments', []))
    .filter(({ removed }) => !removed)
    .sort((first, second) => second.day.localeCompare(first.day) || second.changedAt - first.changedAt);
}
