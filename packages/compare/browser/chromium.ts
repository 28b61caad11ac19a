import { type Browser, chromium } from 'playwright-core';
import which from 'which';

const EXECUTABLE_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Launches the executable at `CHROMIUM_PATH`, or else the first Chromium on `PATH`. */
export function launchBrowser(): Promise<Browser> {
  const executablePath =
    process.env.CHROMIUM_PATH ?? EXECUTABLE_NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!executablePath) throw new Error('No Chromium was found. Install it, or set CHROMIUM_PATH.');
  return chromium.launch({ executablePath });
}
