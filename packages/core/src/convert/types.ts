import type { Message, ToolMessage, ToolResult } from '../types/messages.ts';
import type { Model } from '../types/model.ts';
import type { Reply } from '../types/reply.ts';
import type { Request } from '../types/request.ts';
import type { Settings, ToolChoice } from '../types/settings.ts';
import type { AnyTool, InputOf, Schema } from '../types/tool.ts';
import type { JsonObject } from '../util/json.ts';

/** The part of a request that determines its body, other than the model and the tools. */
export interface ConverterRequest<Output extends Schema = Schema>
  extends Settings,
    Pick<Request<AnyTool, Output>, 'messages' | 'output' | 'strict' | 'cache' | 'providerOptions'> {
  readonly stream?: boolean;
}

/** The types that one SDK accepts. */
export interface SdkTypes {
  /** The request, without the field that selects streaming. */
  readonly request: object;
  readonly tool: unknown;
  readonly toolChoice: unknown;
  /** The fields of a request that contain the conversation. */
  readonly conversation: object;
  readonly turn: unknown;
}

/** How the requests and responses of an SDK differ from the bodies of its wire. */
export interface SdkFormat {
  readonly wireName: string;
  createModel(id: string): Model;
  /** The field of the body that has the turns. */
  readonly turnsField: string;
  /** The field that has the system text, unless that is a turn. */
  readonly systemField?: string;
  /** Defaults to `tool_choice`. */
  readonly choiceField?: string;
  /** Returns the object that has `tools` and `choiceField`. Defaults to the body itself. */
  getToolFields?(body: JsonObject): JsonObject;
  /** Converts a part of the body to the SDK's form. */
  toSdkValue?(value: unknown): unknown;
  /** Converts the body to the SDK's request. Defaults to `toSdkValue`. */
  toSdkRequest?(body: JsonObject, model: Model): unknown;
  /** Converts the SDK's response or stream event to the wire's form. */
  fromSdkValue?(value: unknown): unknown;
  /** The headers that `body` needs in addition to those of the wire. */
  getHeaders?(body: JsonObject): Record<string, string> | undefined;
}

/** Converts between canonical values and those of one vendor's SDK. It performs no I/O. */
export interface Converter<Sdk extends SdkTypes, T extends AnyTool = AnyTool> {
  encodeTools(): Sdk['tool'][];
  /** Throws if the model lacks `choice`, because only `encodeRequest` can emulate it. */
  encodeToolChoice(choice: ToolChoice): Sdk['toolChoice'];
  /** The fields of a request that contain `messages`. Spread them into it. */
  encodeMessages(messages: readonly Message[]): Sdk['conversation'];
  /** The turns that follow the vendor's own assistant turn, with one result for every call of `reply`. */
  encodeResults(reply: Pick<Reply, 'message'>, results: ToolMessage | readonly ToolResult[]): Sdk['turn'][];
  encodeRequest(request: ConverterRequest & { readonly stream: true }): Sdk['request'] & { stream: true };
  encodeRequest(request: ConverterRequest & { readonly stream?: false }): Sdk['request'] & { stream?: false };
  /** The headers that `request` needs, such as beta flags. */
  encodeHeaders(request?: Partial<ConverterRequest>): Record<string, string>;
  /** Restores and validates a response. `request` is what was encoded, so that the reply is checked against it. */
  decodeResponse<Output extends Schema = Schema>(
    response: unknown,
    request?: Partial<ConverterRequest<Output>>,
  ): Reply<T, InputOf<Output, unknown>>;
  /** {@link decodeResponse} for the events of a stream. Throws `incomplete_stream` if they end early. */
  decodeStream<Output extends Schema = Schema>(
    events: AsyncIterable<unknown> | Iterable<unknown>,
    request?: Partial<ConverterRequest<Output>>,
  ): Promise<Reply<T, InputOf<Output, unknown>>>;
}
