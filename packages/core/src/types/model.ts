import type { JsonObject } from '../util/json.ts';
import type { Connection, Endpoint, Transport } from './connection.ts';
import type { Origin } from './messages.ts';
import type { Profile } from './profile.ts';
import type { Settings } from './settings.ts';
import type { Price } from './usage.ts';
import type { ModelWire, Wire } from './wire.ts';

/** The settings that apply to a model's requests unless a request sets them. */
export interface ModelDefaults extends Omit<Settings, 'toolChoice' | 'parallelCalls'> {
  /** Keyed by provider. A request's `providerOptions` are merged into these. */
  readonly providerOptions?: Readonly<Record<string, JsonObject>>;
}

/** The connection and profile options of a model. */
export interface ModelOptions<P extends Profile = Profile, Client = object> {
  /**
   * Defaults to the provider's environment variable, read at the first request. A function is called for each request.
   */
  readonly apiKey?: string | (() => string | undefined | Promise<string | undefined>);
  readonly baseURL?: string;
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** An official SDK client, which then supplies the base URL and the credentials. */
  readonly client?: Client;
  readonly headers?: Readonly<Record<string, string>>;
  /** Overrides fields of the model's profile. */
  readonly profile?: Partial<P>;
  readonly defaults?: ModelDefaults;
}

/** A model of a provider. Creating one performs no I/O. */
export interface Model {
  readonly provider: string;
  readonly id: string;
  /** The name under which this model's signatures are stored. */
  readonly issuer: string;
  readonly profile: Profile;
  /** The encoder and decoder of the model's format. */
  readonly wire: ModelWire;
  readonly connection: Connection;
  readonly defaults?: ModelDefaults;
  /** Overrides the list price in cost estimates. A config entry sets it. */
  readonly price?: Price;
  /** The fallback models in order, if this model was created by `fallback`. */
  readonly fallbacks?: readonly Model[];
}

/** The definition of a provider: its wire, endpoint and model profiles. */
export interface Provider<P extends Profile = Profile, Client = object> extends Endpoint {
  readonly wire: Wire<P>;
  /** Returns the profile of model `id`. An adapter-specific field can be overridden only if the result has that key. */
  profile(id: string): P;
  /** Creates a transport that sends through an official SDK client. */
  transport?(client: Client): Transport;
}

export const getFallbackChain = (model: Model): readonly Model[] =>
  model.fallbacks ? [{ ...model, fallbacks: undefined }, ...model.fallbacks] : [model];

export const formatModelSpec = (model: Model): string => `${model.provider}/${model.id}`;

/** Finds the model in the fallback chain that matches `origin`. */
export const findOriginModel = (model: Model, origin: Origin | undefined): Model | undefined =>
  getFallbackChain(model).find(({ issuer, id }) => issuer === origin?.provider && id === origin.model);
