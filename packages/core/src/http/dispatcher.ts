/** The part of undici's `Dispatcher` that the `fetch` of Node uses. */
interface Dispatcher {
  readonly isMockActive?: boolean;
  dispatch(options: object, handler: object): boolean;
}

/** Undici registers one global dispatcher for each version of its handler interface. */
const getGlobalDispatcher = (version: 1 | 2): Dispatcher =>
  Reflect.get(globalThis, Symbol.for(`undici.globalDispatcher.${version}`));

/**
 * The `fetch` of Node fails after 300 s without headers or body data, whatever `timeout` is. This `dispatcher` disables
 * both timeouts for one request. It delegates to the global dispatcher, so proxy, TLS and mock settings still apply.
 * Other runtimes ignore it.
 */
export const noTimeoutDispatcher: Dispatcher = {
  get isMockActive(): boolean | undefined {
    return getGlobalDispatcher(2)?.isMockActive;
  },
  dispatch: (options, handler) =>
    getGlobalDispatcher('onRequestStart' in handler ? 2 : 1).dispatch(
      { ...options, headersTimeout: 0, bodyTimeout: 0 },
      handler,
    ),
};
