import { expect } from '@open-wc/testing';
import Papa from 'papaparse';
import { choicesFrom } from '../../../src/shell/backup/offers.js';
import { previewOf } from '../../../src/shell/backup/preview.js';
import { loadLanguage } from '../../../src/frame/language.js';
import { classCsv } from '../../../src/shell/class/class-csv.js';
import { loadItemNames } from '../../../src/shell/courses.js';
import { hardestIn, percentOf, playersOf, registersOf } from '../../../src/shell/class/register.js';
import { readBackup, writeBackup } from '../../../src/storage/backup-file.js';
import { compare, mergeBackup } from '../../../src/storage/backup-merge.js';
import { keepHandIns, readHandIns, removeHandIns } from '../../../src/storage/hand-ins.js';
import { MemoryRecords } from '../../../src/storage/memory-records.js';
import { handIn, task } from '../../support/hand-ins.js';

async function deviceWith(...handIns) {
  const device = new MemoryRecords();
  await keepHandIns(handIns.map((one, receivedAt) => ({ ...one, receivedAt }))).apply(device);
  return device;
}
const registersOn = async (device, set = []) => registersOf(await readHandIns(device), set);
const scoresOn = async (device) =>
  (await registersOn(device)).flatMap(({ pupils }) =>
    pupils.map(({ name, totals }) => `${name} ${totals.right}`),
  );
const backupOf = async (device) => readBackup(await writeBackup(device));
const send = async (from, to, choose = () => []) => mergeBackup(await backupOf(from), to, choose, () => {});

before(loadItemNames);

describe('a class', () => {
  it('counts a child once, by the hand-in with more rounds and then the better score', async () => {
    const copies = [
      [task(5, 5, [], { wanted: 2 })],
      [task(7, 10, [], { done: 2, wanted: 2 })],
      [task(8, 10, [], { done: 2, wanted: 2 })],
    ];
    for (const order of [
      [0, 1, 2],
      [2, 1, 0],
      [1, 2, 0, 2],
    ])
      expect(await scoresOn(await deviceWith(...order.map((copy) => handIn('Mia', copies[copy]))))).to.eql([
        'Mia 8',
      ]);
  });

  it('takes the later of two that are as good', async () => {
    expect(
      await scoresOn(await deviceWith(handIn('Pumpkin'), handIn('Mia', undefined, { child: 'pumpkin' }))),
    ).to.eql(['Mia 9']);
  });

  it('numbers a second Sam', async () => {
    const device = await deviceWith(
      handIn('Sam'),
      handIn('Ava'),
      handIn('sam', [task(2, 10)], { child: 'a' }),
    );
    expect(await scoresOn(device)).to.eql(['Ava 9', 'Sam 9', 'sam (2) 2']);
  });

  it('keeps each homework apart, the latest first', async () => {
    const device = await deviceWith(
      handIn('Mia'),
      handIn('Mia', [task(3, 10)], { homework: 'b', day: '2026-01-16' }),
    );
    expect((await registersOn(device)).map(({ id, pupils }) => [id, pupils[0].totals.right])).to.eql([
      ['b', 3],
      ['week3', 9],
    ]);
  });

  it('ranks what was missed by how many children missed it, under names that people read', async () => {
    const words = (missed) => task(0, 3, missed, { game: 'rocket-hangman' });
    const keys = (missed) => task(0, 3, missed, { game: 'type-invaders' });
    const device = await deviceWith(
      handIn('Mia', [task(1, 3, ['7×8', 'time:half-past']), task(1, 3, ['7×8']), keys(['tap:q', 'q'])]),
      handIn('Omar', [task(1, 3, ['time:half-past']), words(['february', 'leeds']), keys(['q'])]),
      handIn('Ava', [keys(['tap:q']), task(0, 1, ['new'], { game: 'game-to-come' })]),
    );
    const set = {
      id: 'week3',
      title: 'Week 3',
      day: '2026-01-09',
      tasks: [{ game: 'rocket-hangman', name: 'Places', entries: [{ word: 'Leeds' }] }],
    };
    const hardest = hardestIn((await registersOn(device, [set]))[0]).map(
      ({ name, count }) => `${name} ${count}`,
    );
    expect(hardest).to.eql(['q 3', 'Half past 2', '7×8 1', 'new 1', 'February 1', 'Leeds 1']);
  });

  it('leaves a task that a child has not started out of every figure', async () => {
    const spelling = (done) => task(0, done, done ? ['moon'] : [], { game: 'rocket-hangman', done });
    const device = await deviceWith(
      handIn('Ava', [task(9, 10), spelling(0)]),
      handIn('Mia', [task(9, 10), spelling(1)]),
    );
    const [register] = await registersOn(device);
    expect(['balloon-game', 'rocket-hangman'].map((game) => playersOf(game, register))).to.eql([2, 1]);
    const [, ava, mia] = Papa.parse(await classCsv(register, 'en-GB').text()).data;
    expect([ava.slice(10, 12), mia.slice(10, 12)]).to.eql([
      ['', ''],
      ['0', '1'],
    ]);
  });

  it('goes to a spreadsheet in the language of the app, with the separator of its region', async () => {
    const [register] = await registersOn(await deviceWith(handIn('Íñigo', [task(1, 3)])));
    for (const [language, separator] of Object.entries({ 'es-ES': ';', 'es-MX': ',' })) {
      await loadLanguage(language);
      const { data } = Papa.parse(await classCsv(register, language).text(), {
        header: true,
        delimiter: separator,
      });
      expect(data[0]).to.include({ Nombre: 'Íñigo', Aciertos: '1', Preguntas: '3' });
    }
  });

  it('keeps 100% for a score with no mistake', () => {
    expect([999, 1000].map((right) => percentOf({ right, asked: 1000 }))).to.eql([99, 100]);
  });

  it('goes to a spreadsheet with nothing that would run as a formula', async () => {
    const names = ['=1+1', '+Al', '-Bo', '@Cy', '=A1\n+1', 'Zoë, "Z"'];
    const device = await deviceWith(
      ...names.map((name) => handIn(name, [task(2, 3, ['=x'])], { title: '=T' })),
    );
    const { data } = Papa.parse(await classCsv((await registersOn(device))[0], 'en-GB').text(), {
      header: true,
    });
    expect(data.map(({ Name }) => Name)).to.have.members([
      "'=1+1",
      "'+Al",
      "'-Bo",
      "'@Cy",
      "'=A1\n+1",
      'Zoë, "Z"',
    ]);
    expect(data[0]).to.include({ Homework: "'=T", Right: '2', Asked: '3', Percent: '67', Missed: "'=x" });
  });
});

describe('a class in a backup', () => {
  it('joins what two devices collected, whichever goes first', async () => {
    const a = await deviceWith(handIn('Mia', [task(5, 10)]), handIn('Ava'));
    const b = await deviceWith(handIn('Omar'), handIn('Mia', [task(8, 10)]));
    await send(a, b);
    await send(b, a);
    expect(await scoresOn(a)).to.eql(['Ava 9', 'Mia 8', 'Omar 9']);
    expect(await a.list('handIns', [])).to.have.deep.members(await b.list('handIns', []));
  });

  it('leaves no name once deleted, stays deleted, and can be handed in again', async () => {
    const mia = handIn('Mia', undefined, { child: 'x' });
    const [device, old] = [await deviceWith(mia), await deviceWith(mia)];
    await removeHandIns(await readHandIns(device)).apply(device);
    await send(old, device);
    expect(await (await writeBackup(device)).text()).not.to.match(/Mia|7×8|Week 3/);
    const deleted = new MemoryRecords();
    await send(device, deleted);
    await keepHandIns([{ ...mia, receivedAt: 9 }]).apply(device);
    await send(deleted, device);
    expect(await scoresOn(device)).to.eql(['Mia 9']);
  });

  it('asks before it deletes on the other device', async () => {
    const [a, b] = [await deviceWith(handIn('Mia')), await deviceWith(handIn('Mia'))];
    await removeHandIns(await readHandIns(a)).apply(a);
    const { offers, updates } = previewOf(await compare(await backupOf(a), b));
    expect([updates, offers.map(({ deletes }) => `${deletes}`)]).to.eql([
      [],
      ['1 result of a class’s homework'],
    ]);
    await send(a, b, choicesFrom(offers, new Set([offers[0].id])));
    await send(b, a);
    expect([await scoresOn(a), await scoresOn(b)]).to.eql([['Mia 9'], ['Mia 9']]);
  });
});
