import { pathToFileURL } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import {
  createCityCases,
  createComparedModel,
  createCorrectAnswer,
  createFixtureDirectory,
  createSuite,
  createWeatherCall,
  getPrompt,
  runComparison,
} from '../test/helpers.ts';
import { launchBrowser } from './chromium.ts';

const MARKUP = '</script><!--<script></title>"\'><img src=x onerror="document.title=1">';
const browser = await launchBrowser();
afterAll(() => browser.close());

async function openReport(suite, models, options = {}) {
  const report = createFixtureDirectory()('report.html');
  await runComparison(suite, models, { report, retries: 0 });
  const page = await browser.newPage(options);
  const unexpectedEvents = [];
  page.on('pageerror', (error) => unexpectedEvents.push(error.message));
  page.on('console', (message) => unexpectedEvents.push(message.text()));
  page.on('request', (request) => request.isNavigationRequest() || unexpectedEvents.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(unexpectedEvents).toEqual([]);
  });
  await page.goto(pathToFileURL(report).href);
  return page;
}

const openTwoModelReport = async (count, options) => {
  const createFlawedAnswer = (request) =>
    getPrompt(request) === 'city 1' ? { calls: [createWeatherCall('Lima')] } : createCorrectAnswer(request);
  const pricedModel = { ...createComparedModel(createCorrectAnswer, 'correct'), price: { input: 1, output: 1 } };
  return openReport(
    await createSuite(createCityCases(count)),
    [createComparedModel(createFlawedAnswer, 'flawed'), pricedModel],
    options,
  );
};

test('ranks the models, and plots those with a known latency or cost', async () => {
  const page = await openTwoModelReport(4);
  const rows = await page.getByRole('region', { name: 'Ranking' }).locator('tbody tr').allInnerTexts();
  expect(rows).toEqual([
    expect.stringMatching(/correct\s+100%\s+51–100%\s+4\/4/),
    expect.stringMatching(/flawed\s+75.0%/),
  ]);
  expect(await page.locator('.headline').innerText()).toContain('cannot distinguish it from flawed');
  const [latency, cost] = await page.locator('figure').all();
  expect([await latency.locator('circle').count(), await cost.locator('circle').count()]).toEqual([2, 1]);
  const shapes = await latency
    .locator('.mark :is(line, circle)')
    .evaluateAll((elements) => elements.map(({ tagName }) => tagName));
  expect(shapes).toEqual(['line', 'line', 'circle', 'circle']);
  expect(await cost.innerText()).toContain('No known price: flawed');
});

test('recommends the cheapest model only among those statistically tied with the best', async () => {
  const createPricedModel = (script, name, input) => ({
    ...createComparedModel(script, name),
    price: { input, output: 0 },
  });
  const models = [
    createPricedModel(createCorrectAnswer, 'expensive', 9),
    createPricedModel(createCorrectAnswer, 'inexpensive', 2),
    createPricedModel(() => 'No.', 'failing', 1),
  ];
  const page = await openReport(await createSuite(createCityCases(10)), models);
  expect(await page.locator('.recommendation', { hasText: 'Cheapest' }).innerText()).toContain('inexpensive');
});

test('escapes bidirectional control characters', async () => {
  const text = 'a\u202eb';
  const models = [
    createComparedModel([text], 'text-only'),
    createComparedModel([{ fail: 'http', status: 400, message: text }], 'failing'),
  ];
  const page = await openReport(await createSuite(createCityCases(1)), models);
  await page.locator('#grid button').click();
  expect((await page.locator('main').innerText()).match(/a(\\u202e|\u202e)b/g)).toEqual(Array(3).fill('a\\u202eb'));
});

test('an expanded case displays its conversation and labels repaired answers', async () => {
  const messages = [
    { role: 'user', content: 'Oslo?' },
    { role: 'assistant', content: [{ type: 'tool_call', id: 'a', ...createWeatherCall('Oslo') }] },
    { role: 'tool', content: [{ type: 'tool_result', callId: 'a', content: 'Snow' }] },
    { role: 'user', content: 'And Rome?' },
  ];
  const suite = await createSuite([{ messages, expect: { tool: 'weather' } }]);
  const page = await openReport(suite, [createComparedModel([{ calls: [createWeatherCall('Rome', { days: '3' })] }])]);
  await page.locator('#grid button').click();
  expect(await page.locator('.turn .message-text').allInnerTexts()).toEqual([
    'Oslo?',
    'weather {"city":"Oslo"}',
    'Snow',
    'And Rome?',
  ]);
  expect(await page.locator('.answer .chip').allInnerTexts()).toEqual(['✓ pass', 'repaired']);
});

test('supports filtering and expanding cases by keyboard', async () => {
  const page = await openTwoModelReport(4);
  const pressKeys = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await pressKeys('Tab', 'Tab', 'Tab', 'Tab', 'ArrowDown');
  expect(await page.locator('#grid th').allInnerTexts()).toEqual(['city 1']);
  await pressKeys('ArrowUp', 'Tab', 'Tab', 'Tab', 'ArrowDown', 'Enter');
  expect(await page.locator('.panels section').allInnerTexts()).toEqual([
    expect.stringMatching(/^Expected[\s\S]*"city 1"/),
    expect.stringMatching(/^correct[\s\S]*pass/),
    expect.stringMatching(/^flawed[\s\S]*wrong arguments[\s\S]*"Lima"/),
  ]);
  await pressKeys('Space');
  expect(await page.locator('.panels').count()).toBe(0);
});

test('every case is reachable by pagination or search', async () => {
  const page = await openTwoModelReport(130);
  await page.getByRole('button', { name: 'Show more' }).click();
  expect(await page.locator('#grid tr').count()).toBe(130);
  await page.getByLabel('Find').fill('CITY 129');
  expect(await page.locator('#grid th').allInnerTexts()).toEqual(['city 129']);
});

test('escapes markup from a model, a provider or a suite', async () => {
  const suite = await createSuite([{ id: MARKUP, prompt: MARKUP, expect: 'none' }], { name: MARKUP });
  const page = await openReport(suite, [
    createComparedModel([{ text: MARKUP, calls: [createWeatherCall(MARKUP), { name: MARKUP }] }], MARKUP, 'a'),
    createComparedModel([{ fail: 'http', status: 500, message: `No: ${MARKUP}` }], 'down'),
  ]);
  await page.locator('#grid button').click();
  expect(await page.locator('.answer .message-text').innerText()).toBe(MARKUP);
  for (const selector of ['h1', '.caveats', '#grid button'])
    expect(await page.locator(selector).innerText()).toContain(MARKUP);
  expect(await page.title()).toBe(`${MARKUP}: model comparison`);
  expect([await page.locator('img').count(), await page.locator('script').count()]).toEqual([0, 2]);
});

test('uses the system theme until toggled, and does not overflow a 380 px viewport', async () => {
  const page = await openTwoModelReport(2, { colorScheme: 'dark', viewport: { width: 380, height: 700 } });
  const getBackgroundColor = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await getBackgroundColor()).toBe('rgb(15, 18, 23)');
  await page.getByRole('button', { name: 'Light or dark' }).click();
  expect(await getBackgroundColor()).toBe('rgb(246, 247, 249)');
  await page.locator('#grid button').first().click();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(380);
  const { x, width } = await page.locator('.panels').boundingBox();
  expect(x + width).toBeLessThan(380);
});
