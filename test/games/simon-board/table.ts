import { colours } from '../../../src/games/simon-board/rules/colours.js';
import { Table } from '../../support/contract.js';

export class SimonTable extends Table {
  pressWrong() {
    this.play(colours.find((colour) => colour !== this.state.sequence[this.state.position]));
  }

  repeat(shown) {
    for (const colour of shown) this.play(colour);
  }

  /** Runs until the player's turn, and returns the lights that the toy showed. */
  watch() {
    const lights = [];
    while (this.state.stage !== 'answering') {
      const before = this.state.light;
      const { light } = this.wait(this.rules.wakeAt(this.state) - this.round.now).state;
      if (light && !before) lights.push({ colour: light.colour, on: this.round.now });
      if (before && !light && lights.length > 0) lights.at(-1).off = this.round.now;
    }
    return lights;
  }

  complete(rounds) {
    for (let round = 0; round < rounds; round++) this.repeat(this.watch().map(({ colour }) => colour));
    return this;
  }
}
