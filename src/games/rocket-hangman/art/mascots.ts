import { svg, type SVGTemplateResult } from 'lit';

// Each mascot stands on the origin, about 100 wide and up to 170 tall.

function face(x: number, y: number): SVGTemplateResult {
  return svg`<g transform="translate(${x} ${y})" fill="none" stroke-linecap="round">
    <path d="M-13 6h1m24 0h1" stroke="#ff8f9c" stroke-width="6" />
    <path d="M-7-1v2M7-1v2" stroke="#1b1650" stroke-width="5" />
    <path d="M-4 7q4 4 8 0" stroke="#1b1650" stroke-width="2.2" />
  </g>`;
}

export const dinosaur = svg`
  <path d="m0-140 13 5-9 9 12 8-11 7 12 9-11 6 13 10-10 6 17 5-5 10 16 1-2 12 14 5-9 10L0-50z" fill="#ffb347" />
  <path d="M0-22h13V0H0zm32 0h12V0H32z" fill="#2a9c8b" />
  <path d="M-19-132H4C4-92 6-68 28-60c20 7 26 20 42 2-2 26-16 36-30 40V-3q0 4-4 4H24q-4 0-4-4v-11H-2v11q0 4-4 4h-12q-4 0-4-4c-8-40 4-70 3-129" fill="#4fd6b4" />
  <path d="M-19-116c0 40-8 62-5 88 16-2 14-46 12-88z" fill="#d4f9d9" />
  <path d="M16-46h0m15 4h0m-9 10h0M-2-88h0" stroke="#2fb39b" stroke-width="8" stroke-linecap="round" />
  <g class="nod"><ellipse cx="-14" cy="-138" rx="27" ry="20" fill="#4fd6b4" />${face(-18, -139)}</g>`;

export const volcano = svg`
  <g class="plume" fill="#f3dcea"><circle cx="-12" cy="-140" r="15" /><circle cx="8" cy="-150" r="19" /><circle cx="26" cy="-138" r="13" /><circle cx="6" cy="-134" r="14" /></g>
  <g class="spurt"><path d="M-8-88q-4-18-18-22 16-4 22 6 0-14 5-20 6 8 5 20 8-10 22-6-14 6-18 22z" fill="#ffc94d" />
    <path d="M-36-116h0m74 2h0m-54-12h0" stroke="#ff7a3d" stroke-width="7" stroke-linecap="round" /></g>
  <path d="M-62 2Q-30-36-20-90h40Q30-36 62 2z" fill="#b9788a" />
  <path d="M12-90h8Q30-36 62 2H36Q18-40 12-90" fill="#925a78" />
  <path d="M-21-92q21-7 42 0l7 28q-3 9-9-3-1 18-9 12-3-14-8-13-6 10-11 0-5-4-8 8-8 10-11-3z" fill="#ff6b3d" />
  <path d="M-13-87q13-3 26 0" fill="none" stroke="#ffe973" stroke-width="4" stroke-linecap="round" />
  ${face(-3, -36)}`;

export const giraffe = svg`<g stroke-linecap="round" fill="none">
  <path d="M0-44V-4m38-40V-4" stroke="#e5a22b" stroke-width="8" />
  <path d="M-11-48V-4m39-44V-4M44-62q10 8 8 24" stroke="#ffc94d" stroke-width="8" />
  <path d="M-11-2h0M0-2h0m28 0h0m10 0h0m14-34v3" stroke="#8a4b2a" stroke-width="9" />
  <path d="M2-132 9-78" stroke="#b5622f" stroke-width="7" />
  <path d="M-16-134H2l6 58c44-2 46 36 22 38H-4q-16 0-14-24z" fill="#ffc94d" />
  <path d="M-7-112v3m2 15v3m-3 17v4m16 12h3m15-8h3m5 13h1m-38 3h1" stroke="#c9772f" stroke-width="9" />
  <g class="nod">
    <path d="m-17-152-2-12m16 12 2-12" stroke="#b5622f" stroke-width="5" />
    <path d="m-28-148-10-5m46 5 10-5" stroke="#e5a22b" stroke-width="9" />
    <ellipse cx="-10" cy="-138" rx="21" ry="19" fill="#ffc94d" />
    <ellipse cx="-10" cy="-128" rx="16" ry="10" fill="#ffe9b8" />${face(-10, -139)}
  </g>
</g>`;

export const pencil = svg`<g stroke-linecap="round" fill="none">
  <path d="M-9-22V-2h-7M9-22V-2h7M20-70q14 6 14 20" stroke="#1b1650" stroke-width="5" />
  <g class="nod">
    <path d="M-20-70q-14-4-16-22" stroke="#1b1650" stroke-width="5" />
    <path d="M-21-116 0-160l21 44z" fill="#ffe3bd" /><path d="m-8-144 8-17 8 17q-8 4-16 0" fill="#3b3470" />
    <rect x="-21" y="-46" width="42" height="28" rx="9" fill="#ff8fb1" />
    <path d="M-21-116q7 8 14 0 7 8 14 0 7 8 14 0v74h-42z" fill="#ffc94d" />
    <path d="M12-112q5 1 9-4v74h-9z" fill="#f0a92e" /><path d="M-20-41h40" stroke="#dad4f8" stroke-width="8" />
    ${face(-2, -88)}
  </g>
</g>`;

export const owl = svg`
  <rect x="-42" y="-19" width="84" height="20" rx="5" fill="#ff5d73" /><rect x="-32" y="-14" width="74" height="10" rx="3" fill="#fff3d6" />
  <rect x="-36" y="-37" width="72" height="18" rx="5" fill="#3fe0c5" /><rect x="-36" y="-33" width="62" height="10" rx="3" fill="#fff3d6" />
  <g class="nod" stroke-linecap="round">
    <ellipse cy="-72" rx="37" ry="26" fill="#96593a" /><rect x="-30" y="-128" width="60" height="90" rx="30" fill="#c98a55" />
    <ellipse cy="-62" rx="20" ry="22" fill="#ffe3bd" />
    <path d="M-11-68q4 5 8 0m6 0q4 5 8 0m-15 11q4 5 8 0" fill="none" stroke="#c98a55" stroke-width="2.5" />
    <path d="M-13-102h0m26 0h0" stroke="#fff" stroke-width="26" /><path d="M-13-101h0m24 0h0" stroke="#1b1650" stroke-width="12" />
    <path d="M-15-103h0m24 0h0" stroke="#fff" stroke-width="4" /><path d="M-6-93H6L0-82z" fill="#ffb347" />
    <path d="M-14-38h7m14 0h7" stroke="#ffb347" stroke-width="6" />
    <path d="M-19-133h38v12q-19-6-38 0z" fill="#5b3fd0" /><path d="m0-148 38 12-38 11-38-11z" fill="#8168f0" />
    <path d="m0-137 31 3v16" fill="none" stroke="#ffe973" stroke-width="3" />
  </g>`;

export const rover = svg`<g stroke-linecap="round" fill="none">
  <path d="M-4-40v-30m26 28 8-30" stroke="#8f86dc" stroke-width="5" /><circle cx="31" cy="-75" r="5" fill="#ff5d73" />
  <rect x="-34" y="-46" width="68" height="26" rx="9" fill="#fff" /><path d="M-20-36h16" stroke="#3fe0c5" stroke-width="6" />
  <path d="M-26-10h0M0-10h0m26 0h0" stroke="#332d7a" stroke-width="23" /><path d="M-26-10h0M0-10h0m26 0h0" stroke="#ffc94d" stroke-width="8" />
  <g class="nod"><rect x="-28" y="-96" width="46" height="34" rx="12" fill="#fff" />${face(-5, -82)}</g>
</g>`;
