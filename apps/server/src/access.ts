import { BlockList, isIP } from "node:net";
import bearerAuth from "@fastify/bearer-auth";
import { InputError } from "@lectkit/errors";
import type { FastifyInstance } from "fastify";
import { HttpError } from "./http-error.ts";

const LOOPBACK_ADDRESSES = new BlockList();
LOOPBACK_ADDRESSES.addSubnet("127.0.0.0", 8);
LOOPBACK_ADDRESSES.addAddress("::1", "ipv6");

function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, "$1");
  const ipVersion = isIP(address);
  if (ipVersion === 0) return address.toLowerCase() === "localhost";
  return LOOPBACK_ADDRESSES.check(address, ipVersion === 6 ? "ipv6" : "ipv4");
}

export function assertHostIsAllowed(host: string, token: string | undefined): void {
  if (!token && !isLoopback(host))
    throw new InputError(`host "${host}" is not a loopback address, so it requires a token. Set LECTKIT_SERVER_TOKEN.`);
}

/** Guards the routes of `scope` with `token` or, without one, restricts them to a loopback Host header. */
export async function restrictAccess(scope: FastifyInstance, token: string | undefined): Promise<void> {
  if (token) {
    await scope.register(bearerAuth, { keys: new Set([token]) });
    return;
  }
  // By DNS rebinding, a web page could otherwise reach a loopback server under the page's own host name.
  scope.addHook("onRequest", async ({ hostname }) => {
    if (!isLoopback(hostname))
      throw new HttpError(
        403,
        "A Host header that is not a loopback address requires LECTKIT_SERVER_TOKEN on the server.",
      );
  });
}
