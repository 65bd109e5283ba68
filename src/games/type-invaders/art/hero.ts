import { html, type TemplateResult } from 'lit';
import type { Level } from '../../../core/rules.js';
import type { TypeInvadersOptions } from '../options.js';
import { ufo } from './craft.js';
import { invader } from './invaders.js';

interface Briefing {
  words: string;
  samples: string;
}

const KEY_BRIEFINGS: Record<Level, Briefing> = {
  easy: { words: 'Small letters and numbers!', samples: 'ab3' },
  medium: { words: 'Capitals too. Use Shift!', samples: 'aB3' },
  hard: { words: 'Capitals and symbols too!', samples: 'B?!' },
};

const WORD_BRIEFINGS: Record<Level, Briefing> = {
  easy: { words: 'Letters, then little words!', samples: 'zap' },
  medium: { words: 'Longer words are coming!', samples: 'pow' },
  hard: { words: 'Long words. Be quick!', samples: 'wow' },
};

function briefingFor({ mode, level, words }: TypeInvadersOptions): Briefing {
  if (mode === 'classic') return KEY_BRIEFINGS[level];
  if (mode === 'lessons') return { words: 'Learn the keys, a few at a time!', samples: 'fjk' };
  return words.length > 0 ? { words: 'We have got your words!', samples: 'zap' } : WORD_BRIEFINGS[level];
}

/** The UFO explains the chosen level, and beams down a few of its keys. */
export function hero(options: TypeInvadersOptions): TemplateResult {
  const { words, samples } = briefingFor(options);
  return html`<div class="briefing">
    <div class="visit">
      <p class="speech" aria-live="polite">${words}</p>
      <div class="ufo">${ufo}</div>
      <div class="samples" aria-hidden="true">
        ${[...samples].map((sample, place) => html`<div class="carrier">${invader(place)}<span class="cargo">${sample}</span></div>`)}
      </div>
    </div>
  </div>`;
}
