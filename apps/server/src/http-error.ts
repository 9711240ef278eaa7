/** An error whose message is safe to return to the client. */
export class HttpError extends Error {
  override readonly name: string = "HttpError";
  readonly statusCode: number;

  constructor(statusCode: number, message: string) {
    super(message);
    this.statusCode = statusCode;
  }
}
