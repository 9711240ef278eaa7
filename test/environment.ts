import { onTestFinished, vi } from "vitest";

/** Sets environment variables until the test finishes. */
export function stubEnvironment(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** Points hub requests at a test's own server and cache. */
export function stubHubEnvironment(url, cache) {
  stubEnvironment({
    HF_ENDPOINT: url,
    HF_HUB_CACHE: cache,
    HF_TOKEN: "hf_test",
    HF_HUB_OFFLINE: "",
    TRANSFORMERS_OFFLINE: "",
  });
}
