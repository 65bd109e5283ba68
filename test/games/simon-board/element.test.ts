import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import '../../../src/games/simon-board/define.js';
import { Driver } from '../../support/driver.js';

const colourOf = (pad) => pad.getAttribute('aria-label').split(' ')[0];
const markup = (level = 'easy') => `<simon-board no-save seed="simon" level="${level}"></simon-board>`;

class SimonDriver extends Driver {
  get lit() {
    return this.all('[part="choice lit"]').map(colourOf);
  }

  pad(colour) {
    return this.choices.find((pad) => colourOf(pad) === colour);
  }

  /** Waits for the next turn, and returns the flashes seen on the way. */
  async watch() {
    const seen = [];
    while (this.prompt !== 'Watch') await this.wait(50);
    while (this.prompt === 'Watch') {
      const wasDark = this.lit.length === 0;
      await this.wait(25);
      if (wasDark) seen.push(...this.lit);
    }
    return seen;
  }

  async completeRound() {
    const seen = await this.watch();
    await this.type(seen.map(([initial]) => initial).join(''));
    return seen;
  }
}

describe('<simon-board>', () => {
  it('starts only when asked', async () => {
    const simon = await SimonDriver.mount(markup());
    await simon.wait(10_000);
    expect(simon.phase).to.equal('setup');
    expect(simon.lit).to.eql([]);
  });

  it('names each pad by colour and shape, and prints its key', async () => {
    const simon = await SimonDriver.play(markup());
    expect(simon.choices.map((pad) => `${pad.getAttribute('aria-label')} ${pad.textContent.trim()}`)).to.eql([
      'green triangle G',
      'red heart R',
      'yellow star Y',
      'blue circle B',
    ]);
  });

  it('can be played by sight and keys to a medal, with repeats seen as two flashes', async () => {
    const simon = await SimonDriver.play(markup('hard'));
    let seen;
    for (let round = 0; round < 8; round++) seen = await simon.completeRound();
    expect(seen).to.have.length(8);
    expect(seen.some((colour, step) => colour === seen[step + 1])).to.equal(true);
    expect(simon.text('.hub')).to.equal('8');
    expect(simon.announced).to.contain('bronze medal');
    expect(simon.eventsNamed('game-answer').filter(({ correct }) => correct)).to.have.length(36);
  });

  it('lights a pad as the pointer lands, and counts it once', async () => {
    const simon = await SimonDriver.play(markup());
    await simon.completeRound();
    const [first] = await simon.watch();
    const { x, y, width, height } = simon.pad(first).getBoundingClientRect();
    await sendMouse({ type: 'move', position: [Math.round(x + width / 2), Math.round(y + height / 2)] });
    await sendMouse({ type: 'down' });
    expect(simon.lit).to.eql([first]);
    await sendMouse({ type: 'up' });
    expect(simon.eventsNamed('game-answer').map(({ item }) => item)).to.eql([first, first]);
  });

  it('ignores pads during playback', async () => {
    const simon = await SimonDriver.play(markup());
    await simon.type('grybqwas');
    await simon.click(simon.pad('red'));
    expect(simon.lit).to.eql([]);
    expect(simon.eventsNamed('game-answer')).to.eql([]);
  });

  it('plays the sequence again after a pause', async () => {
    const simon = await SimonDriver.play(markup());
    await simon.completeRound();
    const seen = await simon.watch();
    simon.element.pause();
    simon.element.resume();
    await simon.wait(0);
    expect(await simon.watch()).to.eql(seen);
  });

  it('shows which pad was pressed and which was right', async () => {
    const simon = await SimonDriver.play(markup());
    await simon.completeRound();
    const [right] = await simon.watch();
    const wrong = right === 'red' ? 'blue' : 'red';
    await simon.click(simon.pad(wrong));
    expect(simon.lit).to.eql([right]);
    expect(simon.all(`.${wrong} > .mark.wrong, .${right} > .mark.right`)).to.have.length(2);
    await simon.wait(3000);
    expect(simon.text('.recap')).to.equal(`You pressed ${wrong} It was ${right}`);
    expect(simon.eventsNamed('game-end')[0]).to.include({ outcome: 'lost', score: 1, scoreUnit: 'rounds' });
  });

  it('says so when time runs out', async () => {
    const simon = await SimonDriver.play(markup('hard'));
    const [right] = await simon.watch();
    await simon.wait(3000);
    expect(simon.announced).to.equal(`Time ran out. It was ${right}.`);
  });

  it('replays the last and the longest sequence on a small toy', async () => {
    const simon = await SimonDriver.play(markup('hard'));
    await simon.completeRound();
    const longest = await simon.completeRound();
    const last = await simon.watch();
    await simon.wait(6000);
    await simon.wait(1000);
    const replay = async (name) => {
      simon.all(`[aria-label="Play the ${name} tune"]`)[0].click();
      const seen = [];
      for (;;) {
        const [lamp] = simon.all('.lamp').filter((each) => each.getAnimations().length > 0);
        if (!lamp) return seen;
        seen.push(lamp.classList[2]);
        const [flash] = lamp.getAnimations();
        await new Promise((resolve) => {
          flash.addEventListener('finish', resolve);
          flash.finish();
        });
      }
    };
    expect(await replay('last')).to.eql(last);
    expect(await replay('longest')).to.eql(longest);
  });

  it('waits for each party player to be ready', async () => {
    const simon = await SimonDriver.play('<simon-board no-save seed="simon" mode="party"></simon-board>');
    expect(simon.text('.card p')).to.equal('Pass to Player 1');
    await simon.click(simon.all('.card button')[0]);
    await simon.completeRound();
    expect(simon.prompt).to.equal('Add one!');
    await simon.type('g');
    await simon.wait(1000);
    expect(simon.text('.card p')).to.equal('Pass to Player 2');
  });

  it('asks for sound before eyes-up, then teaches', async () => {
    const simon = await SimonDriver.play('<simon-board no-save mode="eyes-up" sound="off"></simon-board>');
    expect(simon.text('.card p')).to.equal('This game needs sound');
    await simon.click(simon.all('.card button')[0]);
    expect(simon.prompt).to.equal('Tap the bird');
  });
});
