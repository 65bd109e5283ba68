/** Combining marks for the four tones; the fifth has none. */
const TONE_MARKS = ['', '\u0304', '\u0301', '\u030c', '\u0300', ''];

export function hasHanzi(text: string): boolean {
  return /\p{Script=Han}/u.test(text);
}

/** Whether a syllable in it carries a tone, as a mark or a number. */
export function hasTone(text: string): boolean {
  return /[aeiouü][\u0304\u0301\u030c\u0300]|u\u0308[\u0304\u0301\u030c\u0300]|[aeiouv:](n|ng|r)?[1-5]/i.test(
    text.normalize('NFD'),
  );
}

/** "ni3hao3" becomes "nǐhǎo". The mark goes on a or e, on the o of ou, or else on the last vowel. */
export function withToneMarks(pinyin: string): string {
  return pinyin
    .replace(/u:|v/g, 'ü')
    .replace(/([a-zü]+)([0-5])/gi, (_, syllable: string, tone: string) =>
      syllable.replace(/[ae]|o(?=u)|[iouü](?![aeiouü])/i, (vowel) => vowel + TONE_MARKS[Number(tone)]),
    )
    .normalize('NFC');
}

const TONELESS_SYLLABLE = /^(?:[zcs]h|[b-df-hj-np-tw-z])[aeiouü]{1,3}(?:ng?)?$/i;

function syllablesIn(words: readonly string[]): number {
  return (
    words
      .join(' ')
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[aeiouv]+/gi)?.length ?? 0
  );
}

/** Parts  "猫 māo cat" or "猫 (māo) - cat" into character, pinyin and meaning. */
export function partChinese(text: string): string[] {
  const [, character = '', rest = ''] = /^([^\s(]*)(.*)$/s.exec(text) ?? [];
  const words = rest
    .replace(/\(([^)]*)\)/, (whole, inside: string) => (hasTone(inside) ? ` ${inside} ` : whole))
    .trim()
    .split(/\s+/);
  // A neutral tone has no mark, so it is known by there being a character left for it: 妈妈 mā ma.
  const isNeutral = (word: string, place: number): boolean =>
    place > 0 && TONELESS_SYLLABLE.test(word) && syllablesIn(words.slice(0, place)) < [...character].length;
  const syllables = words.findIndex((word, place) => !hasTone(word) && !isNeutral(word, place));
  const pinyin = words.splice(0, syllables < 0 ? words.length : syllables).join(' ');
  return [character, pinyin.replace(/[,;:]$/, ''), words.join(' ').replace(/^[-–—:=]\s*/, '')];
}
