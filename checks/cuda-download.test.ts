// The real pip, against a mock package index on loopback.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { basename, dirname, join } from "node:path";
import { ServiceError } from "@lectkit/errors";
import { strToU8, zipSync } from "fflate";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { installWheels } from "../packages/backend-cuda/dist/download.js";
import { getDownloadDirectory } from "../packages/backend-cuda/dist/libraries.js";
import { startTestServer } from "../test/server.ts";
import { createTempDirectory } from "../test/temp-files.ts";

function createWheel(name, version) {
  const files = {
    [`nvidia/lib/lib${name}.so.13`]: `${name} ${version}`,
    "nvidia/lib/libunused.so.13": "unused",
    [`${name}-${version}.dist-info/licenses/License.txt`]: "terms",
    [`${name}-${version}.dist-info/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\nRequires-Dist: absent\n`,
    [`${name}-${version}.dist-info/WHEEL`]: "Wheel-Version: 1.0\nTag: py3-none-any\n",
  };
  const content = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
  const sha256 = createHash("sha256").update(content).digest("hex");
  const fileName = `${name}-${version}-py3-none-any.whl`;
  return { name, version, sha256, byteCount: content.length, libraries: [`lib${name}.so.13`], fileName, content };
}

const [FIRST_V1, FIRST_V2, SECOND_V1, STALLED] = [
  createWheel("first", "1.0"),
  createWheel("first", "2.0"),
  createWheel("second", "1.0"),
  createWheel("stalled", "1.0"),
];
const WHEELS = [FIRST_V1, FIRST_V2, SECOND_V1, STALLED];

beforeEach(async () => {
  const { url } = await startTestServer((request, response) => {
    const wheel = WHEELS.find(({ fileName }) => request.url === `/${fileName}`);
    if (wheel === STALLED) response.writeHead(200, { "content-length": 2 ** 21 }).write(Buffer.alloc(2 ** 20));
    else if (wheel) response.end(wheel.content);
    else {
      const links = WHEELS.map(({ fileName }) => `<a href="/${fileName}">${fileName}</a>`);
      response.writeHead(200, { "content-type": "text/html" }).end(`<!DOCTYPE html>${links.join("")}`);
    }
  });
  for (const name of Object.keys(process.env)) if (/^PIP_|_proxy$/i.test(name)) vi.stubEnv(name, undefined);
  vi.stubEnv("PIP_CONFIG_FILE", devNull);
  // A pip that survives an abort must outlast the test, instead of ending the stalled download by itself.
  vi.stubEnv("PIP_TIMEOUT", "3600");
  vi.stubEnv("PIP_INDEX_URL", `${url}/simple`);
  vi.stubEnv("LECTKIT_CACHE", createTempDirectory());
});
afterEach(() => vi.unstubAllEnvs());

/** Asserts the published files, and that the cache holds only the link and its target. */
function expectPublishedFiles(expected) {
  const directory = getDownloadDirectory();
  const files = readdirSync(directory).map((name) => [name, readFileSync(join(directory, name), "utf8")]);
  expect(Object.fromEntries(files)).toEqual(expected);
  expect(readdirSync(dirname(directory))).toEqual([basename(directory), basename(realpathSync(directory))]);
}

test("only the libraries and licences are published, and a second download replaces the first", async () => {
  const events = [];
  const directory = await installWheels([FIRST_V1, SECOND_V1], { onProgress: (event) => events.push(event) });
  expect(directory).toBe(getDownloadDirectory());
  expectPublishedFiles({
    "libfirst.so.13": "first 1.0",
    "libsecond.so.13": "second 1.0",
    "first-License.txt": "terms",
    "second-License.txt": "terms",
  });
  const { byteCount } = SECOND_V1;
  expect(events.at(-1)).toEqual({ kind: "download", file: "second", bytes: byteCount, total: byteCount });
  await installWheels([FIRST_V2]);
  expectPublishedFiles({ "libfirst.so.13": "first 2.0", "first-License.txt": "terms" });
});

test("a failed or aborted download leaves the earlier one", async () => {
  await installWheels([FIRST_V1]);
  for (const [wheels, message] of [
    [[FIRST_V2, { ...SECOND_V1, sha256: FIRST_V1.sha256 }], "DO NOT MATCH THE HASHES"],
    [[{ ...SECOND_V1, version: "9.0" }], "pip could not download second==9.0"],
    [[{ ...SECOND_V1, libraries: ["libabsent.so.13"] }], "does not contain libabsent.so.13"],
  ]) {
    const error = await installWheels(wheels).catch((error) => error);
    expect(error).toBeInstanceOf(ServiceError);
    expect(error.message).toContain(message);
  }
  const controller = new AbortController();
  const onProgress = ({ bytes }) => bytes > 0 && controller.abort(new Error("aborted mid-download"));
  await expect(installWheels([STALLED], { signal: controller.signal, onProgress })).rejects.toThrow("mid-download");
  expectPublishedFiles({ "libfirst.so.13": "first 1.0", "first-License.txt": "terms" });
});

test("concurrent downloads both succeed, and the files of a killed download are removed", async () => {
  const orphanDirectory = `${getDownloadDirectory()}-${spawnSync("true").pid}-abcdef`;
  mkdirSync(orphanDirectory, { recursive: true });
  writeFileSync(join(orphanDirectory, "libfirst.so.13"), "partial");
  await Promise.all([installWheels([FIRST_V1]), installWheels([FIRST_V1])]);
  expectPublishedFiles({ "libfirst.so.13": "first 1.0", "first-License.txt": "terms" });
});
