/**
 * Invalid input or usage. The message names the file and row, or the parameter in backticks, and can be shown to a
 * user unchanged.
 */
export class InputError extends Error {
  override readonly name: string = "InputError";
  readonly code: string = "ERR_INVALID_INPUT";
}

const MAX_VALUE_LENGTH = 100;

function formatValue(value: unknown): string {
  const text = typeof value === "string" || typeof value === "object" ? JSON.stringify(value) : String(value);
  return text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text;
}

/** An option has an invalid value. */
export class OptionError extends InputError {
  override readonly code: string = "ERR_INVALID_OPTION";
  readonly parameter: string;
  readonly value: unknown;

  /** `expected` completes "must be", as in "a positive integer". */
  constructor(parameter: string, value: unknown, expected: string) {
    super(`\`${parameter}\` must be ${expected}; got ${formatValue(value)}.`);
    this.parameter = parameter;
    this.value = value;
  }
}

/** An allocation failed. The message names the parameters to lower. */
export class OutOfMemoryError extends Error {
  override readonly name: string = "OutOfMemoryError";
  readonly code: string = "ERR_OUT_OF_MEMORY";
}

/** An external service failed on valid input. The message can be shown to a user unchanged. */
export class ServiceError extends Error {
  override readonly name: string = "ServiceError";
  readonly code: string = "ERR_SERVICE_FAILED";
}

/** Returns the message of any thrown value. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
