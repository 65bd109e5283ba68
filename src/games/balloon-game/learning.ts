import type { Text } from '../../core/message.js';
import type { Attributes, Learning, Milestone, Question } from '../../frame/learning.js';
import { known, wins } from '../../frame/measures.js';
import { chart, chartStyles } from './learning/chart.js';
import { course } from './learning/course.js';
import { loadSkills, skillOf } from './learning/skills.js';
import { wording } from './learning/wording.js';
import { answerTo, factOf, itemOf, SIGNS, TABLES } from './rules/facts.js';
import { topicOf } from './topics/registry.js';

function amountsOf(items: readonly string[]): Text[] {
  const skills = items.filter((item) => topicOf(item)).length;
  const sums = items.length - skills;
  return [
    ...(sums > 0 ? [wording.amount({ count: sums })] : []),
    ...(skills > 0 ? [wording.skillAmount({ count: skills })] : []),
  ];
}

function optionsFor(item: string): Attributes | null {
  const fact = factOf(item);
  if (fact) return { operation: fact.operation };
  const topic = skillOf(item) && topicOf(item);
  return topic ? { topic: topic.name } : null;
}

function questionOn(item: string): Question | null {
  const fact = factOf(item);
  return (
    fact && { ask: wording.question({ ...fact, sign: SIGNS[fact.operation] }), answer: `${answerTo(fact)}` }
  );
}

/** Facts known in the strongest of these times tables. Either way round counts, once. */
function timesFacts(tables: readonly number[]): Milestone['measure'] {
  return (standing) => {
    const items = new Set(standing.known);
    const knows = (left: number, right: number): boolean =>
      items.has(itemOf({ left, operation: 'multiply', right }));
    return Math.max(
      ...tables.map((table) => TABLES.filter((times) => knows(times, table) || knows(table, times)).length),
    );
  };
}

export const learning: Learning = {
  items: {
    title: wording.sumsAndSkills,
    amountsOf,
    nameOf: (item) => skillOf(item)?.name ?? topicOf(item)?.label ?? item,
    kindOf: (item) => topicOf(item)?.label ?? wording.facts,
    optionsFor,
    questionOn,
  },
  course,
  card: { load: loadSkills, chart, styles: chartStyles },
  // prettier-ignore
  milestones: [
    { id: 'balloons-win', picture: 'balloon', name: wording.balloonsWin, how: wording.balloonsWinHow, goal: 1, measure: wins },
    { id: 'sums-20', picture: 'honeybee', name: wording.sums20, how: wording.sums20How, goal: 20, measure: known(/[+−]/) },
    { id: 'one-table', picture: 'hedgehog', name: wording.oneTable, how: wording.oneTableHow, goal: 12, measure: timesFacts(TABLES.slice(1)) },
    { id: 'table-7', picture: 'four-leaf-clover', name: wording.table7, how: wording.table7How, goal: 12, measure: timesFacts([7]) },
    { id: 'divisions-24', picture: 'pizza', name: wording.divisions24, how: wording.divisions24How, goal: 24, measure: known(/÷/) },
    { id: 'times-144', picture: 't-rex', name: wording.times144, how: wording.times144How, goal: 144, measure: known(/×/) },
  ],
  askAloud: async (...wanted) => (await import('./learning/aloud.js')).sumsAloud(...wanted),
  homework: { classic: { onStep: true }, sprint: { onStep: true }, check: { note: wording.aboutCheck } },
  shortRound: { mode: 'classic', questions: '10' },
};
