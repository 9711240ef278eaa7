import { createRequire } from "node:module";
import swagger from "@fastify/swagger";
import { InputError, ServiceError } from "@lectkit/errors";
import { type FastifyError, type FastifyInstance, fastify } from "fastify";
import { jsonSchemaTransform, serializerCompiler, validatorCompiler } from "fastify-type-provider-zod";
import { z } from "zod";
import { restrictAccess } from "./access.ts";
import { HttpError } from "./http-error.ts";
import { addRoutes } from "./routes.ts";
import type { Services } from "./services.ts";

const { version } = createRequire(import.meta.url)("../package.json") as { version: string };
const REQUEST_TIMEOUT_MS = 30_000;
/** A validation message has an entry for each invalid item. */
const MAX_MESSAGE_LENGTH = 500;

/** It holds nothing that the client wrote: no body, path, query or header. */
export interface LogEntry {
  method: string;
  /** The matched route. Undefined for an unknown path. */
  route: string | undefined;
  status: number;
  durationMs: number;
  /** The class of a server error. Its message may quote a text. */
  errorName?: string;
}

export interface AppOptions {
  token: string | undefined;
  maxBodyBytes: number;
  onLog: ((entry: LogEntry) => void) | undefined;
}

function describeError(error: FastifyError): { status: number; message: string } {
  if (error instanceof HttpError || error.code?.startsWith?.("FST_"))
    return { status: error.statusCode ?? 500, message: error.message };
  // These are written for the user. The request that receives one ran alone, so it quotes no other client's text.
  if (error instanceof ServiceError) return { status: 502, message: error.message };
  return { status: 500, message: error instanceof InputError ? error.message : "Internal server error." };
}

export async function createApp(
  services: Services,
  { token, maxBodyBytes, onLog }: AppOptions,
): Promise<FastifyInstance> {
  const app = fastify({ bodyLimit: maxBodyBytes, requestTimeout: REQUEST_TIMEOUT_MS });
  const errorNames = new WeakMap<object, string>();
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { status, message } = describeError(error);
    if (status >= 500) errorNames.set(request, error.name);
    if (status === 429) reply.header("retry-after", 1);
    return reply.code(status).send({ error: message.slice(0, MAX_MESSAGE_LENGTH) });
  });
  app.setNotFoundHandler((_, reply) => reply.code(404).send({ error: "No such route. GET /openapi.json lists them." }));
  app.addHook("onSend", async (_, reply) => {
    // A keep-alive connection would otherwise delay the shutdown until its timeout.
    if (!app.server.listening) reply.header("connection", "close");
  });
  app.addHook("onResponse", async (request, reply) =>
    onLog?.({
      method: request.method,
      route: request.routeOptions.url,
      status: reply.statusCode,
      durationMs: Math.round(reply.elapsedTime),
      errorName: errorNames.get(request),
    }),
  );
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "lectkit", version },
      components: { securitySchemes: { bearer: { type: "http", scheme: "bearer" } } },
      security: token ? [{ bearer: [] }] : [],
    },
    transform: jsonSchemaTransform,
  });
  app.get("/health", {
    schema: { summary: "Check readiness", security: [], response: { 200: z.object({ status: z.literal("ok") }) } },
    handler: () => ({ status: "ok" }),
  });
  await app.register(async (scope) => {
    await restrictAccess(scope, token);
    addRoutes(scope, services);
  });
  return app;
}
