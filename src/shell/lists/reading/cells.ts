/** A bullet, or numbering such as "3.", "3)", "(3)" or "c)". */
const MARKER =
  /^(?:[•◦▪●○·‣→✓✔☐□★]\s*|[-*+–—>]\s+(?:\[[ x]\]\s+)?|[-*](?=\p{L}[^*]*$)|\(?\d+[.)](?!\d)\s*|\d+\s*[-–:]\s+|\(?[a-z]\)\s+)/u;

export function hasMarker(line: string): boolean {
  return MARKER.test(line.trim());
}

export function withoutMarker(line: string): string {
  return line.replace(/^ +/, '').replace(MARKER, '');
}

/** Anki writes its fields as HTML. Tags go first, so the parser sees only entities. */
function withoutHtml(field: string): string {
  const text = field.replace(/<(br|\/?div|\/?p|li)\b[^>]*>/gi, ' ').replace(/<[^>]*>/g, '');
  return text.includes('&') ? new DOMParser().parseFromString(text, 'text/html').body.textContent : text;
}

export function tidyCell(cell: string, isHtml: boolean): string {
  return (isHtml ? withoutHtml(cell) : cell)
    .replace(/\[sound:[^\]]*\]/g, '')
    .replace(/[‘’ʼ´]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
}

/** Takes off what surrounds a word in a list: its number, emphasis, quotes, a stop, or Pleco's "[貓]". */
export function bareWord(cell: string): string {
  return withoutMarker(cell)
    .replace(/^(\*+|["“])(.+?)(\*+|["”])$/, '$2')
    .replace(/\[\p{Script=Han}+\]$/u, '')
    .replace(/^([^.]*?)[.,;]$/, '$1')
    .trim();
}

export function wordCount(text: string): number {
  return text.split(' ').length;
}
