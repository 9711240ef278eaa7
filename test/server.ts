import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** Starts a loopback HTTP server that closes when the test finishes. */
export async function startTestServer(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}`, stop };
}
