import type { RuleViolations, UntypedJson } from './rule.ts';

export const isHostedTool = (tool: UntypedJson): boolean => ![undefined, 'function', 'custom'].includes(tool?.type);

function isSupportedToolType(type: string, hostname: string, model: string): boolean {
  if (hostname === 'api.groq.com') return /^(browser_search|code_interpreter)$/.test(type) && model.includes('gpt-oss');
  if (hostname === 'openrouter.ai') return type.startsWith('openrouter:');
  return hostname === 'api.openai.com' ? type === 'custom' : hostname !== 'api.together.ai';
}

function* checkGroqRules(model: string, { reasoning_effort: effort }: UntypedJson): RuleViolations {
  if (effort && /qwen3(\.6)?-/.test(model) && !['none', 'default'].includes(effort))
    yield '`reasoning_effort` must be one of `none` or `default`';
}

function* checkOpenrouterRules({ messages }: UntypedJson): RuleViolations {
  for (const { reasoning_details: details = [], tool_calls: calls } of messages)
    for (const { format, data, id } of calls ? details : [])
      if (format === 'google-gemini-v1' && data && id && !calls.some((call: UntypedJson) => call.id === id))
        yield 'Function call is missing a thought_signature in functionCall parts.';
}

function* checkDeepseekRules({ messages }: UntypedJson): RuleViolations {
  for (const [index, { content }] of messages.entries())
    if (Array.isArray(content) && content.some(({ type }) => type === 'image_url'))
      yield `messages[${index}]: unknown variant \`image_url\`, expected \`text\``;
}

/** The rules of the Chat Completions host at `hostname`. */
export function* checkHostRules(hostname: string, model: string, body: UntypedJson): RuleViolations {
  for (const { type = 'function' } of body.tools ?? [])
    if (type !== 'function' && !isSupportedToolType(type, hostname, model))
      yield `tools: the type '${type}' is not supported for ${model}.`;
  if (hostname === 'api.groq.com') yield* checkGroqRules(model, body);
  else if (hostname === 'openrouter.ai') yield* checkOpenrouterRules(body);
  else if (hostname === 'api.deepseek.com') yield* checkDeepseekRules(body);
  else if (hostname === 'api.together.ai' && body.reasoning_effort === 'none')
    yield 'reasoning_effort must be one of low, medium or high.';
}
