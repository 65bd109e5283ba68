import { unsafeCSS } from 'lit';

/**
 * A font size for what must fit unscrolled. It follows the reader's text size for as long as
 * there is room; words to read, which can scroll, follow it all the way.
 */
export const snugSize = unsafeCSS('min(1em, max(16px, min(3.5cqh, 5cqw)))');

/**
 * A container query: the reader's text is far larger than a phone has room for. Pictures then give
 * way, and a board's text takes `font-size: medium`, which is the reader's size whatever it inherits.
 */
export const largeText = unsafeCSS('game ((width < 16em) or (height < 14em))');
