const toJson = JSON.stringify;
const toText = (value) => (typeof value === 'string' ? value : toJson(value));
const joinMembers = (args, format, separator = '') =>
  Object.entries(args)
    .map(([key, value]) => format(key, value))
    .join(separator);
const createFormatter =
  (sectionStart, formatCall, sectionEnd = '') =>
  (calls) =>
    sectionStart + calls.map(formatCall).join('') + sectionEnd;

const formatQwenCall = (args) =>
  `<function=tide>\n${joinMembers(args, (key, value) => `<parameter=${key}>\n${toText(value)}\n</parameter>\n`)}</function>`;

const createGlmFormatter = (gap) =>
  createFormatter(
    '',
    (args) =>
      `<tool_call>tide${gap}${joinMembers(args, (key, value) => `<arg_key>${key}</arg_key>${gap}<arg_value>${toText(value)}</arg_value>${gap}`)}</tool_call>`,
  );

function createDsmlFormatter(bar, wrapper) {
  const tag = `${bar}DSML${bar}`;
  const formatMember = (key, value) =>
    `<${tag}parameter name="${key}" string="${typeof value === 'string'}">${toText(value)}</${tag}parameter>`;
  return createFormatter(
    `<${tag}${wrapper}>`,
    (args) => `<${tag}invoke name="tide">${joinMembers(args, formatMember)}</${tag}invoke>`,
    `</${tag}${wrapper}>`,
  );
}

const M3 = ']<]minimax[>[';
const formatM3Element = (key, value) => `${M3}<${key}>${formatM3Value(value)}${M3}</${key}>`;
function formatM3Value(value) {
  if (Array.isArray(value)) return value.map((item) => formatM3Element('item', item)).join('');
  return value && typeof value === 'object' ? joinMembers(value, formatM3Element) : toText(value);
}

function formatGemmaValue(value, quote) {
  if (typeof value === 'string') return quote + value + quote;
  if (Array.isArray(value)) return `[${value.map((item) => formatGemmaValue(item, quote))}]`;
  if (!value || typeof value !== 'object') return toJson(value);
  return `{${joinMembers(value, (key, member) => `${key}:${formatGemmaValue(member, quote)}`, ',')}}`;
}

const formatKimiK3Member = (key, value) =>
  `<|open|>argument key="${key}" type="${typeof value}"<|sep|>${toText(value)}<|close|>argument<|sep|>`;
const formatJsonCalls = (calls) => toJson(calls.map((args) => ({ name: 'tide', arguments: args })));
const createDeepseekFormatter = (formatCall) =>
  createFormatter(
    '<｜tool▁calls▁begin｜>',
    (args) => `<｜tool▁call▁begin｜>${formatCall(toJson(args))}<｜tool▁call▁end｜>`,
    '<｜tool▁calls▁end｜>',
  );

/** The format, a model id, and a function from the arguments of calls to `tide` to their markup. */
export const FORMATTERS = [
  [
    'Hermes',
    'Qwen3-32B',
    createFormatter('', (args) => `<tool_call>\n${toJson({ name: 'tide', arguments: args })}\n</tool_call>`),
  ],
  ['Granite 3', 'granite-3.3-8b', (calls) => `<|tool_call|>${formatJsonCalls(calls)}`],
  ['Granite 3.1', 'granite-3.1-8b', (calls) => `<tool_call>${formatJsonCalls(calls)}`],
  [
    'Llama',
    'Llama-3.3-70B',
    createFormatter('', (args) => `<|python_tag|>${toJson({ name: 'tide', parameters: args })}`),
  ],
  ['Mistral', 'Ministral-3-14B', createFormatter('', (args) => `[TOOL_CALLS]tide[ARGS]${toJson(args)}`)],
  [
    'DeepSeek V3',
    'DeepSeek-V3',
    createDeepseekFormatter((json) => `function<｜tool▁sep｜>tide\n\`\`\`json\n${json}\n\`\`\``),
  ],
  ['DeepSeek V3.1', 'DeepSeek-V3.1', createDeepseekFormatter((json) => `tide<｜tool▁sep｜>${json}`)],
  [
    'Kimi K2',
    'Kimi-K2.7-Code',
    createFormatter(
      '<|tool_calls_section_begin|>',
      (args, index) =>
        `<|tool_call_begin|>functions.tide:${index}<|tool_call_argument_begin|>${toJson(args)}<|tool_call_end|>`,
      '<|tool_calls_section_end|>',
    ),
  ],
  [
    'Harmony',
    'gpt-oss-120b',
    createFormatter(
      '',
      (args) => `<|channel|>commentary to=functions.tide <|constrain|>json<|message|>${toJson(args)}<|call|>`,
    ),
  ],
  [
    'Harmony with the recipient first',
    'gpt-oss-20b',
    createFormatter(
      '',
      (args) => `<|start|>assistant to=functions.tide<|channel|>commentary json<|message|>${toJson(args)}<|call|>`,
    ),
  ],
  ['Qwen XML', 'Qwen3-Coder-30B', createFormatter('', (args) => `<tool_call>\n${formatQwenCall(args)}\n</tool_call>`)],
  ['Qwen XML without the outer tag', 'Qwen3.5-27B', createFormatter('', formatQwenCall, '\n</tool_call>')],
  ['GLM 4.6', 'GLM-4.6', createGlmFormatter('\n')],
  ['GLM 4.7', 'GLM-4.7', createGlmFormatter('')],
  ['DSML', 'DeepSeek-V4', createDsmlFormatter('｜', 'tool_calls')],
  ['DSML with ASCII bars', 'DeepSeek-V3.2', createDsmlFormatter('||', 'function_calls')],
  [
    'MiniMax M2',
    'MiniMax-M2.5',
    createFormatter(
      '<minimax:tool_call>',
      (args) =>
        `<invoke name="tide">${joinMembers(args, (key, value) => `<parameter name="${key}">${toText(value)}</parameter>`)}</invoke>`,
      '</minimax:tool_call>',
    ),
  ],
  [
    'MiniMax M3',
    'MiniMax-M3',
    createFormatter(
      `${M3}<tool_call>`,
      (args) => `${M3}<invoke name="tide">${formatM3Value(args)}${M3}</invoke>`,
      `${M3}</tool_call>`,
    ),
  ],
  [
    'Kimi K3',
    'Kimi-K3',
    createFormatter(
      '<|open|>tools<|sep|>',
      (args, index) =>
        `<|open|>call tool="tide" index="${index + 1}"<|sep|>${joinMembers(args, formatKimiK3Member)}<|close|>call<|sep|>`,
      '<|close|>tools<|sep|>',
    ),
  ],
  [
    'Gemma 4',
    'gemma-4-31b-it',
    createFormatter('', (args) => `<|tool_call>call:tide${formatGemmaValue(args, '<|"|>')}<tool_call|>`),
  ],
  [
    'FunctionGemma',
    'functiongemma-270m',
    createFormatter(
      '',
      (args) => `<start_function_call>call:tide${formatGemmaValue(args, '<escape>')}<end_function_call>`,
    ),
  ],
];
