import type { Profile } from '../types/profile.ts';

/** Removes every native tool feature from `profile`, so that the other passes emulate each of them. */
export const createPromptedProfile = (profile: Profile): Profile => ({
  ...profile,
  promptedTools: true,
  refusesTools: undefined,
  restatesTools: false,
  nativeTools: [],
  hostedTools: {},
  loadsToolsLate: false,
  streamsWithTools: true,
  strictSchema: false,
  choices: [],
  parallelSwitch: false,
  // An output grammar would prevent the model from writing a call.
  output: profile.output === 'none' ? 'none' : 'alone',
  // A closed dialect rejects the call grammar, which is not a strict schema.
  forceWith: profile.output === 'none' || profile.outputSchema?.closed ? profile.forceWith : 'grammar',
  userAfterResult: true,
  parallelHistory: true,
  errorFlag: true,
  resultMedia: false,
  placeholderSignature: undefined,
});
