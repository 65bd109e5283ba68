import type { ReactiveController } from 'lit';
import type { Host } from './connection.js';

const DIRECTIONS = new Map<string, [number, number]>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);
/** Straying from the line of travel counts this many times as far as going along it. */
const SIDEWAYS_COST = 3;

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Keeps the focus somewhere sensible while it is in the game, and never takes it from the page. */
export class FocusController implements ReactiveController {
  #hadFocus = false;
  #lastLanding: HTMLElement | undefined;

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  get #active(): Element | null {
    return this.host.shadowRoot?.activeElement ?? null;
  }

  /** The main control of the topmost layer. */
  get #landing(): HTMLElement | undefined {
    return [
      ...this.host.renderRoot.querySelectorAll<HTMLElement>('[data-landing]:not([inert], [inert] *)'),
    ].at(-1);
  }

  hostUpdate(): void {
    this.#hadFocus = this.#active !== null;
  }

  hostUpdated(): void {
    const landing = this.#landing;
    const lost = this.#active?.matches(':disabled, [inert], [inert] *') ?? true;
    if (this.#hadFocus && (lost || landing !== this.#lastLanding)) this.land();
    this.#lastLanding = landing;
  }

  land(): void {
    this.#landing?.focus({ preventScroll: true });
  }

  /** Calls back when the keyboard goes to something else: the page, another window, the address bar. */
  whenLost(callback: () => void): void {
    const check = (): void => {
      if (!this.#active || !document.hasFocus()) callback();
    };
    // A render that removes the focused button also moves the focus on, so wait for it.
    this.host.addEventListener('focusout', ({ relatedTarget }) => {
      if (relatedTarget) callback();
      else void this.host.updateComplete.then(check);
    });
  }

  /** For an arrow key, the step to the nearest choice in that direction. */
  walk(key: string): (() => void) | undefined {
    const direction = DIRECTIONS.get(key);
    return direction && ((): void => this.#nearest(direction)?.focus({ preventScroll: true }));
  }

  #nearest([alongX, alongY]: [number, number]): HTMLElement | undefined {
    const choices = [...this.host.renderRoot.querySelectorAll<HTMLElement>('[part~="choice"]:enabled')];
    const from = choices.find((choice) => choice === this.#active);
    const open = choices.filter((choice) => choice.getAttribute('aria-disabled') !== 'true');
    if (!from) return open[0];
    const [fromX, fromY] = centreOf(from);
    // Swaying balloons are never quite in line, so a neighbour must be clearly further on.
    const clearly = Math.min(from.offsetWidth, from.offsetHeight) / 3;
    return open
      .map((choice) => {
        const [x, y] = centreOf(choice);
        const along = (x - fromX) * alongX + (y - fromY) * alongY;
        const sideways = Math.abs((x - fromX) * alongY + (y - fromY) * alongX);
        return { choice, along, cost: along + sideways * SIDEWAYS_COST };
      })
      .filter(({ along }) => along > clearly)
      .sort((first, second) => first.cost - second.cost)[0]?.choice;
  }
}
