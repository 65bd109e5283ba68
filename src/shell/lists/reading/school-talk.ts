// What schools write around their words. Each of these could be a spelling too, so none decides on its own.

import { anyOf, END, whole, wordIn } from './patterns.js';

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

const DAYS = 'monday tuesday wednesday thursday friday saturday sunday mon tues? wed thur?s? fri';
const MONTHS =
  'jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?';
const DE_MONTH = `de ${anyOf('enero febrero marzo abril mayo junio julio agosto sep?tiembre octubre noviembre diciembre')}`;
const PARTS = `key_stage ks week wk list set lesson unit year group term class level stage phase grade day block step test sheet page autumn spring summer
  semana lista tema unidad lecci[oó]n grupo nivel bloque trimestre curso grado ficha p[aá]gina dictado`;
/** "2nd Grade", "2.º de Primaria". */
const GRADE = `${anyOf('\\d(?:st|nd|rd|th) first second third fourth fifth sixth')} grade|\\d\\.?(?:[º°o]|er|[dt]o) (?:[a-f] )?(?:de )?(?:primaria|grado|curso)`;
const NUMERALS = '\\d{1,3}[a-z]? [a-f] one two three four five six seven eight nine ten eleven twelve';

const SECTION = new RegExp(
  [
    `^${anyOf(PARTS)}(?:s? (?:n\\.?[º°] ?)?|(?=\\d))${anyOf(NUMERALS)}${END}`,
    '\\b(?:week|wk|semana) ?\\d',
    '^w/[cb]\\b|^week (?:of|beginning|commencing)|^semana del? \\d',
    `^(?:${GRADE})$`,
    '^\\S+ group$',
    '^第.{1,4}[课周单]',
  ].join('|'),
  'i',
);
const DATE = new RegExp(
  `\\d(?:st|nd|rd|th)? (?:of )?${anyOf(MONTHS)}\\b|\\b${anyOf(MONTHS)} \\d|\\d ${DE_MONTH}|\\d[/.-]\\d{1,2}[/.-]\\d|^\\d{1,2}/\\d`,
  'i',
);
const NUMBERED_NAME = new RegExp(`^(?:\\d{1,2} (?:${anyOf(MONTHS)}|${DE_MONTH})|${GRADE})\\b`, 'i');
const DAY = whole(DAYS);
/** In small letters these are words like any other; a capital shows that one heads something. */
const SPANISH_DAY = whole('lunes martes mi[eé]rcoles jueves viernes s[aá]bado domingo');
const TALK =
  wordIn(`spellings? words? vocabulary homework weeks? weekly weekend term lists? tests? tested quiz practi[cs]e learn(?:ing)?
  class school primary academy elementary teachers? team parents? carers? families please thanks? luck groups? sounds? phonics
  letters? rules? remember reminder page signature signed score sent done dolch
  palabras vocabulario ortograf[ií]a dictados? deberes tareas? (?:la|esta)_semana semanal examen repaso colegio escuela primaria familias padres tutora? firma
  (?:estudi|repas|practic|copi)(?:a[dr]?|en) recordad recuerden`);
const GLUE =
  wordIn(`the a an to of in on at for with from by is are be will have has your our my we you this these that them each
  every and it if not can so as el la los las del al un una en para por que est[ae]s? sus? cada`);
const LINK = anyOf('in on at of to for with from by have has is');
const DETERMINER = anyOf('a an the your our their this each every');
const MODAL = anyOf('will can cannot must should to');
/** Little words in an order that only a sentence puts them in. A list of sight words has the same ones in any order. */
const GRAMMAR = new RegExp(`\\b${LINK} ${DETERMINER} (?!${GLUE.source})\\w|\\b${MODAL} be \\w+ed\\b`, 'gi');
const ENGLISH_GREETING = anyOf('dear hi hiya hello hey good_(?:morning|afternoon|evening) morning afternoon');
const HOLA = anyOf('hola buen[oa]s?(?:_d[ií]as?|_tardes|_noches)?');
const SPANISH_GREETING = `(?:estimad|querid)[oa@]s?[ /]|${HOLA}(?:[,:!]| a | familia)`;
const GREETING = new RegExp(
  `^${ENGLISH_GREETING}\\b|^(?:各位|亲爱的|尊敬的)|^¡?(?:${SPANISH_GREETING})`,
  'i',
);
const WARMTH = anyOf('many kind kindest warm warmest best with all_the yours');
const FAREWELL = anyOf('thanks thank_you regards wishes sincerely faithfully best cheers love warmly');
/** With no stop after them, "Muchas gracias" and its like are as often a lesson's phrases. */
const SPANISH_FAREWELL = anyOf(`(?:reciban?_)?un_(?:\\S+_)?(?:saludo|abrazo) saludos_cordiales
  (?:saludos|atentamente|cordialmente|con_cariño|(?:muchas_|mil_)?gracias)(?=[,.!]|_por_|_y_|_de_)`);
const SIGN_OFF = new RegExp(`^(?:(?:${WARMTH} ){0,2}${FAREWELL}|¡?${SPANISH_FAREWELL})\\b`, 'i');
const ADULT = /^(?:Mr|Mrs|Miss|Ms|Mx|Dr|Sr|Sra|Srta|Mme|Profe|Seño|Maestr[ao])\.? (?!Mrs?\b)\p{Lu}/u;
/** These have a capital wherever they stand, so it does not show that a sentence or a title begins. */
const PROPER = /^(?:Mrs?|Christmas|February) /;
const LABEL =
  whole(`name date class teacher from to sent subject cc re note notes nb n\\.b\\. ps p\\.s\\. tip tips test due focus rule
  pattern topic theme reminder remember homework score example examples e\\.g\\. key title instructions maths? reading
  nombre fecha curso de para asunto enviado nota regla tema examen deberes tarea ejemplos? matem[aá]ticas mates lectura`);
const NOT_WORDS =
  wordIn(`sounds? graphemes? phonemes? patterns? rules? focus suffix(?:es)? prefix(?:es)? endings? letters?
  bring need kit examples? days? dates? tests?
  sonidos? letras? s[ií]labas? reglas? traer traigan materiales ejemplos? fechas?`);
const ABOUT_WORDS =
  wordIn(`word spell(?:ing)? list learn practi[cs]e challenge bonus extension extra review revision
  tricky new old hfws? cews? palabra lista dictado ortograf[ií]a repaso ampliaci[oó]n`);
/** Phonics has words that are only for sounding out. */
const MADE_UP = /\b(?:alien|nonsense|pseudo) words\b/i;
const GRAPHEME =
  whole(`-[a-z]{1,5} [a-z]{1,5}- [aeiou][-_]e a[iruwy] e[aeirwy] i[er] igh o[aeiouy] u[eir] ure [cpstw]h ck ng nk qu kn gn wr mb
  tch dge ff ll ss zz`);
/** Graphemes that are words as well. */
const GRAPHEME_OR_WORD = whole('[a-z] or ow air ear are ore');
const SCHOOL_WORD =
  whole(`spellings? words? vocabulary homework challenges? bonus extension extra review revision test quiz
  dictation assessment maths? reading phonics reminders? notes? easy easier medium hard harder core tricky total score name date
  thanks hi hello n/a kindergarten palabras vocabulario ortograf[ií]a dictado deberes repaso ampliaci[oó]n`);
/** How a spelling rule is put: "words ending in", "adding -ing", "the /s/ sound". */
const RULE =
  /\bwords? (?:with|ending|beginning|starting|containing|that|where)\b|\bsound spel|\b(?:adding|suffix|prefix)(?:es)? (?:the|-)|(?:^| )\/\S{1,4}\/(?: |$)/i;
const SCHOOL = /^\p{Lu}.* (?:School|Primary|Academy|Elementary)$/u;
const ARTICLE = whole('l[ae]s? une? el los der das');
const WORDS_A_CLAUSE = 8;
const METHOD = whole('look say cover write check read trace copy spell');

export const wordsIn = (text: string): string[] => text.split(' ').filter(Boolean);
export const isCapitalised = (text: string): boolean => /^\P{L}{0,3}\p{Lu}/u.test(text);
export const isDay = (text: string): boolean =>
  DAY.test(text) || (SPANISH_DAY.test(text) && isCapitalised(text));
export const isSchoolWord = (text: string): boolean => SCHOOL_WORD.test(text);
export const isArticle = (text: string): boolean => ARTICLE.test(text);
/** "5 May" is a date and "2.º de Primaria" a class, where "5 may" is the fifth word. */
export const ownsItsNumber = (text: string): boolean =>
  NUMBERED_NAME.test(text) && (isCapitalised(text) || /^\S+ (?:de |\p{Lu})/u.test(text));
export const isSeason = (text: string): boolean => /^(?:autumn|fall|winter|spring|summer)$/i.test(text);
export const endsSentence = (text: string): boolean => /[.!?。][^\p{L}\p{N}]{0,8}$/u.test(text);

/** "Week 3", "Red group" or a date: what one list of several is called. */
export function isSection(text: string): boolean {
  return text.length <= 60 && (SECTION.test(text) || DATE.test(text.replace(/\b(?:may|march)\b/g, '')));
}

/** "Name", "Focus": what a sheet puts before a colon when no spelling follows. */
export function isLabel(text: string): boolean {
  return isCapitalised(text) && LABEL.test(text);
}

/** "This week's spellings are", but not "Sounds this week" or "Spelling test". */
export function introducesWords(lead: string): boolean {
  if (/\b(?:test|rule|pattern|focus)$/i.test(lead) || MADE_UP.test(lead)) return false;
  if (/\b(?:words|spellings|vocab(?:ulary|ulario)?|palabras)\b|生字|生词|词语|听写|汉字/i.test(lead))
    return true;
  return (
    count(lead, NOT_WORDS) === 0 &&
    (count(lead, ABOUT_WORDS) > 0 ||
      /^(?:for )?(?:this|next) week$|^(?:para )?esta semana$/i.test(lead) ||
      isSection(lead) ||
      isDay(lead))
  );
}

export function introducesOtherThings(lead: string): boolean {
  return !introducesWords(lead) && (count(lead, NOT_WORDS) > 0 || MADE_UP.test(lead) || isLabel(lead));
}

/** "ai, ay, a-e" or "-tion": what the words have in common, rather than the words. */
export function isPattern(cells: readonly string[]): boolean {
  const pieces = cells.flatMap((cell) => cell.split(/[ ,/'"]/)).filter(Boolean);
  return (
    pieces.some((piece) => GRAPHEME.test(piece)) &&
    pieces.every((piece) => GRAPHEME.test(piece) || GRAPHEME_OR_WORD.test(piece))
  );
}

/** Look, say, cover, write, check. */
export function isMethod(cells: readonly string[]): boolean {
  const steps = cells
    .flatMap((cell) => cell.split(/[^\p{L}]/u))
    .filter((word) => !/^(?:and|then|again|it|)$/i.test(word));
  return steps.length > 2 && steps.every((step) => METHOD.test(step));
}

/** A lone "dear" or "best" is a spelling; a letter gives it a capital and a comma, or company. */
function isAddress(text: string, pattern: RegExp): boolean {
  if (!pattern.test(text) || text.split(',').filter(Boolean).length > 2 || wordsIn(text).length > 7)
    return false;
  return text.includes(' ')
    ? !/^\S+ [-–—]|^\S+:/.test(text) && (isCapitalised(text) || /[,!]$/.test(text))
    : /^\p{Lo}|^\p{Lu}.*[,!]$/u.test(text);
}

export const isThanks = (text: string): boolean => /^(?:thanks|cheers|ta|thank you)\W{0,4}$/i.test(text);
export const isGreeting = (text: string): boolean => isAddress(text, GREETING);
export const isSignOff = (text: string): boolean => isAddress(text, SIGN_OFF);

/** Whether several words are said to the reader, rather than set to be learnt. */
export function isTalk(text: string): boolean {
  const { length, 0: first = '' } = wordsIn(text);
  if (
    /^(?:本周|请|谢谢.{2})|(?:生字|生词|词语|词汇)表$|^\p{sc=Han}{9}/u.test(text) ||
    /:\/\/|\w@\w|^www\./.test(text)
  )
    return true;
  if (length < 2) return false;
  if ([ADULT, SCHOOL, RULE].some((pattern) => pattern.test(text))) return true;
  if (isSection(text) || isGreeting(text) || isSignOff(text)) return true;
  // Spanish nouns are listed with their articles: "La semana".
  if (length === 2 && isArticle(first)) return false;
  const [talk, glue] = [count(text, TALK), count(text, GLUE)];
  if (length > 2 && text.endsWith('?')) return true;
  if (isCapitalised(text) && !PROPER.test(text))
    return talk * 5 >= length || (length > 2 && glue * 5 >= length);
  const grammar = count(text, GRAMMAR);
  return length > 3
    ? grammar * WORDS_A_CLAUSE >= length || (talk > 0 && glue + talk > 2 && (talk + glue) * 2 >= length)
    : /\b(?:spellings?|words$|tricky word|^palabras|good luck|homework|test (?:on|is|\w{3,6}day))\b/i.test(
        text,
      );
}
