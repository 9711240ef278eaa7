/**
 * The tile operations of the attention kernels. They expect the type Element and the constants HEAD_SIZE, WIDTH (of a
 * row of all heads), DEPTH (HEAD_SIZE rounded up to 16), PITCH (of a row in shared memory) and TILE_ROWS.
 *
 * A warp owns 16 rows of a tile. In a 16 × 8 accumulator, element e of a lane is at row lane / 4 + 8 (e / 2) and column
 * 2 (lane % 4) + e % 2: the layout of the PTX instruction mma.m16n8k16, which the float32 code also keeps.
 */
export const TILE_DEFINITIONS = `
#define WARP_ROW (int(threadIdx.x) / 32 * 16)
#define LANE_ROW (int(threadIdx.x) % 32 / 4)
#define LANE_COLUMN (int(threadIdx.x) % 4 * 2)
constexpr int CHUNK_SIZE = 16 / sizeof(Element), CHUNKS_PER_THREAD = DEPTH / CHUNK_SIZE / 2;
struct alignas(16) Chunk { Element elements[CHUNK_SIZE]; };
/** A thread's half of row threadIdx.x / 2 of a tile, between global and shared memory. */
struct HalfRow { Chunk chunks[CHUNKS_PER_THREAD]; };
struct alignas(16) Tile { Element rows[TILE_ROWS][PITCH]; };
typedef float Scores[2][4];
typedef float Accumulator[DEPTH / 8][4];

DEVICE float addDotProduct(float sum, float4 a, float4 b) { return fmaf(a.w, b.w, fmaf(a.z, b.z, fmaf(a.y, b.y, fmaf(a.x, b.x, sum)))); }
DEVICE int getChunkColumn(int chunk) { return (2 * chunk + threadIdx.x % 2) * CHUNK_SIZE; }

/** Loads one head of the first rowCount rows at source. Other rows, and columns past the head, are zero. */
DEVICE HalfRow fetchTile(const Element* source, int rowCount) {
  HalfRow half;
  const int row = threadIdx.x / 2;
  UNROLLED(chunk, CHUNKS_PER_THREAD) {
    const int column = getChunkColumn(chunk);
    const Element* address = source + row * WIDTH + column;
    uint4 bits = make_uint4(0, 0, 0, 0);
    if (HEAD_SIZE % CHUNK_SIZE == 0 && row < rowCount && column < HEAD_SIZE) bits = *(const uint4*)address;
    *(uint4*)&half.chunks[chunk] = bits;
    if (HEAD_SIZE % CHUNK_SIZE != 0 && row < rowCount)
      UNROLLED(e, CHUNK_SIZE) if (column + e < HEAD_SIZE) half.chunks[chunk].elements[e] = address[e];
  }
  return half;
}

template <bool HAS_BIAS> DEVICE void commitTile(Tile& tile, const HalfRow& half, const float* bias, int rowCount) {
  if (WARP_ROW >= rowCount) return;
  UNROLLED(chunk, CHUNKS_PER_THREAD) {
    const int column = getChunkColumn(chunk);
    Chunk values = half.chunks[chunk];
    if (HAS_BIAS) UNROLLED(quad, CHUNK_SIZE / 4) {
      Element* x = values.elements + 4 * quad;
      const int first = column + 4 * quad;
      auto getBias = [&](int e) { return first + e < HEAD_SIZE ? bias[first + e] : 0.f; };
      const float4 a = load4(x), b = HEAD_SIZE == DEPTH ? load4(bias + first) : make_float4(getBias(0), getBias(1), getBias(2), getBias(3));
      store(x, a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w);
    }
    *(uint4*)&tile.rows[threadIdx.x / 2][column] = *(const uint4*)&values;
  }
}

/** The dot product of row threadIdx.x / 2 of two tiles. */
DEVICE float dotRows(const HalfRow& a, const HalfRow& b) {
  float total = 0;
  UNROLLED(chunk, CHUNKS_PER_THREAD) UNROLLED(quad, CHUNK_SIZE / 4) {
    const float4 x = load4(a.chunks[chunk].elements + 4 * quad), y = load4(b.chunks[chunk].elements + 4 * quad);
    total = addDotProduct(total, x, y);
  }
  return reduceLanes<Sum, 2>(total);
}

/** The four 8 × 8 matrices of a 16 × 16 block in column-major order, as the PTX instruction ldmatrix.x4 loads them. */
template <bool TRANSPOSED> DEVICE void loadFragments(u32 (&fragments)[4], const bf16* block) {
#ifdef CUDA_EMULATOR
  UNROLLED(m, 4) {
    const bf16* first = block + (m % 2 * 8 + (TRANSPOSED ? LANE_COLUMN : LANE_ROW)) * PITCH + m / 2 * 8 + (TRANSPOSED ? LANE_ROW : LANE_COLUMN);
    fragments[m] = first[0] | u32(first[TRANSPOSED ? PITCH : 1]) << 16;
  }
#else
  const u32 address = u32(__cvta_generic_to_shared(block + threadIdx.x % 16 * PITCH + threadIdx.x % 32 / 16 * 8));
  if (TRANSPOSED) asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
      : "=r"(fragments[0]), "=r"(fragments[1]), "=r"(fragments[2]), "=r"(fragments[3]) : "r"(address) : "memory");
  else asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
      : "=r"(fragments[0]), "=r"(fragments[1]), "=r"(fragments[2]), "=r"(fragments[3]) : "r"(address) : "memory");
#endif
}
DEVICE void multiplyFragments(float (&c)[4], const u32 (&a)[4], u32 b0, u32 b1) {
#ifdef CUDA_EMULATOR
  emulator::mma_m16n8k16_bf16(c, a, b0, b1);
#else
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3]) : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1));
#endif
}

/** scores += a · bᵀ, for 16 rows of each. */
DEVICE void addScores(Scores& scores, const bf16* a, const bf16* b) {
  UNROLLED(k, DEPTH / 16) {
    u32 left[4], right[4];
    loadFragments<false>(left, a + 16 * k);
    loadFragments<false>(right, b + 16 * k);
    UNROLLED(n, 2) multiplyFragments(scores[n], left, right[n], right[n + 2]);
  }
}
DEVICE void addScores(Scores& scores, const float* a, const float* b) {
#pragma unroll 2
  for (int k = 0; k < DEPTH; k += 4) UNROLLED(n, 2) UNROLLED(e, 4) {
    const float4 x = load4(a + (LANE_ROW + e / 2 * 8) * PITCH + k), y = load4(b + (8 * n + LANE_COLUMN + e % 2) * PITCH + k);
    scores[n][e] = addDotProduct(scores[n][e], x, y);
  }
}

/** total += weights · b, for 16 rows of b. */
DEVICE void addWeightedRows(Accumulator& total, const Scores& weights, const bf16* b) {
  u32 left[4];
  UNROLLED(m, 4) left[m] = packPair(weights[m / 2][m % 2 * 2], weights[m / 2][m % 2 * 2 + 1]);
  UNROLLED(n, DEPTH / 16) {
    u32 right[4];
    loadFragments<true>(right, b + 16 * n);
    UNROLLED(j, 2) multiplyFragments(total[2 * n + j], left, right[2 * j], right[2 * j + 1]);
  }
}
DEVICE void addWeightedRows(Accumulator& total, const Scores& weights, const float* b) {
#pragma unroll 1
  for (int owner = 0; owner < 4; owner++) UNROLLED(block, 2) UNROLLED(element, 4) {
    const float weight = __shfl_sync(FULL_MASK, weights[block][element], LANE_ROW * 4 + owner);
    const float* row = b + (8 * block + 2 * owner + element % 2) * PITCH + LANE_COLUMN;
    UNROLLED(n, DEPTH / 8) UNROLLED(e, 2) {
      float& sum = total[n][element / 2 * 2 + e];
      sum = fmaf(weight, row[8 * n + e], sum);
    }
  }
}

/** Writes the warp's rows of a tile that has rowCount rows. The lane's two rows have a scale each. */
DEVICE void storeRows(Element* target, int rowCount, const Accumulator& total, float scale0, float scale1) {
  UNROLLED(h, 2) if (WARP_ROW + LANE_ROW + 8 * h < rowCount) UNROLLED(n, DEPTH / 8) {
    const int column = 8 * n + LANE_COLUMN;
    Element* address = target + (WARP_ROW + LANE_ROW + 8 * h) * WIDTH + column;
    const float scale = h ? scale1 : scale0;
    if (HEAD_SIZE % 2 == 0 && column < HEAD_SIZE) store(address, total[n][2 * h] * scale, total[n][2 * h + 1] * scale);
    if (HEAD_SIZE % 2 != 0) UNROLLED(e, 2) if (column + e < HEAD_SIZE) store(address + e, total[n][2 * h + e] * scale);
  }
}

/** Zeroes one head of the rows from start up to end. */
DEVICE void zeroRows(Element* target, u32 start, u32 end) {
  for (u32 i = start * HEAD_SIZE + threadIdx.x; i < end * HEAD_SIZE; i += 2 * TILE_ROWS) target[i / HEAD_SIZE * WIDTH + i % HEAD_SIZE] = 0;
}
`;
