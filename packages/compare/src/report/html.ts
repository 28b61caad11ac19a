/** Markup that needs no further escaping. */
export interface Html {
  readonly markup: string;
}

type TemplateValue = Html | string | number | readonly TemplateValue[];

/** The bidirectional embedding, override and isolate controls. The marks that right-to-left text needs are excluded. */
const BIDI_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const escapeBidiControls = (text: string, backslash: string): string =>
  text.replace(BIDI_CONTROLS, (char) => `${backslash}u${char.charCodeAt(0).toString(16)}`);

const renderValue = (value: TemplateValue): string => {
  if (typeof value !== 'object')
    return escapeBidiControls(String(value), '\\').replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
  return 'markup' in value ? value.markup : value.map(renderValue).join('');
};

/** A template tag that escapes every interpolated value, except `Html`. */
export const renderHtml = (parts: TemplateStringsArray, ...values: TemplateValue[]): Html => ({
  markup: String.raw({ raw: parts }, ...values.map(renderValue)),
});

/** Serializes `value` as JSON that cannot close the enclosing script element or open a comment in it. */
export const serializeEmbeddedJson = (value: unknown): string =>
  escapeBidiControls(JSON.stringify(value), '\\\\').replaceAll('<', '\\u003c');
