import { fakeProvider } from '@toolwire/testing';
import { expect, onTestFinished } from 'vitest';

/** Runs a program of `pack/fixtures/converters` against the fake provider, which checks every request and signature. */
export async function expectConverterRoundTrip(runRoundTrip: (url: string) => Promise<string>): Promise<void> {
  const createTurn = (port_name: string) => ({
    reasoning: 'Look it up.',
    calls: [
      { name: 'tides/get', arguments: { port_name, dayCount: 2 } },
      { name: 'tides/get', arguments: { port_name: 5 } },
    ],
  });
  const fake = fakeProvider([createTurn('Brest'), createTurn('Cork'), 'At 06:12.']);
  const server = await fake.listen();
  onTestFinished(() => server.close());
  expect(await runRoundTrip(new URL(server.url).origin)).toBe('At 06:12.');
  const lastBody = JSON.stringify(fake.requests.at(-1)?.body);
  for (const text of ['Be brief.', 'dayCount', '06:12 at Brest', '06:12 at Cork', 'port_name must be string'])
    expect(lastBody).toContain(text);
}
