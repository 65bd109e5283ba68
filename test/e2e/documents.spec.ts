import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { BEYOND_FLOOR } from '../../scripts/support/beyond-floor.mjs';
import { expect, test, waitForWorker } from './support/app.js';

const fixture = (name) => readFileSync(`test/fixtures/documents/${name}`);
const choose = (page, name, buffer = fixture(name)) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
const field = (page) => page.locator('textarea').first();

const PROSE =
  'Please help your child to practise these words at home every evening, as we will be having our usual test on the last day of term.';
const TEXTS = {
  'letter.docx': [
    `Year 2 spellings\nDear parents,\n${PROSE}\n• because\n• people\n• friend`,
    'Challenge words:\n• school\n• water\n• again\n\nevery\ncould\nThank you,\nMrs Patel',
  ].join('\n'),
  'weeks.docx':
    'Autumn spellings\t\t\nWeek 1\tWeek 2\tWeek 3\nbecause\tschool\tagain\npeople\twater\tevery\nfriend\t\tcould',
  'merged.docx': 'Week\tWord\tClue\n1\tcat\ta pet that purrs\n\tdog\ta pet that barks\n2\then\tit lays eggs',
  'term.xlsx':
    'Week 1:\nWord\tClue\tTest\nhalf\t0.3\t09/01/2026\ntrue\t\t09/01/2026\ncafé\ta place to eat\t\n\nWeek 2:\n\nTricky words\nschool\nwater\nagain',
  'letter.pdf': [
    `Year 2 spellings\nDear parents,\n\n${PROSE}\n\n• because\n• people\n• friend\n`,
    'Challenge words:\n\n1. school\n2. water\n3. again\n\nevery\n\ncould\n\nThank you,\nMrs Patel',
  ].join('\n'),
  'weeks.pdf':
    'Autumn term\n\nWeek 1\tWeek 2\tWeek 3\ncat\tship\train\ndog\tshop\ttrain\n\tfish\tpaint\n\t\tsnail',
  'clues.pdf': [
    'Week 4\n\nWord\tMeaning',
    'island\tland with water all around it, which you can only reach by boat or by plane if you have a ticket for one of them',
    'field\twhere the cows find fluffy grass',
    'office\ta place where people go to work at their desks all day long',
  ].join('\n'),
  'chinese.pdf': '猫\tcat\n你好\thello\n水\twater',
};

async function expectEveryText(page, site) {
  for (const [name, text] of Object.entries(TEXTS)) {
    await page.goto('about:blank');
    await page.goto(`${site.url}#/edit-list`);
    await choose(page, name);
    await expect(field(page), name).toHaveValue(text);
  }
}

/** In a worker: takes away all that any of the oldest browsers lacks. */
function sinkToFloor({ globals, members }) {
  for (const { object, property } of members) {
    const key = property.startsWith('@@') ? Symbol[property.slice(2)] : property.replace('_static', '');
    for (const owner of [self[object], self[object]?.prototype])
      if (owner) Reflect.deleteProperty(owner, key);
  }
  for (const name of [...globals, 'Iterator']) delete self[name];
}

test('Word, Excel and PDF files open as the text that they show', ({ page, site }) =>
  expectEveryText(page, site));

test('the readers need nothing that the oldest browsers lack', async ({ page, site }) => {
  const sunk = new Set();
  site.fault = (path, response) => {
    if (!/readers.*\.js$/.test(path)) return false;
    sunk.add(path);
    response.setHeader('Content-Type', 'text/javascript');
    response.end(`(${sinkToFloor})(${JSON.stringify(BEYOND_FLOOR)});${readFileSync(site.folder + path)}`);
    return true;
  };
  await expectEveryText(page, site);
  expect(sunk.size).toBe(2);
});

test('a document that cannot be read is refused by its cause', async ({ page, site }) => {
  const zipOf = (name, size) => Buffer.from(zipSync({ [name]: new Uint8Array(size) }));
  await page.goto(`${site.url}#/edit-list`);
  for (const [name, cause, buffer] of [
    ['scan.pdf', 'point the camera'],
    ['cut.docx', 'damaged', fixture('letter.docx').subarray(0, 9000)],
    ['locked.pdf', 'password'],
    ['cut.pdf', 'damaged', fixture('letter.pdf').subarray(0, 500)],
    ['long.pdf', 'more than 50 pages'],
    ['far.xlsx', '20,000 rows'],
    ['bomb.docx', 'unpacks to more than 20 MB', zipOf('word/document.xml', 21 * 2 ** 20)],
    ['words.zip', 'zipped file', zipOf('words.txt', 1)],
  ]) {
    await choose(page, name, buffer);
    await expect(page.getByRole('alert'), name).toContainText(cause);
  }
});

test('the readers are not in the first install, and load once the signal is back', async ({ page, site }) => {
  const asked = [];
  site.fault = (path) => void asked.push(path);
  await page.goto(`${site.url}#/edit-list`);
  await waitForWorker(page);
  expect(asked.filter((path) => /readers|(pdf|office)\.worker|bcmap/.test(path))).toEqual([]);

  for (const [name, lost] of [
    ['weeks.docx', /./],
    ['weeks.pdf', /./],
    ['chinese.pdf', /bcmap/],
  ]) {
    await page.reload();
    site.fault = (path, response) => lost.test(path) && Boolean(response.destroy());
    await choose(page, name);
    await expect(page.getByRole('alert')).toContainText('needs a signal');
    site.fault = undefined;
    await choose(page, name);
    await expect(field(page)).toHaveValue(TEXTS[name]);
  }
});

test('shared text reaches the editor with no server', async ({ page, site }) => {
  await page.goto(site.url);
  await waitForWorker(page);
  const manifest = await (await page.request.get(`${site.url}manifest.webmanifest`)).json();
  await site.stop();
  const words = 'café, 猫 & <b>\n50% + #1';
  for (const [shared, text] of [
    [
      { title: 'Week 3', text: words, url: 'https://school.example/' },
      `Week 3\n\n${words}\n\nhttps://school.example/`,
    ],
    [{ title: 'cat', text: 'cat, dog' }, 'cat, dog'],
  ]) {
    await page.goto(site.url);
    // A phone's share sheet sends the form that the manifest describes.
    await page.evaluate(
      ([{ params, ...target }, shared]) => {
        const form = Object.assign(document.createElement('form'), target);
        for (const [part, value] of Object.entries(shared))
          form.append(Object.assign(document.createElement('textarea'), { name: params[part], value }));
        form.hidden = true;
        document.body.appendChild(form).submit();
      },
      [manifest.share_target, shared],
    );
    await expect(page).toHaveURL(`${site.url}#/edit-list?${new URLSearchParams({ text })}`);
    await expect(page.locator('input[type=file]')).toBeAttached();
  }
});
