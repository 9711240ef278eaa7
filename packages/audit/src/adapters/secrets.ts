const SECRET_NAME = /key|token|secret|passw(?:or)?d|credential/i;
/** The value in `API_KEY=…`, `--token …` or `Bearer …`. */
const SECRET_ARGUMENT =
  /((?:key|token|secret|passw(?:or)?d)=|--[\w-]*(?:key|token|secret|passw(?:or)?d) +|Bearer +)(?:"[^"]*"|'[^']*'|[^\s"']+)/gi;
const URL_CREDENTIALS = /(?<=:\/\/)[^\s/@]+(?=@)/g;
/** Shorter values are placeholders, and would match ordinary words. */
const MIN_SECRET_LENGTH = 8;
const REDACTED = "[redacted]";

export function redactSecrets(text: string, secrets: readonly string[]): string {
  return secrets
    .filter(({ length }) => length >= MIN_SECRET_LENGTH)
    .reduce((redacted, secret) => redacted.replaceAll(secret, REDACTED), text);
}

/** The values of the environment variables whose names suggest a credential. */
export const getEnvironmentSecrets = (): string[] =>
  Object.entries(process.env).flatMap(([name, value]) => (value && SECRET_NAME.test(name) ? value : []));

/** A command line or its log, without what looks like a credential. */
export const redactCommand = (text: string): string =>
  redactSecrets(text, getEnvironmentSecrets())
    .replace(SECRET_ARGUMENT, `$1${REDACTED}`)
    .replace(URL_CREDENTIALS, REDACTED);
