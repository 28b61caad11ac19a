// A new host with a supported format needs a base URL and a profile.
import type { Model, ModelOptions } from '@toolwire/core';
import { createModel } from '@toolwire/core/adapter';
import { type ChatProfile, chatWire, compatibleProfile } from '@toolwire/openai';
import { conformance } from '@toolwire/testing/conformance';

// Override only what differs. Core adapts each request and emulates missing features.
const profile: ChatProfile = {
  ...compatibleProfile,
  toolName: /^\w{1,64}$/,
  choices: ['none', 'required'],
  parallelSwitch: false,
  strictSchema: false,
};

const ACME = { name: 'acme', baseURL: 'https://llm.example.com/v1', keyVariable: 'ACME_API_KEY' };

export const createAcmeModel = (id: string, options?: ModelOptions<ChatProfile>): Model =>
  createModel({ ...ACME, wire: chatWire, profile: () => profile }, id, options);

// The suite starts a fake provider on loopback for each case.
for (const { name, run } of conformance({
  model: (baseURL) => createAcmeModel('acme-1', { baseURL, apiKey: 'dummy' }),
})) {
  await run();
  console.log(`passed: ${name}`);
}
