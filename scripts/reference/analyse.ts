import { readdirSync } from 'node:fs';
import type { Plugin } from '@custom-elements-manifest/analyzer';
import type TypeScript from 'typescript';
import { attributeOf } from '../../src/frame/configuration.js';
import { create, ts } from './library.js';
import type { Declaration, Details, Item, Manifest, Module } from './manifest.js';

const BASE = 'src/frame/game-element.ts';
const EVENTS = 'src/frame/events.ts';
const ELEMENTS = readdirSync('src/games').map((tag) => `src/games/${tag}/element.ts`);

const program = ts.createProgram([BASE, EVENTS, ...ELEMENTS], {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
});
const checker = program.getTypeChecker();

function sourceOf(path: string): TypeScript.SourceFile {
  const source = program.getSourceFile(path);
  if (!source) throw new Error(`${path} is missing.`);
  return source;
}

/** Spells aliases out, so that an editor can offer the values. */
function spelt(type: TypeScript.Type): { text: string } {
  const flags = ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.NoTruncation;
  return { text: checker.typeToString(type, undefined, flags).replaceAll('"', "'") };
}

/** An `@option()` field is an attribute too, unless its comment says `@propertyOnly`. */
function describeOption(field: TypeScript.PropertyDeclaration, owner: Declaration): void {
  const decorator = ts.getDecorators(field)?.[0]?.getText();
  const member = owner.members?.find(({ name }) => name === field.name.getText());
  if (!member || !decorator?.startsWith('@option(')) return;
  member.type = spelt(checker.getTypeAtLocation(field));
  if (ts.getJSDocTags(field).some(({ tagName }) => tagName.text === 'propertyOnly')) return;
  member.attribute = attributeOf(member.name);
  const { attribute: name, name: fieldName, type, description } = member;
  (owner.attributes ??= []).push({ name, fieldName, type, description });
}

const options: Plugin = {
  name: 'options',
  analyzePhase({ node: found, moduleDoc }): void {
    const node = found as unknown as TypeScript.Node;
    if (!ts.isPropertyDeclaration(node)) return;
    const owner = (moduleDoc as Module).declarations.find(({ name }) => name === node.parent.name?.text);
    if (owner) describeOption(node, owner);
  },
};

/** Keeps the documented, public members, and hands down what the analyser does not: slots, parts and CSS properties. */
const publicFace: Plugin = {
  name: 'public-face',
  packageLinkPhase({ customElementsManifest }): void {
    const declarations = (customElementsManifest as Manifest).modules.flatMap(
      (module) => module.declarations,
    );
    const base = declarations.find(({ name }) => name === 'GameElement');
    const inheritedFrom = { name: 'GameElement', module: BASE };
    for (const declaration of declarations) {
      declaration.members &&= declaration.members.filter(
        ({ privacy, description }) => !privacy && description,
      );
      if (!declaration.tagName) continue;
      // The analyser gives a redeclared field, such as `mode`, the looser type that the base class has.
      for (const member of declaration.members ?? [])
        member.type =
          declaration.attributes?.find(({ fieldName }) => fieldName === member.name)?.type ?? member.type;
      for (const kind of ['slots', 'cssParts', 'cssProperties'] as const) {
        const own = declaration[kind]?.filter((item) => !item.inheritedFrom) ?? [];
        declaration[kind] = [...own, ...(base?.[kind] ?? []).map((item) => ({ ...item, inheritedFrom }))];
      }
    }
  },
};

function fieldsOf(detail: TypeScript.InterfaceDeclaration): Item[] {
  return checker
    .getTypeAtLocation(detail)
    .getProperties()
    .map((field) => ({ name: field.name, type: spelt(checker.getTypeOfSymbol(field)) }));
}

/** Reads the elements' public API from their source. */
export function analyse(): { manifest: Manifest; details: Details } {
  const modules = [BASE, ...ELEMENTS].map(sourceOf);
  const interfaces = sourceOf(EVENTS).statements.filter(ts.isInterfaceDeclaration);
  return {
    manifest: create({ modules, plugins: [options, publicFace] }),
    details: new Map(interfaces.map((detail) => [detail.name.text, fieldsOf(detail)])),
  };
}
