import type { HostTensor } from "@lectkit/graph";

/** A feed whose data is computed on first use, since a backend reads only the inputs that its lowering needs. */
export function lazyTensor(shape: number[], compute: () => HostTensor["data"]): HostTensor {
  let data: HostTensor["data"] | undefined;
  return {
    shape,
    get data() {
      data ??= compute();
      return data;
    },
  };
}
