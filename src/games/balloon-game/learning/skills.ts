import { html, nothing, type TemplateResult } from 'lit';
import { MARKS } from '../../../frame/charts/marks.js';
import { wording as chartWording } from '../../../frame/charts/wording.js';
import type { Progress } from '../../../frame/learning.js';
import { SCHOOL_YEARS, yearName } from '../../../frame/school-years.js';
import { t } from '../../../frame/text.js';
import { skillsIn, topicOf, TOPICS, type Skill } from '../topics/registry.js';
import { wording } from './wording.js';

let skills: readonly Skill[] = [];

/** Only pages that name any skill fetch every topic. */
export async function loadSkills(): Promise<void> {
  skills = await skillsIn(TOPICS);
}

export function skillOf(item: string): Skill | undefined {
  return skills.find((skill) => skill.item === item);
}

/** Every year's skills, each a link to a round on it. The latest year that has been played is open. */
export function skillsByYear({ statuses, linkFor }: Progress): TemplateResult | typeof nothing {
  const played = SCHOOL_YEARS.filter((year) =>
    skills.some((skill) => skill.year === year && statuses.has(skill.item)),
  );
  const link = ({ item, name }: Skill): TemplateResult => {
    const status = statuses.get(item) ?? 'new';
    return html`<li>
      <a href=${linkFor(item)}>
        <span class="cell ${status}" role="img" aria-label=${t(chartWording[status])}>${MARKS[status]}</span>
        <span>${t(name)} <small>${t(topicOf(item)?.label ?? '')}</small></span>
      </a>
    </li>`;
  };
  const years = played.map((year) => {
    const own = skills.filter((skill) => skill.year === year);
    const count = own.filter(({ item }) => ['known', 'due'].includes(statuses.get(item) ?? '')).length;
    return html`<details ?open=${year === played.at(-1)}>
      <summary>${t(wording.yearSkills({ year: yearName(year), count, total: own.length }))}</summary>
      <ul>
        ${own.map(link)}
      </ul>
    </details>`;
  });
  return years.length > 0
    ? html`<div class="skills">
        <h3>${t(wording.skills)}</h3>
        ${years}
      </div>`
    : nothing;
}
