import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { createOutput, playNotes } from '../../src/frame/sound/synth.js';
import { Driver } from '../support/driver.js';
import '../support/quiz.js';

async function render(notes) {
  const context = new OfflineAudioContext(1, 44_100, 44_100);
  playNotes(createOutput(context), notes, 0.1);
  return (await context.startRendering()).getChannelData(0);
}
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

describe('sound', () => {
  it('is muted at first, with no audio context, and is then remembered', async () => {
    const contexts = sinon.spy(window, 'AudioContext');
    const game = await Driver.play('<quiz-game></quiz-game>');
    await game.press('a');
    expect([game.element.sound, contexts.callCount]).to.deep.equal(['off', 0]);
    await game.click(game.button('Sound'));
    expect(contexts.callCount).to.equal(1);
    expect((await Driver.mount('<quiz-game></quiz-game>')).element.sound).to.equal('on');
    expect((await Driver.mount('<quiz-game sound="off"></quiz-game>')).element.sound).to.equal('off');
    await game.click(game.button('Sound'));
    game.element.reset();
  });

  it('plays each cue, is suspended by a pause and closed with the element', async () => {
    const game = await Driver.play('<quiz-game no-save sound="on"></quiz-game>');
    const notes = sinon.spy(OscillatorNode.prototype, 'start');
    const [suspend, close] = ['suspend', 'close'].map((name) => sinon.spy(AudioContext.prototype, name));
    await game.type('aa');
    expect(notes.callCount).to.equal(2);
    await game.press('Escape');
    expect([suspend.called, close.called]).to.deep.equal([true, false]);
    game.element.remove();
    expect(close.called).to.be.true;
  });

  it('starts and ends without a click', async () => {
    const samples = await render([{ pitch: 209, length: 0.3, held: true }]);
    const steps = samples.map((sample, index) => sample - (samples[index - 1] ?? 0));
    expect(peak(samples)).to.be.above(0.1);
    expect(peak(steps)).to.be.below(peak(samples) / 8);
  });

  it('does not clip when six notes overlap', async () => {
    const chord = [262, 330, 392, 523, 659, 784].map((pitch) => ({ pitch, length: 0.5 }));
    expect(peak(await render(chord))).to.be.within(0.3, 1);
  });
});
