import type { Declaration, Details, Item, Manifest, Member } from './manifest.js';

const INTRODUCTION = `# Reference

\`npm run reference\` writes this page and [custom-elements.json](../custom-elements.json) from the source's doc comments.
To put a game on a page, start with [Embedding a game](embedding.md).`;

function code(text: string | undefined): string {
  return text ? `\`${text}\`` : '';
}

function table(title: string, headings: string[], rows: (string | undefined)[][]): string[] {
  if (rows.length === 0) return [];
  const line = (cells: (string | undefined)[]): string =>
    `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  return [`### ${title}`, [headings, headings.map(() => '---'), ...rows].map(line).join('\n')];
}

function own<Kind extends Item>(items: Kind[] = []): Kind[] {
  return items.filter(({ inheritedFrom }) => !inheritedFrom);
}

function named(items: Item[] | undefined): (string | undefined)[][] {
  return own(items).map(({ name, description }) => [code(name), description]);
}

/** A game's own field may redeclare one of the base class, which the analyser then marks as inherited. */
function membersOf({ members = [] }: Declaration, kind: Member['kind'], shared: Member[]): Member[] {
  return members.filter((member) => member.kind === kind && !shared.some(({ name }) => name === member.name));
}

function tables(declaration: Declaration, shared: Member[], details: Details): string[] {
  const fields = membersOf(declaration, 'field', shared).map((field) => [
    code(field.attribute),
    code(field.name) + (field.readonly ? ' (read-only)' : ''),
    code(field.type?.text),
    field.description,
  ]);
  const methods = membersOf(declaration, 'method', shared).map((method) => [
    code(`${method.name}(): ${method.return?.type.text}`),
    method.description,
  ]);
  const events = own(declaration.events).map(({ name, type, description }) => {
    const detail = details.get(/<(\w+)>/.exec(type?.text ?? '')?.[1] ?? '');
    if (!detail) throw new Error(`The detail of ${name} is not declared.`);
    return [
      code(name),
      description,
      detail.map((field) => code(`${field.name}: ${field.type?.text}`)).join(', '),
    ];
  });
  return [
    ...table('Attributes and properties', ['Attribute', 'Property', 'Type', 'Meaning'], fields),
    ...table('Methods', ['Method', 'What it does'], methods),
    ...table('Events', ['Event', 'When', '`detail`'], events),
    ...table('Slots', ['Slot', 'What it does'], named(declaration.slots)),
    ...table('Parts', ['Part', 'What it is'], named(declaration.cssParts)),
    ...table('CSS properties', ['Property', 'What it sets'], named(declaration.cssProperties)),
  ];
}

/** The reference in Markdown: what every game shares, then what each adds. */
export function referencePage({ modules }: Manifest, details: Details): string {
  const declarations = modules.flatMap((module) => module.declarations);
  const base = declarations.find(({ name }) => name === 'GameElement');
  if (!base?.members) throw new Error('GameElement is missing.');
  const shared = base.members;
  const games = declarations
    .filter(({ tagName }) => tagName)
    .flatMap((game) => [`## \`<${game.tagName}>\``, game.description, ...tables(game, shared, details)]);
  return `${[INTRODUCTION, '## Every game', ...tables(base, [], details), ...games].join('\n\n')}\n`;
}
