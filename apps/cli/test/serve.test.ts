import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { CLI } from "../../../test/cli.ts";

const STORED_MODEL = fileURLToPath(new URL("../../../test/fixtures/stored/fasttext", import.meta.url));

test("lectkit serve prints a loopback URL, and exits with 0 at SIGTERM", async () => {
  const env = { ...process.env, LECTKIT_SERVER_TOKEN: "" };
  const child = spawn(process.execPath, [CLI, "serve", "--model", STORED_MODEL, "--port", "0"], { env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const { value: url } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const response = await fetch(`${url}/predict`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ texts: ["kya baat"] }),
  });
  expect((await response.json()).predictions).toHaveLength(1);
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});
