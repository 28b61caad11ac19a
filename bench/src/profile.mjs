import { readFileSync } from 'node:fs';

/** The functions in which a profile spent most of its own time. */
export function findHottestFunctions(file) {
  const { nodes } = JSON.parse(readFileSync(file, 'utf8'));
  const hits = new Map();
  let total = 0;
  for (const { callFrame, hitCount } of nodes) {
    const place = callFrame.url && `${callFrame.url.split('/').slice(-3).join('/')}:${callFrame.lineNumber + 1}`;
    const name = `${callFrame.functionName || '(anonymous)'} ${place}`;
    hits.set(name, (hits.get(name) ?? 0) + hitCount);
    total += hitCount;
  }
  const top = [...hits].sort((a, b) => b[1] - a[1]).slice(0, 25);
  return top.map(([name, count]) => `${((100 * count) / total).toFixed(1).padStart(6)}%  ${name}`).join('\n');
}
