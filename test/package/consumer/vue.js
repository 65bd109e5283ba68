import 'backseat-arcade/balloon-game';
import 'backseat-arcade/pictogram-deck';
import 'backseat-arcade/rocket-hangman';
import 'backseat-arcade/simon-board';
import 'backseat-arcade/type-invaders';
import { createApp, h, ref } from 'vue';

const result = ref('');
const onGameEnd = ({ detail }) => (result.value = `${detail.game} ${detail.outcome}`);

createApp(() => [
  h('balloon-game', { tables: '7', onGameEnd }),
  h('rocket-hangman', { words: [{ word: 'moon', clue: 'It shines at night.' }] }),
  h('type-invaders'),
  h('pictogram-deck', { pairs: 4 }),
  h('simon-board', { noSave: true }),
  h('output', result.value),
]).mount('#root');
