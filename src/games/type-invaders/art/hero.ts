import { html, type TemplateResult } from 'lit';
import type { Level } from '../../../core/rules.js';
import type { TypeInvadersOptions } from '../options.js';
import { ufo } from './craft.js';
import { invader } from './invaders.js';

const BRIEFINGS: Record<Level, { words: string; samples: string }> = {
  easy: { words: 'Small letters and numbers!', samples: 'ab3' },
  medium: { words: 'Capitals too. Use Shift!', samples: 'aB3' },
  hard: { words: 'Capitals and symbols too!', samples: 'B?!' },
};

/** The UFO explains the chosen level, and beams down a few of its keys. */
export function hero({ level }: TypeInvadersOptions): TemplateResult {
  const { words, samples } = BRIEFINGS[level];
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
