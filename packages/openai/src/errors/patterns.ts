// The errors of OpenAI and of compatible hosts. A host is listed only where its HTTP status would be misclassified.
import type { ErrorPatterns } from '@toolwire/core/adapter';

/** Matched against the serialized body, in which a router's upstream error has escaped quotes. */
export const ERROR_PATTERNS: ErrorPatterns = [
  // Codes and types, which take precedence over messages.
  [/"(invalid_api_key|wrong_api_key|(invalid_)?authentication_error)\\?"/, 'auth'],
  // OpenAI; Moonshot; Together; Groq.
  [
    /insufficient_quota|billing_(error|hard_limit|not_active)|exceeded_current_quota|"credit_limit\\?"|spend_limit|blocked_api_access/,
    'quota',
  ],
  // Z.ai: balance, daily limit, usage limit, expired plan, weekly limit.
  [/"(code|type)":"(1113|1304|1308|1309|1310)"/, 'quota'],
  // OpenAI, Azure, Groq and Cerebras; llama.cpp; Z.ai.
  [/context_length_exceeded|exceed_context_size_error|"(code|type)":"1261"/, 'context_length'],
  // Groq sends this code with the status 413 if one request exceeds the tokens per minute.
  [/"(rate_limit_exceeded|RateLimitReached)\\?"/, 'rate_limit'],
  // Groq (status 498); Moonshot; Cerebras.
  [/"(capacity_exceeded|engine_overloaded_error|queue_exceeded)\\?"/, 'server'],
  // OpenAI; Groq; Together; Azure; Z.ai.
  [/model_(not_found|decommissioned|not_available)|DeploymentNotFound|"(code|type)":"1211"/, 'model_not_found'],
  // Policy violations, which a retry would repeat: OpenAI; Azure and Moonshot; Z.ai.
  [/"code":"(\w+_policy(_violation)?|data_residency_mismatch)"|"(code|type)":"(content_filter|1301)"/, 'bad_request'],
  // OpenAI's codes for an unusable image, such as invalid_image and image_too_large.
  [/"code":"\w*image\w*"/, 'bad_request'],

  // Messages.
  [/(invalid|incorrect|wrong)[ _](x-)?api[ _-]key|api[ _]key.{0,12}(not valid|invalid)/i, 'auth'],
  // DeepSeek, Moonshot and Z.ai; routers; xAI; OpenRouter.
  [
    /insufficient (balance|credits)|credit.balance|used all available credits|doesn't have any credits|key limit exceeded/i,
    'quota',
  ],
  // Daily limits: Cerebras; OpenRouter; Google's compatible endpoint.
  [/per day limit exceeded|free-models-per-day|"quotaId":"\w*PerDay/i, 'quota'],
  // OpenAI, DeepSeek, Mistral, OpenRouter and vLLM; xAI; Poolside on OpenRouter; vLLM.
  [/maximum (context|prompt|allowed input|model) length|prompt (is )?too long|input token count/i, 'context_length'],
  // llama.cpp, Ollama, Together and LM Studio.
  [
    /(exceed|(longer|greater) than)[\w' ]{0,24} context (size|length|window)|context (the )?overflows/i,
    'context_length',
  ],
  // Moonshot; Groq and Cerebras; Z.ai; Together.
  [
    /exceeded model token limit|reduce the length of the messages|prompt exceeds max length|`max_new_tokens` must be <=/i,
    'context_length',
  ],
  // OpenRouter: a 404 for a setting that no upstream host accepts, and a 403 for moderation.
  [/No endpoints found that (support|can handle)|requires moderation/i, 'bad_request'],
  // llama.cpp and Ollama send these with the status 500. An oversized image can be a 413.
  [
    /image input is not supported|required for image input|failed to load image|image.{0,40}too large|requires --jinja/i,
    'bad_request',
  ],
  // Mistral; OpenRouter; most others; Google's compatible endpoint; LM Studio.
  [
    /invalid[ _]model|not a valid model|model\b.{0,120}(does not exist|not found)|unexpected model name|no models loaded/i,
    'model_not_found',
  ],
];

/** For an error without a status that matches none of {@link ERROR_PATTERNS}. */
export const STREAM_ERROR_PATTERNS: ErrorPatterns = [
  [/rate.?limit|slow_down|RESOURCE_EXHAUSTED|"(code|type)":"130[235]"/i, 'rate_limit'],
  [/invalid_?(request|argument|parameter|prompt)/i, 'bad_request'],
];
