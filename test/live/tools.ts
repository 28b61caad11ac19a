const string = { type: 'string' };
const port = { type: 'string', enum: ['Brest', 'Cork'] };
const createObject = (properties: object, ...required: string[]) => ({ type: 'object', properties, required });

export const tide = { name: 'get_tide', description: 'The tide at a port', parameters: createObject({ port }, 'port') };

export const wind = { name: 'get_wind', description: 'The wind at a port', parameters: createObject({ port }, 'port') };

/** Shapes that strict modes reject as they are written. */
export const strictTools = [
  {
    name: 'optional_fields',
    parameters: createObject(
      {
        port,
        berths: { type: 'integer', minimum: 1, maximum: 9 },
        note: { type: ['string', 'null'] },
        skipper: createObject({ name: string, licensed: { type: 'boolean' } }, 'name'),
      },
      'port',
    ),
  },
  {
    name: 'maps',
    parameters: createObject(
      {
        flags: { type: 'object', additionalProperties: { type: 'boolean' } },
        boats: { type: 'object', additionalProperties: createObject({ port, name: string }, 'port') },
      },
      'flags',
    ),
  },
  {
    name: 'unions',
    parameters: createObject(
      {
        stop: {
          oneOf: [
            createObject({ kind: { const: 'port' }, port, berth: string }, 'kind', 'port'),
            createObject({ kind: { const: 'anchor' }, overnight: { type: 'boolean' } }, 'kind'),
          ],
        },
        crew: { anyOf: [string, { type: 'array', items: string }] },
      },
      'stop',
    ),
  },
].map((tool) => ({ ...tool, description: 'Records a sailing', strict: true }));
