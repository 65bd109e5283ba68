import { catalogue } from '../../core/message.js';

export const wording = catalogue('trip/postcard', {
  trip: '{date|long} · {length} on the road',
  goalReached: { one: '{count} team star: we did it!', other: '{count} team stars: we did it!' },
  played: { one: 'Played {count} round of {games|and}.', other: 'Played {count} rounds of {games|and}.' },
  tried: 'Had a go at {games|and}.',
  cameAlong: 'Came along for the ride.',
  practised: 'Practised',
  learned: 'Newly learned',
  items: '{amounts|and}: {items|commas}',
  someItems: '{amounts|and}: {items|commas} and {more} more',
  smallTalk: 'What was the best thing you saw on the way?',
});
