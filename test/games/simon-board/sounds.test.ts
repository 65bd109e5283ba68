import { expect } from '@open-wc/testing';
import { playNotes } from '../../../src/frame/sound/synth.js';
import { colours } from '../../../src/games/simon-board/rules/colours.js';
import { sounds } from '../../../src/games/simon-board/sounds.js';

/** The loudness in decibels of a pad's tone, through a speaker that falls away steeply below `lowest` hertz. */
async function loudness(colour, lowest) {
  const context = new OfflineAudioContext(1, 8820, 22050);
  const [input, output] = [0, 1].map(
    () => new BiquadFilterNode(context, { type: 'highpass', frequency: lowest, Q: -3 }),
  );
  input.connect(output).connect(context.destination);
  playNotes(input, sounds[colour](400), 0);
  const samples = (await context.startRendering()).getChannelData(0);
  return 10 * Math.log10(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
}

describe('Simon: sounds', () => {
  it("builds each tone on the toy's own pitch", () => {
    const lowest = colours.map((colour) => Math.min(...sounds[colour](400).map(({ pitch }) => pitch)));
    expect(lowest).to.eql([415, 310, 252, 209]);
  });

  it('carries blue on a phone speaker about as well as the other pads', async () => {
    const onPhone = await Promise.all(colours.map((colour) => loudness(colour, 500)));
    expect(Math.max(...onPhone) - Math.min(...onPhone)).to.be.below(3);
    expect((await loudness('blue', 20)) - (await loudness('blue', 500))).to.be.below(5);
  });
});
