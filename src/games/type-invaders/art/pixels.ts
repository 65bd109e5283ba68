import { html, svg, type TemplateResult } from 'lit';

/**
 * Sprites are drawn as text, one character a pixel. `#` takes the colour of the text around it,
 * and `+` and `-` are its light and shade; a dot is empty.
 */
const INKS: readonly (readonly [pixels: RegExp, fill: string])[] = [
  [/[#+-]+/g, 'currentColor'],
  [/\++/g, '#ffffff80'],
  [/-+/g, '#2a0f6659'],
  [/w+/g, '#fff'],
  [/k+/g, '#150b3a'],
  [/y+/g, '#ffd84d'],
  [/p+/g, '#ff7ac8'],
  [/b+/g, '#55dcff'],
  [/g+/g, '#5df08a'],
];

function paint(rows: readonly string[]): TemplateResult[] {
  return INKS.flatMap(([pixels, fill]) => {
    const runs = rows.flatMap((row, y) =>
      [...row.matchAll(pixels)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`),
    );
    return runs.length > 0 ? [svg`<path fill=${fill} d=${runs.join('')} />`] : [];
  });
}

export function whole(drawing: string): string[] {
  return drawing.trim().split(/\s+/);
}

/** Completes a drawing of the left half. */
export function mirrored(drawing: string): string[] {
  return whole(drawing).map((row) => row + [...row].reverse().join(''));
}

/** Given two frames, the styles flick between them. */
export function sprite(...frames: [string[]] | [string[], string[]]): TemplateResult {
  const [rows] = frames;
  return html`<svg
    class="sprite"
    viewBox="0 0 ${rows[0]?.length} ${rows.length}"
    shape-rendering="crispEdges"
    aria-hidden="true"
  >
    ${frames.map((frame) => svg`<g>${paint(frame)}</g>`)}
  </svg>`;
}
