/** Without this default, a proxy would receive the requests for a model on this machine. */
const LOOPBACK_HOSTS = 'localhost,127.0.0.1,[::1]';

/** Routes `fetch` through the proxies in `HTTP_PROXY` and `HTTPS_PROXY`, except for the hosts in `NO_PROXY`. */
export async function applyProxyVariables(): Promise<void> {
  try {
    // An `import` of `node:http` also loads undici, which would delay the commands that send no request.
    process.getBuiltinModule('node:http').setGlobalProxyFromEnv({ NO_PROXY: LOOPBACK_HOSTS, ...process.env });
  } catch {
    const { ToolwireError } = await import('@toolwire/core');
    // The original error quotes the URL, which may contain a password.
    throw new ToolwireError(
      'config',
      'HTTP_PROXY and HTTPS_PROXY must be URLs, such as http://proxy.example.com:3128.',
    );
  }
}
