/**
 * Definitions that every module starts with. NVRTC ships no headers, so none is included. `CUDA_EMULATOR` selects
 * portable C++ in place of inline PTX.
 */
export const PRELUDE = `
typedef unsigned int u32;
typedef unsigned short bf16;
#define DEVICE __device__ __forceinline__
#define UNROLLED(name, count) _Pragma("unroll") for (int name = 0; name < (count); name++)
constexpr u32 FULL_MASK = 0xffffffffu;

/** Rounds to nearest, ties to even. */
DEVICE u32 packPair(float low, float high) {
#ifdef CUDA_EMULATOR
  auto round = [](float x) { u32 bits = __float_as_uint(x); return x != x ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16; };
  return round(low) | round(high) << 16;
#else
  u32 pair;
  asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
  return pair;
#endif
}
DEVICE float unpackLow(u32 pair) { return __uint_as_float(pair << 16); }
DEVICE float unpackHigh(u32 pair) { return __uint_as_float(pair & 0xffff0000u); }

DEVICE float load1(const float* p) { return *p; }
DEVICE float load1(const bf16* p) { return unpackLow(*p); }
DEVICE int load1(const int* p) { return *p; }
DEVICE float4 load4(const float* p) { return *(const float4*)p; }
DEVICE int4 load4(const int* p) { return *(const int4*)p; }
DEVICE float4 load4(const bf16* p) {
  const uint2 pairs = *(const uint2*)p;
  return make_float4(unpackLow(pairs.x), unpackHigh(pairs.x), unpackLow(pairs.y), unpackHigh(pairs.y));
}
DEVICE void store(float* p, float x) { *p = x; }
DEVICE void store(int* p, int x) { *p = x; }
DEVICE void store(bf16* p, float x) { *p = bf16(packPair(x, 0)); }
DEVICE void store(float* p, float x, float y) { *(float2*)p = make_float2(x, y); }
DEVICE void store(bf16* p, float x, float y) { *(u32*)p = packPair(x, y); }
DEVICE void store(float* p, float x, float y, float z, float w) { *(float4*)p = make_float4(x, y, z, w); }
DEVICE void store(int* p, int x, int y, int z, int w) { *(int4*)p = make_int4(x, y, z, w); }
DEVICE void store(bf16* p, float x, float y, float z, float w) { *(uint2*)p = make_uint2(packPair(x, y), packPair(z, w)); }

struct Sum {
  static DEVICE float getIdentity() { return 0; }
  static DEVICE float combine(float a, float b) { return a + b; }
};
struct Max {
  static DEVICE float getIdentity() { return __uint_as_float(0xff800000u); }
  static DEVICE float combine(float a, float b) { return fmaxf(a, b); }
};
/** Reduces over aligned groups of LANE_COUNT lanes. Every lane receives the result. */
template <class Reducer, int LANE_COUNT> DEVICE float reduceLanes(float x) {
#pragma unroll
  for (int offset = LANE_COUNT / 2; offset > 0; offset /= 2) x = Reducer::combine(x, __shfl_xor_sync(FULL_MASK, x, offset));
  return x;
}
/** Reduces over the block in a fixed order. scratch has an element per warp, and serves one call only. */
template <class Reducer, int THREAD_COUNT> DEVICE float reduceBlock(float x, float* scratch) {
  x = reduceLanes<Reducer, 32>(x);
  if (THREAD_COUNT == 32) return x;
  if (threadIdx.x % 32 == 0) scratch[threadIdx.x / 32] = x;
  __syncthreads();
  x = scratch[0];
  UNROLLED(warp, THREAD_COUNT / 32 - 1) x = Reducer::combine(x, scratch[warp + 1]);
  return x;
}

DEVICE u32 mixBits(u32 x) {
  x = (x ^ x >> 16) * 0x85ebca6bu;
  x = (x ^ x >> 13) * 0xc2b2ae35u;
  return x ^ x >> 16;
}
/** Element number counter of uniform() in @lectkit/random: (k + 0.5) / 2^23, with k the top 23 bits of the hash. */
DEVICE float drawUniform(u32 seed, u32 counter) {
  return __uint_as_float(0x3f800000u | mixBits(mixBits(counter) ^ seed) >> 9) - 0x1.fffffep-1f;
}
`;
