import { InputError, messageOf } from "@lectkit/errors";
import { type Options, parseOptions } from "@lectkit/options";
import { assertHostIsAllowed } from "./access.ts";
import { type AppOptions, createApp } from "./app.ts";
import { ListenSchema } from "./option-schemas.ts";
import { openServices, type ServiceOptions } from "./services.ts";

const SHUTDOWN_TIMEOUT_MS = 30_000;

export interface ServerOptions extends Options<typeof ListenSchema>, ServiceOptions, Partial<AppOptions> {}

export interface Server extends AsyncDisposable {
  url: string;
  /** Stops accepting connections, completes the accepted requests, then closes the models. */
  close(): Promise<void>;
}

/** Loads the model, then listens. `token` defaults to `$LECTKIT_SERVER_TOKEN`. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { token = process.env.LECTKIT_SERVER_TOKEN, onLog } = options;
  const { host, port, maxBatchSize, maxQueueLength, maxBodyBytes } = parseOptions(ListenSchema, options);
  assertHostIsAllowed(host, token);

  await using resources = new AsyncDisposableStack();
  const services = resources.use(await openServices(options, { maxBatchSize, maxQueueLength }));
  const app = await createApp(services, { token, maxBodyBytes, onLog });
  resources.defer(async () => {
    using _timeout = setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_TIMEOUT_MS);
    await app.close();
  });
  const url = await app.listen({ host, port }).catch((cause) => {
    throw new InputError(`Cannot listen on host ${host}, port ${port}: ${messageOf(cause)}`, { cause });
  });
  const ownedResources = resources.move();
  const close = (): Promise<void> => ownedResources.disposeAsync();
  return { url, close, [Symbol.asyncDispose]: close };
}
