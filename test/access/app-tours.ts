import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { addPlayer, button, expect, finishRound } from '../e2e/support/app.js';
import { classOf, pasteLinks, routeOf, storeFinishedHomework } from '../e2e/support/class.js';
import { storeDrive } from '../e2e/support/drive.js';
import { homeworkRoute } from '../e2e/support/homework.js';
import { withVoices } from '../e2e/support/speech.js';
import { FAULTS } from '../faults/support/storage-faults.js';

const fixture = (name) => `test/fixtures/v1/${name}`;

async function visit(page, site, route, shown) {
  await page.goto(`${site.url}#/${route}`);
  await page.locator(shown).first().waitFor();
}

async function* firstVisit(page, site) {
  await withVoices(page, 'Daniel');
  await visit(page, site, '', '.hear');
  yield 'how old are you';
  await button(page, 'Age 8').press('Enter');
  await page.locator('age-question').waitFor({ state: 'detached' });
  yield 'home';
  await page.locator('[href="#/grown-ups"]').press('Enter');
  await page.locator('grown-up-gate .code').waitFor();
  yield 'gate';
  await page.keyboard.press('Escape');
  await button(page, 'Quiet').click();
  yield 'quiet';
  await button(page, 'Quiet').click();
  for (const [route, shown] of Object.entries({
    players: 'form',
    progress: '.glance',
    stickers: '.sheet',
    garage: '.shelf',
    'grown-ups': 'credits-list li',
    lists: 'lists-page .card',
    embed: '.preview .setup',
  })) {
    await visit(page, site, route, shown);
    yield route;
  }
  await page.getByText('More options').click();
  await page.getByRole('radio', { name: 'The board' }).check();
  yield 'embed as a QR code';
  await page.getByRole('radio', { name: 'A class website' }).check();
  yield 'embed in a website';
}

async function* family(page, site) {
  await visit(page, site, 'backup', 'input');
  await page.getByLabel('Open a backup').setInputFiles(fixture('link.txt'));
  await page.getByRole('alert').waitFor();
  yield 'backup refused';
  await page.getByLabel('Open a backup').setInputFiles(fixture('backup.json'));
  await button(page, 'Add to this device').waitFor();
  yield 'backup preview';
  await button(page, 'Add to this device').click();
  await page.getByText('Done.').waitFor();
  await visit(page, site, '', '.best');
  yield 'home';
  await visit(page, site, 'progress', '.facts');
  yield 'progress';
  await visit(page, site, 'stickers', '.earned');
  await page.locator('.spot').first().click();
  yield 'sticker';
  await visit(page, site, 'garage', '.shelf');
  await button(page, 'Gold paint, 50 stars').press('Enter');
  yield 'saving up';
  await button(page, 'Hats').press('Enter');
  await button(page, 'Party hat, 3 stars').press('Enter');
  await button(page, 'Buy for 3 stars').press('Enter');
  yield 'buying';
  await button(page, 'Yes, buy it').press('Enter');
  await button(page, 'Party hat').waitFor();
  yield 'bought';
  await visit(page, site, 'players', '.card.player');
  yield 'players';
  await page.locator('.card.player').first().click();
  await button(page, 'Delete').click();
  yield 'deleting';
  await button(page.getByRole('dialog'), 'Delete').press('Enter');
  await button(page, 'Undo').waitFor();
  yield 'deleted';
  await button(page, 'Undo').press('Enter');
  await visit(page, site, 'road-trip', 'trip-postcard .actions');
  yield 'postcard';
}

async function* lists(page, site) {
  await visit(page, site, 'lists', '.welcome');
  await page.getByRole('link', { name: 'New list' }).click();
  await page.locator('textarea').waitFor();
  yield 'empty';
  await page
    .getByLabel('Type or paste the words')
    .fill('Week 3\n1. island - land in the sea\n2. friend - a pal\n3. island - again');
  await button(page, 'Save 2 words').waitFor();
  yield 'preview';
  await page.locator('.found .word').first().press('Enter');
  await button(page, 'Remove').waitFor();
  yield 'mending a word';
  await page.keyboard.press('Escape');
  const field = page.getByLabel('Type or paste the words');
  const text = await field.inputValue();
  await field.fill('Please learn these before Friday.\n\nbig\tlarge\nsmall\ttiny\nfast\tquick');
  await page.locator('.question').waitFor();
  yield 'question';
  await page.locator('.piece').first().press('Enter');
  await page.getByRole('checkbox', { name: 'Friday' }).press('Space');
  yield 'picking words';
  await page.keyboard.press('Escape');
  await field.fill('Week 1\ncat\ndog\n\nWeek 2\nhen\nfox');
  await page.getByRole('button', { name: 'One list a week' }).press('Enter');
  await button(page, 'Save 2 lists').waitFor();
  yield 'a list a week';
  await field.fill(text);
  await button(page, 'Save 2 words').click();
  await page.locator('a.tile').first().waitFor();
  yield 'saved';
  await page.getByRole('link', { name: 'Edit' }).press('Enter');
  await page.locator('.found .word').first().waitFor();
  yield 'editing';
  const corrected = gzipSync(JSON.stringify(['Week 3', [['water', '', '']]])).toString('base64url');
  await visit(page, site, `shared-list?v=1&d=${corrected}`, 'shared-list .word');
  yield 'corrected';
  await visit(page, site, 'lists', 'a.tile');
  await page.getByRole('link', { name: 'Test day' }).press('Enter');
  await button(page, 'Give this list').press('Enter');
  await page.locator('.week').waitFor();
  yield 'given';
  await visit(page, site, 'lists', 'a.tile');
  await page.getByRole('link', { name: 'Record' }).press('Enter');
  await button(page, 'Record').waitFor();
  yield 'recording';
  await visit(page, site, 'lists', 'a.tile');
  await page.getByRole('link', { name: 'Share' }).click();
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  yield 'sharing';
  const link = readFileSync(fixture('link.txt'), 'utf8').trim();
  await visit(page, site, link.slice(2), 'shared-list .word');
  yield 'shared';
  await visit(page, site, link.slice(2, -9), '[role=alert]');
  yield 'damaged link';
}

async function* trip(page, site) {
  await visit(page, site, '', 'a.tile');
  for (const name of ['Mia', 'Omar']) await addPlayer(page, name);
  await visit(page, site, 'road-trip', 'form');
  yield 'set-up';
  await button(page, 'Set off').click();
  await button(page, 'Ready!').waitFor();
  yield 'passing';
  await page.clock.fastForward('05:00');
  await button(page, 'Skip').click();
  await page.clock.fastForward('15:00');
  await expect(page.getByText('Look outside')).toBeVisible();
  yield 'break';
  await button(page, 'Carry on').click();
  await page.clock.runFor(500);
  await button(page, 'Ready!').click();
  await button(page, 'Pause').click();
  await button(page, 'Map').waitFor();
  yield 'paused';
  await button(page, 'Skip').press('Enter');
  await button(page, 'Undo').waitFor();
  yield 'round given up';
  await button(page, 'Arrived').press('Enter');
  await button(page, 'Share').waitFor();
  yield 'arrived';
  await button(page, 'New trip').click();
  await button(page, 'Set off').waitFor();
  yield 'postcard put away';
}

async function* road(page, site) {
  await visit(page, site, 'next', '[part~=choice]');
  await button(page, 'Pause').press('Enter');
  await button(page, 'Something else').waitFor();
  yield 'paused';
  await button(page, 'Something else').press('Enter');
  await button(page, 'Go!').waitFor();
  yield 'between rounds';
  await storeDrive(page, 5);
  await page.reload();
  await button(page, 'All done').waitFor();
  yield 'arrived';
}

async function* homework(page, site) {
  await visit(page, site, 'set-homework', 'form');
  await button(page, 'Add a task').press('Enter');
  await page.getByLabel('Subject').nth(1).selectOption({ index: 1 });
  await page.getByLabel('The words').fill('friend\nbecause');
  await button(page, 'Make the link').press('Enter');
  await page.getByRole('alert').waitFor();
  yield 'setting';
  await page.getByLabel('Title').fill('Week 3');
  await button(page, 'Make the link').press('Enter');
  await button(page, 'Print slips').waitFor();
  yield 'its link';
  const moon = ['rocket-hangman', 'Moon', { mode: 'classic' }, 1, [['moon', '', '']]];
  await visit(page, site, homeworkRoute({ id: 'soon', day: '2020-01-03', tasks: [moon] }), 'form');
  yield 'no player yet';
  await page.getByLabel('Name').fill('Mia');
  await button(page, 'Save').press('Enter');
  await page.locator('.has').waitFor();
  yield 'given';
  await visit(page, site, homeworkRoute(), '.pupils .button:first-child:not(.has)');
  await button(page, 'Mia').press('Enter');
  await page.locator('.has').waitFor();
  await visit(page, site, 'next', '[part~=choice]');
  await page.keyboard.type('mon');
  await finishRound(page.locator('rocket-hangman'), page);
  await page.clock.runFor(500);
  await button(page, 'On we go').press('Enter');
  await button(page, 'All done').waitFor();
  yield 'done';
  await visit(page, site, '', 'next-card .tag');
  yield 'home';
  await visit(page, site, 'teachers', '.tasks');
  yield 'all of it';
}

async function* carQuiz(page, site) {
  await visit(page, site, '', 'a.tile');
  for (const name of ['Mia', 'Omar']) await addPlayer(page, name);
  await page.addInitScript(() => {
    speechSynthesis.getVoices = () => [{ name: 'Daniel', lang: 'en-GB', localService: true }];
    speechSynthesis.speak = (utterance) => utterance.onstart?.();
    window.SpeechSynthesisUtterance = class {};
  });
  await page.reload();
  await page.getByRole('link', { name: 'Car quiz' }).click();
  await button(page, 'A passenger reads').waitFor();
  yield 'muted';
  await button(page, 'A passenger reads').click();
  const tap = async (times) => {
    for (let taps = 0; taps < times; taps++) await page.locator('.anywhere').press('Enter');
  };
  await tap(4);
  yield 'a spelling to read out';
  await tap(1);
  await button(page, 'Got it right').press('Enter');
  await button(page, 'Sound').press('Enter');
  await button(page, 'Tap anywhere to pause').waitFor();
  yield 'answering aloud';
  await button(page, 'Sound').press('Enter');
  await button(page, 'Tap anywhere to go on').waitFor();
  await tap(19);
  await button(page, 'Play again').waitFor();
  yield 'the end';
}

async function* handingIn(page, site) {
  await storeFinishedHomework(page, site, 'Mia', [['february', 'island'], ['moon']]);
  yield 'code';
  await visit(page, site, 'hand-in', 'hand-in a.main');
  yield 'nothing to hand in';
  await visit(page, site, 'class', 'class-page .card + .card');
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await button(page, 'Scan codes').press('Enter');
  await page.getByRole('alert').waitFor();
  yield 'no camera';
  const children = classOf(6);
  await pasteLinks(page, [{ ...children[0], homework: 'other' }, ...children].map(routeOf).join('\n'));
  await page.getByRole('table').waitFor();
  yield 'class';
  await button(page, 'Delete Ava').press('Enter');
  await button(page, 'Undo').waitFor();
  yield 'deleted';
}

async function* noStorage(page, site) {
  await FAULTS.throwing({ page });
  await visit(page, site, '', '.unsaved');
  // Only what is on top can be tapped.
  await page.locator('.unsaved').click({ trial: true });
  yield 'home';
  await visit(page, site, 'players', '.unread');
  yield 'players';
}

export const appTours = {
  'first visit': firstVisit,
  family,
  lists,
  trip,
  road,
  homework,
  'car quiz': carQuiz,
  'handing in': handingIn,
  'no storage': noStorage,
};
