import { printable } from '@toolwire/files';
import { formatInteger } from '../format.ts';
import type { CompareOptions } from './options.ts';

const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\u001b[2K';
const REDRAW_INTERVAL_MS = 80;
const LOG_INTERVAL_MS = 10_000;

/** Callbacks for `compare` that display its progress. Call `end` when the comparison has finished. */
export interface ProgressDisplay extends Required<Pick<CompareOptions, 'onProgress' | 'onNotice'>> {
  end(): void;
}

/** Displays progress as one redrawn line if `output` is a terminal, otherwise as one log line per 10%. */
export function progressDisplay(output: {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}): ProgressDisplay {
  const isInteractive = output.isTTY && !process.env.CI && process.env.TERM !== 'dumb';
  const counts = { pass: 0, fail: 0, error: 0 };
  let line = '';
  let lastWriteTime = 0;
  const clearLine = (): void => {
    if (line) output.write(CLEAR_LINE);
    line = '';
  };
  return {
    end: clearLine,
    onNotice: (message) => void output.write(`${line && CLEAR_LINE}${printable(message)}\n${line}`),
    onProgress({ result, done, total }) {
      counts[result.outcome]++;
      const isNewDecile = Math.floor((done * 10) / total) > Math.floor(((done - 1) * 10) / total);
      if (!isNewDecile && Date.now() - lastWriteTime < (isInteractive ? REDRAW_INTERVAL_MS : LOG_INTERVAL_MS)) return;
      lastWriteTime = Date.now();
      const outcomeCounts = `${formatInteger(counts.pass)} passed, ${formatInteger(counts.fail)} failed, ${formatInteger(counts.error)} not scored`;
      const text = `${formatInteger(done)}/${formatInteger(total)}  ${outcomeCounts}`;
      if (!isInteractive) return void output.write(`${text}\n`);
      // Truncate to the terminal width: `CLEAR_LINE` cannot erase a wrapped line.
      line = `${'█'.repeat((done / total) * BAR_WIDTH).padEnd(BAR_WIDTH, '░')} ${text}`.slice(
        0,
        (output.columns || 80) - 1,
      );
      output.write(CLEAR_LINE + line);
    },
  };
}
