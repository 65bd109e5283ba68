import { parseAst, type Plugin } from 'vite';

interface Node {
  type?: string;
  start: number;
  end: number;
  tag?: { name?: string };
  quasi?: { quasis: { start: number; value: { raw: string } }[] };
}

const asOneLine = (text: string): string => text.replace(/\s*\n\s*/g, ' ');
const TIGHTEN: Record<string, (text: string) => string> = {
  html: asOneLine,
  svg: asOneLine,
  css: (text) =>
    asOneLine(text.replace(/\/\*.*?\*\//gs, ''))
      .replace(/ *([{};,]) */g, '$1')
      .replace(/: /g, ':')
      .replace(/;}/g, '}'),
};

/** A minifier leaves strings alone, so this takes the indentation and comments out of Lit's templates. */
export const tightTemplates: Plugin = {
  name: 'tight-templates',
  apply: 'build',
  enforce: 'post',
  transform(code: string, id: string): string | undefined {
    if (!/\/src\/.*\.ts$/.test(id)) return undefined;
    const edits: { start: number; raw: string; tight: string }[] = [];
    // Stringifying is the shortest way to visit every node.
    JSON.stringify(parseAst(code), (_, node: Node | null) => {
      const tighten = node?.type === 'TaggedTemplateExpression' && TIGHTEN[node.tag?.name ?? ''];
      if (tighten)
        for (const {
          start,
          value: { raw },
        } of node.quasi?.quasis ?? [])
          edits.push({ start: code.indexOf(raw, start), raw, tight: tighten(raw) });
      return node;
    });
    return edits
      .sort((first, second) => second.start - first.start)
      .reduce(
        (text, { start, raw, tight }) => text.slice(0, start) + tight + text.slice(start + raw.length),
        code,
      );
  },
};
