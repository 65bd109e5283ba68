import { html } from 'lit';

/** A cup that is waiting to be won. */
export const trophy = html`<svg
  class="trophy"
  viewBox="0 0 120 100"
  stroke-linecap="round"
  aria-hidden="true"
>
  <ellipse cx="60" cy="95" rx="34" ry="4" fill="#0002" />
  <path
    d="M36 18H20c0 20 6 28 20 30m44-30h16c0 20-6 28-20 30"
    fill="none"
    stroke="#f0a91c"
    stroke-width="7"
  />
  <path d="M54 58h12l3 22H51z" fill="#e0930f" />
  <path d="M32 6h56v26a28 30 0 0 1-56 0z" fill="#ffc531" />
  <path d="M78 6h10v26a28 30 0 0 1-34 29c18-4 24-18 24-32z" fill="#f0a91c" />
  <path d="M31 7h58M40 18v10" stroke="#ffe592" stroke-width="6" />
  <rect x="36" y="78" width="48" height="17" rx="5" fill="currentColor" />
  <path d="M52 86.5h16" stroke="#ffe592" stroke-width="5" />
  <path d="M51 29v3m16-3v3M53 41q6 6 12 0" fill="none" stroke="#6b3f00" stroke-width="4" />
  <path d="m10 56 2 6 6 2-6 2-2 6-2-6-6-2 6-2zm99-4 2 5 5 2-5 2-2 5-2-5-5-2 5-2z" fill="#ffc531" />
</svg>`;
