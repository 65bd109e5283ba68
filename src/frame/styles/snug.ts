import { css } from 'lit';

/**
 * For what must fit the screen without scrolling. It follows the reader's text size for as long as
 * there is room; words to read, which can scroll, follow it all the way.
 */
export const snugText = css`
  font-size: min(1em, max(16px, min(3.5cqh, 5cqw)));
`;
