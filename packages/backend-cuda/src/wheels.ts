import { InputError } from "@lectkit/errors";

/** One pinned wheel. `byteCount` is used only to report progress. */
export interface Wheel {
  name: string;
  version: string;
  sha256: string;
  byteCount: number;
  /** Base names of the shared libraries to extract. */
  libraries: string[];
}

type Architecture = "x64" | "arm64";
type Release = Omit<Wheel, "sha256" | "byteCount"> & Record<Architecture, Pick<Wheel, "sha256" | "byteCount">>;

// 13.0 is the oldest of its series, so every CUDA 13 driver supports it. 12.9 covers the GPUs that 12.0 does not know,
// and runs on older CUDA 12 drivers through minor version compatibility, which holds for cubins but not for PTX.
const CUDA_13_RELEASES: Release[] = [
  {
    name: "nvidia-cuda-nvrtc",
    version: "13.0.88",
    libraries: ["libnvrtc.so.13", "libnvrtc-builtins.so.13.0"],
    x64: { sha256: "ad9b6d2ead2435f11cbb6868809d2adeeee302e9bb94bcf0539c7a40d80e8575", byteCount: 90_215_200 },
    arm64: { sha256: "d27f20a0ca67a4bb34268a5e951033496c5b74870b868bacd046b1b8e0c3267b", byteCount: 43_015_449 },
  },
  {
    name: "nvidia-cublas",
    version: "13.0.2.14",
    libraries: ["libcublas.so.13", "libcublasLt.so.13"],
    x64: { sha256: "0cf238ffdbe46c00cb9aa98e7bca745c223a5ca5a53e686ac8b3e5a08fe80d6c", byteCount: 420_882_912 },
    arm64: { sha256: "17165c296de689662b96e0ef4f21dfbff3092ff00d0e3e59470f5acb08c0f87d", byteCount: 540_253_486 },
  },
];

const CUDA_12_RELEASES: Release[] = [
  {
    name: "nvidia-cuda-nvrtc-cu12",
    version: "12.9.86",
    libraries: ["libnvrtc.so.12", "libnvrtc-builtins.so.12.9"],
    x64: { sha256: "210cf05005a447e29214e9ce50851e83fc5f4358df8b453155d5e1918094dcb4", byteCount: 89_568_129 },
    arm64: { sha256: "096d4de6bda726415dfaf3198d4f5c522b8e70139c97feef5cd2ca6d4cd9cead", byteCount: 44_528_905 },
  },
  {
    name: "nvidia-cublas-cu12",
    version: "12.9.1.4",
    libraries: ["libcublas.so.12", "libcublasLt.so.12"],
    x64: { sha256: "453611eb21a7c1f2c2156ed9f3a45b691deda0440ec550860290dc901af5b4c2", byteCount: 581_242_350 },
    arm64: { sha256: "7a950dae01add3b415a5a5cdc4ec818fb5858263e9cca59004bb99fdbbd3a5d6", byteCount: 575_006_342 },
  },
];

/** NVIDIA's wheels for `driverVersion`, which is 1000 × major + 10 × minor, as `cuDriverGetVersion` returns it. */
export function selectWheels(
  driverVersion: number,
  { platform, arch }: Pick<NodeJS.Process, "platform" | "arch"> = process,
): Wheel[] {
  if (platform !== "linux" || (arch !== "x64" && arch !== "arm64")) {
    throw new InputError(`The CUDA libraries are available for linux x64 and arm64; this is ${platform} ${arch}.`);
  }
  if (!(driverVersion >= 12_000)) {
    throw new InputError(
      `driverVersion must be at least 12000 (CUDA 12.0); got ${driverVersion}. Install NVIDIA driver 525 or later.`,
    );
  }
  return (driverVersion >= 13_000 ? CUDA_13_RELEASES : CUDA_12_RELEASES).map(
    ({ name, version, libraries, [arch]: file }) => ({ name, version, libraries, ...file }),
  );
}
