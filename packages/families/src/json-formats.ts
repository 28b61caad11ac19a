// Formats in which special tokens delimit a tool name and its JSON arguments.
import type { TextFormat } from '@toolwire/core/adapter';
import { type CallSyntax, createTextFormat } from './call-syntax.ts';

const readArguments: CallSyntax['readArguments'] = (scanner) => scanner.readJsonObject();

/** DeepSeek V3 puts `function` before the separator and a code fence around the arguments, and V3.1 has neither. */
export const deepseekFormat: TextFormat = createTextFormat({
  openers: ['<｜tool▁calls▁begin｜>', '<｜tool▁call▁begin｜>'],
  sectionStart: /<｜tool▁calls▁begin｜>/y,
  callStart: /<｜tool▁call▁begin｜>\s*(?:function<｜tool▁sep｜>(?=[\w.-]))?([\w.-]+)(?:<｜tool▁sep｜>|\s*```json)/y,
  readArguments,
  callEnd: /(?:```\s*)?<｜tool▁call▁end｜>/y,
  sectionEnd: /<｜tool▁calls▁end｜>/y,
});

export const kimiK2Format: TextFormat = createTextFormat({
  openers: ['<|tool_calls_section_begin|>', '<|tool_call_begin|>'],
  sectionStart: /<\|tool_calls_section_begin\|>/y,
  callStart: /<\|tool_call_begin\|>\s*(?:functions\.)?([\w.-]+)(?::\d+)?\s*<\|tool_call_argument_begin\|>/y,
  readArguments,
  callEnd: /<\|tool_call_end\|>/y,
  sectionEnd: /<\|tool_calls_section_end\|>/y,
});

/** The recipient precedes or follows the channel. `<|call|>` is a stop token, which servers may strip. */
export const harmonyFormat: TextFormat = createTextFormat({
  openers: ['<|start|>assistant', '<|channel|>', 'to=functions.'],
  callStart:
    /(?:<\|start\|>assistant\s*)?(?:<\|channel\|>\w+\s+)?to=functions\.([\w.-]+)(?:\s|<\|channel\|>(?:commentary|analysis)|<\|constrain\|>|json|code){0,16}<\|message\|>/y,
  readArguments,
  callEnd: /<\|(?:call|end)\|>|$/y,
});
