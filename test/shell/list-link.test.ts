import { expect } from '@open-wc/testing';
import { linkFor, listIn } from '../../src/shell/lists/link.js';

const entry = (word, clue = '', pinyin = '') => ({ word, clue, pinyin });
const LIST = {
  name: 'Week 3 & “more” 🚀',
  entries: [entry("o'clock"), entry('猫', 'cat', 'māo'), entry('<b>café</b>', 'a "place", #1 | 100%')],
};

const queryOf = (link) => new URLSearchParams(new URL(link).hash.split('?')[1]);
const open = (query) => listIn(new URLSearchParams(query)).catch((error) => error.message);

/** Follows the format in docs/lists.md, without the app's writer. */
async function openJson(json) {
  const stream = new Blob([json]).stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return open({ v: '1', d: bytes.toBase64({ alphabet: 'base64url', omitPadding: true }) });
}

describe('a link to a list', () => {
  it('holds the whole list in its fragment', async () => {
    const link = await linkFor(LIST);
    expect(new URL(link).search).to.equal('');
    expect(new URL(link).hash).to.match(/^#\/shared-list\?v=1&d=[\w-]+$/);
    expect(await open(queryOf(link))).to.deep.equal(LIST);
  });

  it('follows the documented format', async () => {
    expect(await openJson('["Pets",[["猫","cat","māo"]]]')).to.deep.equal({
      name: 'Pets',
      entries: [entry('猫', 'cat', 'māo')],
    });
  });

  it('carries 10,000 entries', async () => {
    const entries = Array.from({ length: 10_000 }, (_, index) => entry(`word${index}`, `clue ${index}`));
    expect((await open(queryOf(await linkFor({ name: 'Long', entries })))).entries).to.deep.equal(entries);
  });

  it('is called damaged wherever it is cut short', async () => {
    const d = queryOf(await linkFor(LIST)).get('d');
    for (let length = 0; length < d.length; length++)
      expect(await open({ v: '1', d: d.slice(0, length) })).to.contain('damaged');
  });

  it('never gives other words when a character changes', async () => {
    const d = queryOf(await linkFor(LIST)).get('d');
    for (let place = 0; place < d.length; place++) {
      const result = await open({
        v: '1',
        d: d.slice(0, place) + (d[place] === 'A' ? 'B' : 'A') + d.slice(place + 1),
      });
      // Gzip's header and padding hold bits that mean nothing.
      if (typeof result === 'string') expect(result).to.contain('damaged');
      else expect(result).to.deep.equal(LIST);
    }
  });

  it('is called damaged when it holds anything but a list within the limits', async () => {
    const row = ['cat', '', ''];
    const rowsOfWrongShape = [
      [],
      [['cat']],
      [['cat', 1, '']],
      [[' ', '', '']],
      [['a'.repeat(41), '', '']],
      Array(10_001).fill(row),
    ];
    for (const value of [
      null,
      {},
      ['', [row]],
      ['n'.repeat(61), [row]],
      ...rowsOfWrongShape.map((rows) => ['Pets', rows]),
    ])
      expect(await openJson(JSON.stringify(value))).to.contain('damaged');
    expect(await openJson('not JSON')).to.contain('damaged');
  });

  it('tells a newer version from a missing one', async () => {
    expect(await open('v=2&d=anything')).to.contain('newer version');
    expect(await open('d=anything')).to.contain('damaged');
  });

  it('is neither made nor opened past 4 MB unpacked', async () => {
    const clue = 'a'.repeat(4 * 2 ** 20);
    expect(await openJson(JSON.stringify(['Big', [['cat', clue, '']]]))).to.contain('too big');
    expect(
      await linkFor({ name: 'Big', entries: [entry('cat', clue)] }).catch((error) => error.message),
    ).to.contain('too big');
  });
});
