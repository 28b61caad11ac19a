import { ToolwireError } from '@toolwire/core';

/** The error for a request feature that the gateway does not support. */
export class UnsupportedError extends ToolwireError {
  /** The dotted path of the rejected field, if `FieldRules.rejected` lists it. */
  readonly field: string | undefined;

  constructor(feature: string, reason: string, field?: string) {
    super('invalid_request', `The gateway does not support ${feature}: ${reason}.`);
    this.field = field;
  }
}
