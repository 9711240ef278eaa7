// Adapts onnxruntime-node, which has no per-platform packages, to the machine. Only npm runs every preinstall script
// after extracting all packages and before any postinstall script, so under other package managers this does nothing.
import { readdirSync, rmSync, writeFileSync } from "node:fs";

const { platform, arch, env } = process;

if (env.npm_config_user_agent?.startsWith("npm/")) {
  const binaryDirectory = new URL("../bin/napi-v6/", import.meta.resolve("onnxruntime-node"));
  // The binaries for other operating systems are most of the package. `npm install --os` names one more to keep.
  for (const name of readdirSync(binaryDirectory))
    if (name !== platform && name !== env.npm_config_os) rmSync(new URL(name, binaryDirectory), { recursive: true });

  // On Linux x64, its postinstall script downloads a CUDA provider that lectkit never loads from outside the registry,
  // unless the provider's files exist. Appending nothing creates them, and leaves an installed provider intact.
  for (const provider of platform === "linux" && arch === "x64" ? ["cuda", "shared", "tensorrt"] : [])
    writeFileSync(new URL(`linux/x64/libonnxruntime_providers_${provider}.so`, binaryDirectory), "", { flag: "a" });
}
