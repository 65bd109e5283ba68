import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** A denser code is hard to scan from a phone's screen. */
const LONGEST_LINK = 1200;
const QUIET_MODULES = 4;

export function qrCode(link: string): TemplateResult {
  if (link.length > LONGEST_LINK)
    return html`<p class="note">
      This list is too long for a QR code. Some messaging apps cut long links short; if so, send it by email.
    </p>`;
  const { size, data } = encode(link, { ecc: 'L', border: QUIET_MODULES });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label="QR code of the link">
      <path d=${squares.join('')} />
    </svg>
    <p>Point another phone’s camera at the code, or send the link.</p>`;
}
