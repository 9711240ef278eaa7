import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError, messageOf } from "@lectkit/errors";
import { BUNDLED_TAGGER } from "@lectkit/langid";
import { type Options, parseOptions } from "@lectkit/options";
import { BUNDLED_TRANSLITERATOR } from "@lectkit/translit";
import { PlaygroundSchema } from "./option-schemas.ts";

const page = (file: string): URL => new URL(`page/${file}`, import.meta.url);

/** All that is served. */
const FILES = new Map<string, [file: URL, type: string]>([
  ["/", [page("index.html"), "text/html; charset=utf-8"]],
  ["/main.js", [page("main.js"), "text/javascript; charset=utf-8"]],
  ["/hinglish-worker.js", [page("hinglish-worker.js"), "text/javascript; charset=utf-8"]],
  ["/style.css", [page("style.css"), "text/css"]],
  ["/model/hinglish.tagger", [BUNDLED_TAGGER, "application/octet-stream"]],
  ["/model/hindi.translit", [BUNDLED_TRANSLITERATOR, "application/octet-stream"]],
]);

export interface Playground {
  url: string;
  close(): void;
}

/** Serves the page on loopback. Port 0 takes any that is free. */
export async function servePlayground(options: Options<typeof PlaygroundSchema> = {}): Promise<Playground> {
  const { port } = parseOptions(PlaygroundSchema, options);
  const server = createServer(async ({ url = "" }, response) => {
    const [file, type] = FILES.get(url.split("?")[0]!) ?? [];
    const body = file && (await readFile(file).catch(() => undefined));
    response
      .writeHead(body ? 200 : 404, { "content-type": type ?? "text/plain", "x-content-type-options": "nosniff" })
      .end(body);
  });
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    throw new InputError(`Cannot serve on port ${port}: ${messageOf(error)}. Choose another with \`port\`.`);
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => void server.close().closeAllConnections(),
  };
}
