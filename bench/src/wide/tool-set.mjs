import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { extractTools } from '@toolwire/files';
import { compile } from 'toolwire';
import { smallCall } from '../fixtures/scenarios.mjs';
import { createArray, toStoredForm } from '../fixtures/text.mjs';
import { generateTools } from '../fixtures/tools.mjs';
import { createBenchModel } from './models.mjs';

function readTools(file) {
  const bytes = readFileSync(file);
  const text = new TextDecoder().decode(file.endsWith('.gz') ? gunzipSync(bytes) : bytes);
  const lines = /\.jsonl(\.gz)?$/.test(file) ? text.split('\n').filter((line) => line.trim()) : [text];
  const entries = lines.flatMap(
    (line) => extractTools(JSON.parse(line), (_, why) => new Error(`${file}: ${why}`)).tools,
  );
  return entries.map(({ name, description, parameters }) => ({ name, description, parameters }));
}

/** One tool with a broken schema would fail the whole request. */
function isValid(tool) {
  try {
    return Boolean(compile({ model: createBenchModel('openai'), messages: smallCall().messages, tools: [tool] }));
  } catch (error) {
    if (error.kind !== 'invalid_tool') throw error;
    return false;
  }
}

/** `count` tools, generated or taken evenly from a file, and repeated `scale` times so that the mix stays the same. */
export function createToolSet(count, scale, file) {
  const source = file ? readTools(file).filter(isValid) : generateTools(count, { hard: true });
  if (!source.length) throw new Error(`${file} holds no valid tool.`);
  const tools = createArray(count * scale, (index) => {
    const tool = source[Math.floor(((index % count) * source.length) / count)];
    return { ...tool, name: `${tool.name}_${index}` };
  });
  return toStoredForm(tools);
}
