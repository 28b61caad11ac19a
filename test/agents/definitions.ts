// Each client's stock configuration, apart from the base URL, the key, the model name, telemetry and file permissions.
const PROMPT = 'Copy input.txt to output.txt.';

const createFileCalls = (readName, writeName, pathKey) => ({
  read: (path) => ({ name: readName, arguments: { [pathKey]: path } }),
  write: (path, content) => ({ name: writeName, arguments: { [pathKey]: path, content } }),
});

const createShellCalls = (createCall) => ({
  read: (path) => createCall(`cat ${path}`),
  write: (path, content) => createCall(`printf ${content} > ${path}`),
});

const defineLibrary = (name, model, overrides = {}) => ({
  name,
  getCommand: (url, directory) => [process.execPath, `${directory}/libraries.mjs`, name, url, model, PROMPT],
  ...createFileCalls('read', 'write', 'path'),
  ...overrides,
});

const defineCodex = (model, calls) => ({
  name: `codex/${model}`,
  getCommand: () => ['codex', 'exec', '--skip-git-repo-check', '--sandbox', 'workspace-write', PROMPT],
  getEnv: () => ({ CODEX_API_KEY: 'dummy' }),
  getFiles: (url) => ({
    '.codex/config.toml': `model = "${model}"
openai_base_url = "${url}/v1"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
otel = { exporter = "none", trace_exporter = "none", metrics_exporter = "none" }
features.plugins = false
features.apps = false
`,
  }),
  ...calls,
});

const definePi = (provider, model, path) => ({
  name: `pi/${provider}`,
  getCommand: () => ['pi', '--provider', provider, '--model', model, '--print', PROMPT],
  getEnv: () => ({ PI_OFFLINE: '1', PI_SKIP_VERSION_CHECK: '1' }),
  getFiles: (url) => ({
    '.pi/agent/models.json': { providers: { [provider]: { baseUrl: url + path, apiKey: 'dummy' } } },
  }),
  ...createFileCalls('read', 'write', 'path'),
  // Its strict schema requires every property.
  read: (path) => ({ name: 'read', arguments: { path, offset: 1, limit: 10 } }),
});

const enableVariables = (prefix, names, value) => Object.fromEntries(names.map((name) => [prefix + name, value]));

export const CLIENTS = [
  defineCodex(
    'gpt-5.5',
    createShellCalls((cmd) => ({ name: 'exec_command', arguments: { cmd } })),
  ),
  defineCodex(
    'gpt-6.2-sol',
    createShellCalls((cmd) => ({
      name: 'exec',
      arguments: { input: `text(await tools.exec_command(${JSON.stringify({ cmd })}))` },
    })),
  ),
  defineLibrary('claude-agent-sdk', 'claude-sonnet-5-6', {
    getEnv: (url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: 'dummy',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      ...enableVariables('DISABLE_', ['TELEMETRY', 'ERROR_REPORTING', 'AUTOUPDATER'], '1'),
    }),
    ...createFileCalls('Read', 'Write', 'file_path'),
  }),
  {
    name: 'gemini-cli',
    getCommand: () => [
      'gemini',
      '--model',
      'gemini-3.1-pro-preview',
      '--approval-mode',
      'auto_edit',
      '--prompt',
      PROMPT,
    ],
    getEnv: (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'dummy', GEMINI_CLI_TRUST_WORKSPACE: 'true' }),
    getFiles: () => ({
      '.gemini/settings.json': {
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        security: { auth: { selectedType: 'gemini-api-key' } },
      },
    }),
    ...createFileCalls('read_file', 'write_file', 'file_path'),
  },
  definePi('openai', 'gpt-6.2-sol', '/v1'),
  definePi('anthropic', 'claude-sonnet-5-6', ''),
  definePi('google', 'gemini-3.1-pro-preview', '/v1beta'),
  {
    name: 'opencode',
    // The launcher of opencode-ai needs an install script, so the platform package is run directly.
    getCommand: (_, directory) => [
      `${directory}/node_modules/opencode-linux-${process.arch}/bin/opencode`,
      'run',
      PROMPT,
    ],
    getEnv: () =>
      enableVariables(
        'OPENCODE_DISABLE_',
        ['AUTOUPDATE', 'MODELS_FETCH', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD', 'CLAUDE_CODE', 'EXTERNAL_SKILLS'],
        'true',
      ),
    getFiles: (url) => ({
      '.config/opencode/opencode.json': {
        autoupdate: false,
        share: 'disabled',
        enabled_providers: ['gateway'],
        model: 'gateway/gateway-model',
        provider: {
          gateway: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${url}/v1`, apiKey: 'dummy' },
            models: { 'gateway-model': {} },
          },
        },
      },
    }),
    ...createFileCalls('read', 'write', 'filePath'),
  },
  defineLibrary('ai-openai', 'gpt-6.2-sol'),
  defineLibrary('ai-anthropic', 'claude-sonnet-5-6'),
  defineLibrary('ai-google', 'gemini-3.1-pro-preview'),
  defineLibrary('openai-agents', 'gpt-6.2-sol', { getEnv: () => ({ OPENAI_AGENTS_DISABLE_TRACING: '1' }) }),
  defineLibrary('langchain', 'gateway-model', { getEnv: () => ({ LANGSMITH_TRACING: 'false' }) }),
];
