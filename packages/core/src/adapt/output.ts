import { type CompiledSchema, compileSchema, toInvalidToolError } from '../schema/compiled.ts';
import { UnsupportedSchemaError } from '../schema/lower/closed/context.ts';
import { type Codec, findUnusedKey } from '../schema/lower/codec.ts';
import type { Schema } from '../types/tool.ts';
import type { WireRequest } from '../types/wire.ts';
import type { JsonObject } from '../util/json.ts';
import type { Choice } from './choice.ts';
import type { AdaptContext } from './context.ts';
import { ANSWER_TOOL_DESCRIPTION } from './prompt-text.ts';
import type { ToolPlan, ToolSet } from './tools.ts';

/** How the structured output is requested and decoded. */
export interface OutputPlan {
  readonly schema: CompiledSchema;
  readonly codec: Codec | undefined;
  /** Whether the output is wrapped in an object, as its property `value`. */
  readonly wrapped: boolean;
  /** Exactly one of `native` and `tool` is set. */
  readonly native?: WireRequest['output'];
  readonly tool?: ToolPlan;
}

/**
 * Uses native structured output if the model supports the schema, and otherwise adds a tool that receives the output.
 */
export function adaptOutput(output: Schema, tools: ToolSet, context: AdaptContext): OutputPlan {
  const { profile, workarounds } = context;
  try {
    const compiled = compileSchema(output);
    const wrapped = compiled.objects !== 'only';
    const schema = wrapped ? compiled.wrapped : compiled;
    const isNative = profile.output === 'native' || (profile.output === 'alone' && !tools.all.length);
    const isLoose = '~strict' in output && output['~strict'] === false;
    const strict = !isLoose && profile.strictSchema;
    const dialect = profile.outputSchema ?? (strict || profile.schema);
    const lowered =
      isNative && !workarounds.includes('no_native_output') && !workarounds.includes('no_strict')
        ? schema.lowerToDialect(dialect)
        : undefined;

    const isUsable =
      lowered && !(lowered instanceof UnsupportedSchemaError) && !(isLoose && dialect.closed && lowered.codec);
    if (isUsable && !tools.strictMode.reserveBudget(lowered, 0)) {
      context.addSchemaNotes(lowered.notes, '/output');
      return {
        schema,
        wrapped,
        codec: lowered.codec,
        native: {
          schema: lowered.schema,
          strict: dialect !== profile.schema || dialect === strict,
          anyObject: isLoose && isAnyObject(output as JsonObject),
        },
      };
    }
    const name = findUnusedKey('final_answer', (candidate) => tools.getByNameOrAlias(candidate) !== undefined);
    context.addNote('output_emulated', `The output is requested through the tool ${name}.`, '/output');
    const tool = tools.addTool({ name, description: ANSWER_TOOL_DESCRIPTION, strict: false }, schema);
    return { schema, wrapped, codec: tool.codec, tool };
  } catch (error) {
    throw toInvalidToolError('The output', error);
  }
}

/** The canonical output schema of a wire's JSON mode. It is encoded as JSON mode again. */
export const createAnyObjectOutput = (): JsonObject => ({
  type: 'object',
  additionalProperties: true,
  '~strict': false,
});

const isAnyObject = ({ type, additionalProperties, ...rest }: JsonObject): boolean =>
  type === 'object' && additionalProperties === true && Object.keys(rest).length === 1;

/** With an answer tool every reply must be a call, either to a permitted tool or to `answer`. */
export function addAnswerTool(choice: Choice, answer: ToolPlan): Choice {
  return choice.forced ? choice : { ...choice, permitted: [...choice.permitted, answer], forced: true };
}
