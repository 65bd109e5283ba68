import * as analyser from '@custom-elements-manifest/analyzer';
import type TypeScript from 'typescript';
import type { Manifest } from './manifest.js';

/** The analyser reads only trees made by its own copy of TypeScript. Its declarations leave out both exports. */
export const { create, ts } = analyser as unknown as {
  create(this: void, input: { modules: TypeScript.SourceFile[]; plugins: analyser.Plugin[] }): Manifest;
  ts: typeof TypeScript;
};
