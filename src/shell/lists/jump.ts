import type { Skipped } from './reading/entries.js';

/** Selects a skipped line in the field. Reading can part one typed line into several, so its text is looked for too. */
export function jumpTo(field: HTMLTextAreaElement, { line, text }: Skipped): void {
  const lines = field.value.split('\n', line);
  const last = lines.pop() ?? '';
  const lineStart = lines.reduce((length, each) => length + each.length + 1, 0);
  const found = field.value.lastIndexOf(text, lineStart + last.length);
  const [start, length] = found < 0 ? [lineStart, last.length] : [found, text.length];
  // A field scrolls to its caret as it takes the focus.
  field.blur();
  field.setSelectionRange(start, start);
  field.focus();
  field.setSelectionRange(start, start + length);
  field.scrollIntoView({ block: 'center' });
}
