import { levelOption, oneOf, type GameOptions, type OptionsOf } from '../../frame/options.js';
import type { LayoutId } from './content/layouts.js';

export interface TypeInvadersOptions extends GameOptions {
  mode: 'classic';
  pace: 'untimed' | 'steady' | 'fast';
  layout: LayoutId;
}

export const options: OptionsOf<TypeInvadersOptions> = {
  level: levelOption(),
  pace: oneOf<TypeInvadersOptions['pace'], TypeInvadersOptions>({
    label: 'Pace',
    byDefault: () => 'steady',
    choices: [
      { value: 'untimed', label: 'No timer' },
      { value: 'steady', label: 'Steady' },
      { value: 'fast', label: 'Fast' },
    ],
  }),
  layout: oneOf<LayoutId, TypeInvadersOptions>({
    label: 'Keyboard',
    choices: [
      { value: 'us', label: 'US' },
      { value: 'uk', label: 'UK' },
      { value: 'azerty', label: 'AZERTY' },
      { value: 'qwertz', label: 'QWERTZ' },
      { value: 'dvorak', label: 'Dvorak' },
      { value: 'colemak', label: 'Colemak' },
    ],
  }),
};
