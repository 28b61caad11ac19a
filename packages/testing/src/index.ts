export { type FakeOptions, type FakeProvider, fakeProvider } from './fake.ts';
export type {
  Answer,
  Failure,
  ReceivedRequest,
  Script,
  ScriptedCall,
  ScriptedHostedCall,
  Turn,
  WireName,
} from './script.ts';
export type { FakeServer } from './server.ts';
