// These checks fail when an SDK upgrade adds a finish reason or a kind of part that the wire has not classified.
import type { Candidate, FinishReason, GroundingChunk, Part, Tool, ToolConfig } from '@google/genai';
import type { ClassifiedFinishReason } from '../../packages/gemini/src/finish-reasons.ts';
import type { OPAQUE_PART_FIELDS } from '../../packages/gemini/src/response.ts';
import type * as Wire from '../../packages/gemini/src/types.ts';
import type { Fits, Unknown } from './fits.ts';

type DecodedPartField =
  | 'text'
  | 'thought'
  | 'thoughtSignature'
  | 'functionCall'
  | 'executableCode'
  | 'codeExecutionResult'
  | 'toolCall'
  | 'toolResponse';

/** Fields that describe the data of a part, and do not determine its kind. */
type MetadataField =
  | `media${'Resolution' | 'Processing'}`
  | `${'video' | 'part' | 'speech' | 'document' | 'spreadsheet' | 'audio' | 'image'}Metadata`;

export type Checks = [
  Fits<`${FinishReason}`, ClassifiedFinishReason | 'FINISH_REASON_UNSPECIFIED'>,
  Fits<keyof Part, DecodedPartField | MetadataField | (typeof OPAQUE_PART_FIELDS)[number]>,
  Fits<keyof GroundingChunk, keyof Wire.GroundingChunk>,
  Fits<Unknown<Wire.ToolGroup, Tool>, never>,
  Fits<Unknown<NonNullable<Wire.GeminiRequest['toolConfig']>, ToolConfig>, never>,
  Fits<Unknown<Wire.Part, Part>, never>,
  Fits<Unknown<Wire.Candidate, Candidate>, never>,
];
