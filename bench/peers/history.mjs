/** Converts a scenario's messages with a library's encoders for plain text, a turn with calls, and a result. */
export const convertHistory = (messages, { plain, turn, result }) =>
  messages.map(({ role, content }, index) => {
    if (typeof content === 'string') return plain(role, content);
    const [first, ...calls] = content;
    return role === 'assistant' ? turn(first.text, calls) : result(messages[index - 1].content.at(-1), first.content);
  });

/** For libraries that accept the system prompt separately from the messages. */
export const splitSystem = (messages) =>
  messages[0].role === 'system' ? [messages[0].content, messages.slice(1)] : [undefined, messages];
