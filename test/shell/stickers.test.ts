import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { emptySummary } from '../../src/core/summary.js';
import { ready } from '../../src/shell/courses.js';
import { celebrateNewStickers } from '../../src/shell/stickers/celebrate.js';
import { stickersFor } from '../../src/shell/stickers/collection.js';
import { deviceStore } from '../../src/storage/device-store.js';
import { keepSticker, readAchievements } from '../../src/storage/stickers.js';

const NOTHING = { summaries: [], memories: [], kept: [] };
const sticker = (id, achievements) =>
  stickersFor({ ...NOTHING, ...achievements }).find((each) => each.id === id);
const met = (game, items, streak = 2) => ({
  memories: [{ game, items: items.map((item) => ({ item, streak })) }],
});

describe('stickers', () => {
  before(() => ready);
  afterEach(() => sinon.restore());

  it('are distinct, and none is free', () => {
    const stickers = stickersFor(NOTHING);
    expect(new Set(stickers.map(({ id }) => id)).size).to.equal(stickers.length);
    expect(stickers.filter(({ count }) => count !== 0)).to.be.empty;
  });

  it('count a times fact once, either way round, and only when known', () => {
    expect(sticker('table-7', met('balloon-game', ['7×8', '8×7', '3×7', '7+1', '6×6'])).count).to.equal(2);
    const table = Array.from({ length: 12 }, (_, index) => `${index + 1}×7`);
    expect(sticker('one-table', met('balloon-game', table)).earned).to.be.true;
    expect(sticker('one-table', met('balloon-game', table, 1)).count).to.equal(0);
  });

  it('count characters from Pictomatch alone', () => {
    expect(sticker('characters-10', met('pictogram-deck', [...'日月山'])).count).to.equal(3);
    expect(sticker('characters-10', met('type-invaders', [...'abc'])).count).to.equal(0);
  });

  it('count a key once, on whichever keyboard', () => {
    expect(sticker('keys-8', met('type-invaders', ['q', 'tap:q', 'tap:w'])).count).to.equal(2);
  });

  it('stay when what earned them is forgotten', () => {
    expect(sticker('table-7', { kept: [{ id: 'table-7' }] }).earned).to.be.true;
  });

  it('are stored and announced once, for a few seconds', async () => {
    const clock = sinon.useFakeTimers({
      toFake: ['setTimeout', 'clearTimeout'],
    });
    const summary = { ...emptySummary('ada', 'simon-board'), lost: 1 };
    deviceStore.write({ topic: 'seed', apply: (records) => records.put('summaries', summary) });

    await celebrateNewStickers('ada');
    const toast = document.querySelector('sticker-toast');
    await toast.updateComplete;
    clock.tick(200);
    await toast.updateComplete;
    expect(toast.shadowRoot.querySelector('[role=status]').textContent).to.equal('New sticker! Off we go');
    const { kept } = await deviceStore.read((records) => readAchievements(records, 'ada'));
    expect(kept.map(({ id }) => id)).to.eql(['first-round']);

    clock.tick(5000);
    await celebrateNewStickers('ada');
    expect(document.querySelector('sticker-toast') === null).to.be.true;
  });

  it('are not announced again because the database is slow', async () => {
    const summary = { ...emptySummary('bo', 'simon-board'), lost: 1 };
    await deviceStore.writeNow((records) => records.put('summaries', summary));
    await deviceStore.readPatiently((records) => records.list('summaries', ['bo']));
    await deviceStore.writeNow(keepSticker({ player: 'bo', id: 'first-round', earnedAt: 1 }).apply);
    const clock = sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });

    const celebrating = celebrateNewStickers('bo');
    await ready;
    clock.tick(1000);
    await celebrating;
    expect(document.querySelector('sticker-toast') === null).to.be.true;
  });
});
