// Captures the screenshots in docs/compare.md. From the repository root: `pnpm demo:compare && node
// packages/compare/scripts/screenshot.ts`
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../browser/chromium.ts';

const browser = await launchBrowser();
for (const colorScheme of ['light', 'dark'] as const) {
  const page = await browser.newPage({ colorScheme, viewport: { width: 1200, height: 800 } });
  await page.goto(pathToFileURL('compare-results/demo.html').href);
  await page.getByLabel('Show').selectOption('disagree');
  await page.getByRole('button', { name: 'partial refund' }).click();
  await page.screenshot({ path: `docs/images/compare-${colorScheme}.png`, fullPage: true });
}
await browser.close();
