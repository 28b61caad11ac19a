/** Replaces the nonces and the generated call ids in `value`, so that two decodings of one response are equal. */
export const maskRandomIds = (value) =>
  JSON.parse(
    JSON.stringify(value)
      .replace(/"nonce":"[\da-f-]+"/g, '"nonce":""')
      .replace(/call_[\da-f]{24}/g, 'call_generated'),
  );
