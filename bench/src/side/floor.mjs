// The lower bound of the cost: a body that is already in the wire format, `fetch`, and `JSON.parse`. Nothing is
// converted or validated, and arguments are parsed only when they are complete.

const createChatCall = ({ id, name, arguments: values }) => ({
  id,
  type: 'function',
  function: { name, arguments: JSON.stringify(values) },
});

const chat = {
  message({ role, content }) {
    if (typeof content === 'string') return { role, content };
    const [first, ...calls] = content;
    return role === 'tool'
      ? chat.result(first.callId, first.content)
      : { role, content: first.text, tool_calls: calls.map(createChatCall) };
  },
  body: (tools, messages) => ({
    tools: tools.map((tool) => ({ type: 'function', function: tool })),
    messages: messages.map(chat.message),
  }),
  result: (id, content) => ({ role: 'tool', tool_call_id: id, content }),
  answer: (body) => body.choices[0].message,
  textOf: (message) => message.content,
  callsOf: (message) =>
    message.tool_calls?.map(({ id, function: call }) => ({
      id,
      name: call.name,
      arguments: JSON.parse(call.arguments),
    })) ?? [],
  textDelta: (event) => event.choices[0]?.delta.content,
  callName: (event) => event.choices[0]?.delta.tool_calls?.[0].function.name,
  callDelta: (event) => event.choices[0]?.delta.tool_calls?.[0].function.arguments,
};

const anthropic = {
  message({ role, content }) {
    if (typeof content === 'string') return { role, content };
    const [first, ...calls] = content;
    const uses = calls.map(({ id, name, arguments: input }) => ({ type: 'tool_use', id, name, input }));
    return role === 'tool' ? anthropic.result(first.callId, first.content) : { role, content: [first, ...uses] };
  },
  body: (tools, messages) => ({
    max_tokens: 4096,
    system: messages.find(({ role }) => role === 'system')?.content,
    tools: tools.map(({ name, description, parameters }) => ({ name, description, input_schema: parameters })),
    messages: messages.filter(({ role }) => role !== 'system').map(anthropic.message),
  }),
  result: (id, content) => ({ role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content }] }),
  answer: ({ role, content }) => ({ role, content }),
  textOf: (message) => message.content[0].text,
  callsOf: ({ content }) =>
    content.filter(({ type }) => type === 'tool_use').map(({ id, name, input }) => ({ id, name, arguments: input })),
  textDelta: (event) => event.delta?.text,
  callName: (event) => event.content_block?.name,
  callDelta: (event) => event.delta?.partial_json,
};

const gemini = {
  body: (_, messages) => ({ contents: messages.map(({ role, content }) => ({ role, parts: [{ text: content }] })) }),
  textDelta: (event) => event.candidates[0].content.parts[0].text,
};

async function readEvents(response, onEvent) {
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + decoder.decode(chunk.value, { stream: true })).split('\n');
    rest = lines.pop();
    for (const line of lines) if (line.startsWith('data: {')) onEvent(JSON.parse(line.slice(6)));
  }
}

export function connect({ wire: name, id, apiKey, fetch }) {
  const wire = { 'openai-chat': chat, anthropic, gemini }[name];
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${apiKey}` };
  const postRequest = (body) =>
    fetch('https://provider.invalid/', { method: 'POST', headers, body: JSON.stringify(body) });
  const sendRequest = async (body) => wire.answer(await (await postRequest(body)).json());
  const prepareInputs = (work) => (scenario, execute) => {
    const body = { model: id, ...wire.body(scenario.tools, scenario.messages) };
    return () => work(body, execute);
  };

  return {
    showsNoPartials: true,
    call: prepareInputs(async (body) => wire.callsOf(await sendRequest(body))),

    text: prepareInputs(async (body) => {
      let text = '';
      await readEvents(await postRequest({ ...body, stream: true }), (event) => {
        text += wire.textDelta(event) ?? '';
      });
      return text;
    }),

    partial: prepareInputs(async (body) => {
      let name;
      let json = '';
      await readEvents(await postRequest({ ...body, stream: true }), (event) => {
        name ??= wire.callName(event);
        json += wire.callDelta(event) ?? '';
      });
      return [{ name, arguments: JSON.parse(json) }];
    }),

    loop: prepareInputs(async (body, execute) => {
      const messages = [...body.messages];
      for (;;) {
        const answer = await sendRequest({ ...body, messages });
        const calls = wire.callsOf(answer);
        if (!calls.length) return wire.textOf(answer);
        messages.push(answer, ...calls.map((call) => wire.result(call.id, execute(call.arguments))));
      }
    }),
  };
}
