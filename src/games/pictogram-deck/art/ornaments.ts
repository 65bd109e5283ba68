import { html, svg } from 'lit';

export const lantern = html`<svg class="lantern" viewBox="0 0 60 92" aria-hidden="true">
  <path d="M30 0v74" stroke="#a8641a" stroke-width="2" />
  <rect x="19" y="9" width="22" height="54" rx="4" fill="#f2b93b" />
  <ellipse cx="30" cy="36" rx="29" ry="22" fill="#c22a22" />
  <ellipse cx="30" cy="36" rx="20" ry="22" fill="#e8462f" />
  <ellipse cx="30" cy="36" rx="9" ry="22" fill="#ff8a4c" />
  <path d="M20 15h20M20 57h20" stroke="#d9951f" stroke-width="3" stroke-linecap="round" />
  <path
    d="M8 31q2-7 8-10"
    fill="none"
    stroke="#ffd2ad"
    stroke-width="3"
    stroke-linecap="round"
    opacity=".8"
  />
  <path d="M27 73h6l3 17q-6 3-12 0z" fill="#d8342a" />
  <circle cx="30" cy="71" r="4" fill="#f2b93b" />
</svg>`;

export const coin = html`<svg viewBox="-20 -20 40 40" aria-hidden="true">
  <path d="M0-19a19 19 0 1 0 .1 0zM-5-5H5V5H-5z" fill="#e09a1c" fill-rule="evenodd" />
  <path d="M0-15.5a15.5 15.5 0 1 0 .1 0zM-7-7H7V7H-7z" fill="#ffd556" fill-rule="evenodd" />
  <path d="M-12-4q2-6 8-8" fill="none" stroke="#fff6cf" stroke-width="2.4" stroke-linecap="round" />
</svg>`;

const petals = [0, 45, 90, 135, 180, 225, 270, 315].map(
  (angle) => svg`<path transform="rotate(${angle})" d="M0-33q13 9 5 19H-5q-8-10 5-19z" />`,
);

/** The lotus and coin in the middle of a card's back. */
export const medallion = html`<svg viewBox="-40 -40 80 80" aria-hidden="true">
  <circle r="38" fill="#a51d1a" stroke="#f2b93b" stroke-width="2.4" />
  <g fill="#f2b93b">${petals}</g>
  <circle r="17" fill="#ffdc73" stroke="#a51d1a" stroke-width="2.5" />
  <rect x="-5.5" y="-5.5" width="11" height="11" rx="1.5" fill="#a51d1a" />
</svg>`;

export const cloud = html`<svg viewBox="0 0 120 50">
  <path d="M18 46a14 14 0 0 1 0-28 21 21 0 0 1 40-3 16 16 0 0 1 26 14q16 10 34 8-14 9-40 9z" fill="#fffaf0" />
  <path
    d="M50 26a12 12 0 1 0-13 10q8 0 6-8t-9-2m38 2a7 7 0 1 0-5 10h20"
    fill="none"
    stroke="#f3cf9a"
    stroke-width="2.4"
    stroke-linecap="round"
  />
</svg>`;
