// TypeBox schemas of the canonical values, for validating stored data. They are also plain JSON Schema.
import Type from 'typebox';

const JsonObject = Type.Record(Type.String(), Type.Unknown());
const OptionalString = Type.Optional(Type.String());
const providerMetadata = { signature: OptionalString, native: Type.Optional(JsonObject) };

const Sources = Type.Array(
  Type.Object({
    url: Type.String(),
    title: OptionalString,
    citedText: OptionalString,
    start: Type.Optional(Type.Number()),
    end: Type.Optional(Type.Number()),
  }),
);

const Text = Type.Object({
  type: Type.Literal('text'),
  text: Type.String(),
  phase: Type.Optional(Type.Literal('commentary')),
  sources: Type.Optional(Sources),
  ...providerMetadata,
});
const Reasoning = Type.Object({ type: Type.Literal('reasoning'), text: Type.String(), ...providerMetadata });
const HostedCall = Type.Object({
  type: Type.Literal('hosted_call'),
  id: Type.String(),
  name: Type.String(),
  input: JsonObject,
});
const HostedResult = Type.Object({
  type: Type.Literal('hosted_result'),
  callId: Type.String(),
  name: Type.String(),
  content: Type.String(),
  sources: Type.Optional(Sources),
  files: Type.Optional(Type.Array(JsonObject)),
  isError: Type.Optional(Type.Boolean()),
});
const Opaque = Type.Object({ type: Type.Literal('opaque'), value: JsonObject });
const Media = Type.Union([
  Type.Object({
    type: Type.Enum(['image', 'file']),
    mediaType: Type.String(),
    data: Type.String(),
    name: OptionalString,
  }),
  Type.Object({ type: Type.Literal('image'), url: Type.String() }),
  Type.Object({ type: Type.Literal('file'), mediaType: Type.String(), url: Type.String(), name: OptionalString }),
]);
const Content = Type.Union([Type.String(), Type.Array(Type.Union([Text, Media]))]);

/** The schema of a `ToolCall`. */
export const ToolCallSchema = Type.Object({
  type: Type.Literal('tool_call'),
  id: Type.String(),
  name: Type.String(),
  arguments: JsonObject,
  rejected: OptionalString,
  raw: OptionalString,
  namespace: OptionalString,
  approvalRequest: OptionalString,
  isRemote: Type.Optional(Type.Boolean()),
  ...providerMetadata,
});

/** The schema of a `ToolResult`. */
export const ToolResultSchema = Type.Object({
  type: Type.Literal('tool_result'),
  callId: Type.String(),
  content: Content,
  loadedTools: Type.Optional(Type.Array(Type.String())),
  isError: Type.Optional(Type.Boolean()),
});

const Origin = Type.Object({
  provider: Type.String(),
  model: OptionalString,
  instruction: OptionalString,
  prefix: Type.Optional(Type.Number()),
  remedies: Type.Optional(Type.Array(Type.String())),
  paused: Type.Optional(Type.Boolean()),
  nonce: OptionalString,
  native: Type.Optional(JsonObject),
});

const AssistantMessage = Type.Object({
  role: Type.Literal('assistant'),
  content: Type.Union([
    Type.String(),
    Type.Array(Type.Union([Text, Reasoning, ToolCallSchema, HostedCall, HostedResult, Opaque])),
  ]),
  origin: Type.Optional(Origin),
});

/** The schema of a `Message`. */
export const MessageSchema = Type.Union([
  Type.Object({ role: Type.Literal('system'), content: Type.String() }),
  Type.Object({ role: Type.Literal('user'), content: Content }),
  AssistantMessage,
  Type.Object({ role: Type.Literal('tool'), content: Type.Array(ToolResultSchema) }),
]);

const TokenCount = Type.Number({ minimum: 0 });
const Usage = Type.Object({
  input: TokenCount,
  output: TokenCount,
  cached: Type.Optional(TokenCount),
  cacheWrite: Type.Optional(TokenCount),
  reasoning: Type.Optional(TokenCount),
});

/** The schema of a `Reply`. */
export const ReplySchema = Type.Object({
  message: AssistantMessage,
  text: Type.String(),
  calls: Type.Array(ToolCallSchema),
  rejected: Type.Array(
    Type.Object({ call: ToolCallSchema, cause: Type.String(), reason: Type.String(), result: ToolResultSchema }),
  ),
  sources: Type.Optional(Sources),
  output: Type.Optional(Type.Unknown()),
  stop: Type.Enum(['end', 'tool_calls', 'length', 'refusal', 'filtered', 'pause', 'unknown']),
  rawStop: OptionalString,
  usage: Usage,
  notes: Type.Array(
    Type.Object({
      code: Type.String(),
      path: OptionalString,
      message: Type.String(),
      written: Type.Optional(Type.Unknown()),
    }),
  ),
});

/** The schema of a `PausedRun`. */
export const PausedRunSchema = Type.Object({
  version: Type.Literal(1),
  messages: Type.Array(MessageSchema),
  pending: Type.Array(Type.Object({ ...ToolCallSchema.properties, needs: Type.Enum(['approval', 'result']) })),
  approved: Type.Record(Type.String(), Type.Object({ arguments: Type.Optional(JsonObject) })),
  steps: Type.Integer({ minimum: 0 }),
  usage: Usage,
});
