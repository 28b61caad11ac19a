// Writes the published copy of the suite's schema.
import { writeFileSync } from 'node:fs';
import { suiteSchema } from '../src/suite/schema.ts';

writeFileSync(new URL('../suite.schema.json', import.meta.url), `${JSON.stringify(suiteSchema, null, 2)}\n`);
