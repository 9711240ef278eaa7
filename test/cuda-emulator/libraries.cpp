// Host implementations of the driver, NVRTC and cuBLAS calls that the cuda backend uses, with the same C ABI.
// Work runs in submission order. An allocation starts as NaN and ends at a guard page.
#include <bit>
#include <cstdint>
#include <cstring>
#include <dlfcn.h>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <regex>
#include <set>
#include <sstream>
#include <string>
#include <sys/mman.h>
#include <unistd.h>
#include <vector>

namespace {
using Work = std::function<void()>;
using Graph = std::vector<Work>;
enum Status { SUCCESS = 0, INVALID_VALUE = 1, OUT_OF_MEMORY = 2, INVALID_IMAGE = 200, INVALID_CONTEXT = 201, NOT_FOUND = 500,
              ILLEGAL_STATE = 401, CAPTURE_UNSUPPORTED = 900, CAPTURE_UNJOINED = 904, NVRTC_COMPILATION = 6, CUBLAS_INVALID = 7, CUBLAS_UNSUPPORTED = 15 };
struct Stream { bool capturing = false; size_t queued = 0, joined = 0; };
struct Event { Stream* stream = nullptr; bool captured = false; size_t position = 0; };
struct Program { std::string source, log, library; };
struct Cublas { Stream* stream = nullptr; };

std::map<uint64_t, size_t> allocations;
std::set<Stream*> forkedStreams;
size_t allocatedBytes = 0;
Graph* capture = nullptr;
thread_local bool hasContext = false;
/** Launches count when they run, so those in a graph count once for each launch of that graph. */
struct Counters { uint64_t graphLaunches, launches, uploadedBytes, blockingCalls; } counters;
/** With CUDA_EMULATOR_DRY_RUN, launches and uploads are counted but not executed, and memory stays zero. */
const bool isDryRun = getenv("CUDA_EMULATOR_DRY_RUN");

size_t getCapacity() { const char* value = getenv("CUDA_EMULATOR_MEMORY"); return value ? std::stoull(value) : 8ull << 30; }
size_t roundUp(size_t size, size_t multiple) { return (size + multiple - 1) / multiple * multiple; }
bool isAllocated(uint64_t pointer, size_t size) {
  auto next = allocations.upper_bound(pointer);
  return next != allocations.begin() && (--next, pointer + size <= next->first + next->second);
}
int submit(Stream* stream, Work work) {
  if (!hasContext) return INVALID_CONTEXT;
  if (stream && stream->capturing) capture->push_back(std::move(work)), stream->queued++;
  else work();
  return SUCCESS;
}
int submitLaunch(Stream* stream, Work work) {
  return submit(stream, [work] { counters.launches++; if (!isDryRun) work(); });
}
std::string readText(const std::string& path) { std::stringstream text; text << std::ifstream(path).rdbuf(); return text.str(); }
float loadElement(uint64_t base, int type, size_t index) {
  return type == 0 ? ((float*)base)[index] : std::bit_cast<float>(uint32_t(((uint16_t*)base)[index]) << 16);
}
void storeElement(uint64_t base, int type, size_t index, float x) {
  uint32_t bits = std::bit_cast<uint32_t>(x);
  if (type == 0) ((float*)base)[index] = x;
  else ((uint16_t*)base)[index] = x != x ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}
}  // namespace

extern "C" {
void emulatorTakeCounters(Counters* result) { *result = std::exchange(counters, {}); }
int cuInit(unsigned) { return SUCCESS; }
int cuDriverGetVersion(int* version) {
  const char* value = getenv("CUDA_EMULATOR_DRIVER_VERSION");
  return *version = value ? std::stoi(value) : 13000, SUCCESS;
}
int cuDeviceGetCount(int* count) { return *count = 1, SUCCESS; }
int cuDeviceGet(int* device, int index) { return *device = 0, index == 0 ? SUCCESS : 101; }
int cuDeviceGetName(char* name, int size, int) { return snprintf(name, size, "CUDA emulator"), SUCCESS; }
int cuDeviceGetAttribute(int* value, int attribute, int) {
  static const std::map<int, int> values = {{1, 1024}, {8, 49152}, {10, 32}, {16, 4}, {75, 9}, {76, 0}, {97, 232448}};
  return values.contains(attribute) ? (*value = values.at(attribute), SUCCESS) : INVALID_VALUE;
}
int cuDevicePrimaryCtxRetain(void** context, int) { return *context = &allocations, SUCCESS; }
int cuCtxSetCurrent(void* context) { return hasContext = context, SUCCESS; }
int cuMemGetInfo_v2(size_t* available, size_t* total) { return *total = getCapacity(), *available = *total - allocatedBytes, SUCCESS; }
int cuMemAlloc_v2(uint64_t* pointer, size_t size) {
  if (!hasContext) return INVALID_CONTEXT;
  if (size == 0) return INVALID_VALUE;
  if (capture) return CAPTURE_UNSUPPORTED;
  if (allocatedBytes + size > getCapacity()) return OUT_OF_MEMORY;
  size_t mapped = roundUp(size, 4096);
  char* base = (char*)mmap(nullptr, mapped + 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (base == MAP_FAILED) return OUT_OF_MEMORY;
  if (!isDryRun) memset(base, 0xff, mapped);
  mprotect(base + mapped, 4096, PROT_NONE);
  *pointer = uint64_t(base + mapped - roundUp(size, 256));
  return allocations[*pointer] = size, allocatedBytes += size, SUCCESS;
}
int cuMemFree_v2(uint64_t pointer) {
  auto allocation = allocations.extract(pointer);
  if (!allocation) return INVALID_VALUE;
  return munmap((void*)(pointer / 4096 * 4096), roundUp(allocation.mapped(), 4096) + 4096), allocatedBytes -= allocation.mapped(), SUCCESS;
}
int cuMemsetD32Async(uint64_t target, unsigned value, size_t count, Stream* stream) {
  return isAllocated(target, 4 * count) ? submit(stream, [=] { if (!isDryRun) std::fill_n((unsigned*)target, count, value); }) : INVALID_VALUE;
}
int cuMemcpyHtoDAsync_v2(uint64_t target, const void* source, size_t size, Stream* stream) {
  counters.uploadedBytes += size;
  return isAllocated(target, size) ? submit(stream, [=] { if (!isDryRun) memcpy((void*)target, source, size); }) : INVALID_VALUE;
}
int cuMemcpyDtoHAsync_v2(void* target, uint64_t source, size_t size, Stream* stream) {
  counters.blockingCalls++;
  return isAllocated(source, size) ? submit(stream, [=] { memcpy(target, (void*)source, size); }) : INVALID_VALUE;
}
int cuMemcpyDtoDAsync_v2(uint64_t target, uint64_t source, size_t size, Stream* stream) {
  return isAllocated(source, size) && isAllocated(target, size) ? submit(stream, [=] { memcpy((void*)target, (void*)source, size); }) : INVALID_VALUE;
}
int cuStreamCreate(Stream** stream, unsigned) { return *stream = new Stream, SUCCESS; }
int cuStreamDestroy_v2(Stream* stream) { return delete stream, SUCCESS; }
int cuStreamSynchronize(Stream* stream) { return counters.blockingCalls++, stream && stream->capturing ? CAPTURE_UNSUPPORTED : SUCCESS; }
int cuEventCreate(Event** event, unsigned) { return *event = new Event, SUCCESS; }
int cuEventDestroy_v2(Event* event) { return delete event, SUCCESS; }
int cuEventRecord(Event* event, Stream* stream) { return *event = {stream, stream->capturing, stream->queued}, SUCCESS; }
int cuStreamWaitEvent(Stream* stream, Event* event, unsigned) {
  if (!event->captured) return SUCCESS;
  if (!stream->capturing) stream->capturing = true, forkedStreams.insert(stream);
  return event->stream->joined = event->position, SUCCESS;
}
int cuStreamBeginCapture_v2(Stream* stream, int) { return capture ? ILLEGAL_STATE : (capture = new Graph, stream->capturing = true, SUCCESS); }
int cuStreamEndCapture(Stream* stream, Graph** graph) {
  int status = capture ? SUCCESS : ILLEGAL_STATE;
  for (Stream* forked : std::exchange(forkedStreams, {})) {
    if (forked->joined != forked->queued) status = CAPTURE_UNJOINED;
    *forked = {};
  }
  return *graph = std::exchange(capture, nullptr), *stream = {}, status;
}
int cuGraphInstantiateWithFlags(Graph** executable, Graph* graph, uint64_t) { return *executable = new Graph(*graph), SUCCESS; }
int cuGraphLaunch(Graph* graph, Stream* stream) { return counters.graphLaunches++, submit(stream, [graph] { for (Work& work : *graph) work(); }); }
int cuGraphDestroy(Graph* graph) { return delete graph, SUCCESS; }
int cuGraphExecDestroy(Graph* graph) { return delete graph, SUCCESS; }
int cuModuleLoadData(void** module, const char* image) { return (*module = dlopen(image, RTLD_NOW)) ? SUCCESS : INVALID_IMAGE; }
int cuModuleGetFunction(void** kernel, void* module, const char* name) {
  return (*kernel = dlsym(module, (std::string("launch_") + name).c_str())) ? SUCCESS : NOT_FOUND;
}
int cuLaunchKernel(Work* (*bind)(const unsigned*, void**), unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX, unsigned blockY,
                   unsigned blockZ, unsigned sharedBytes, Stream* stream, void** arguments, void**) {
  const unsigned shape[] = {gridX, gridY, gridZ, blockX, blockY, blockZ}, threadCount = blockX * blockY * blockZ;
  if (!gridX || !gridY || !gridZ || gridY > 65535 || gridZ > 65535 || !threadCount || threadCount > 1024 || sharedBytes > 49152) return INVALID_VALUE;
  std::unique_ptr<Work> work(bind(shape, arguments));
  return submitLaunch(stream, *work);
}

int nvrtcCreateProgram(Program** program, const char* source, const char*, int, void*, void*) { return *program = new Program{source}, SUCCESS; }
int nvrtcDestroyProgram(Program** program) { return delete *program, SUCCESS; }
/** Builds a shared library, cached by source. The "cubin" is that library's path. */
int nvrtcCompileProgram(Program* program, int optionCount, const char** options) {
  std::string source = "#include \"device.h\"\n", launchers;
  for (int index = 0; index < optionCount; index++)
    if (std::string option = options[index]; option.starts_with("-D"))
      source += "#define " + std::regex_replace(option.substr(2), std::regex("="), " ", std::regex_constants::format_first_only) + "\n";
  source += "#line 1\n" + std::regex_replace(program->source, std::regex(R"(extern __shared__ (?:__align__\(\d+\) )?([\w ]+) (\w+)\[\];)"),
                                             "$1* $2 = ($1*)emulator::dynamicShared;");
  const std::regex declaration(R"((?:__global__ void|\nKERNEL) (?:__launch_bounds__\([^)]*\) )?(\w+)\()");
  for (std::sregex_iterator match(source.begin(), source.end(), declaration), end; match != end; ++match)
    launchers += match->format("\nextern \"C\" __attribute__((visibility(\"default\"))) void* launch_$1(const unsigned* shape, void** arguments)"
                               " { return emulator::bindLaunch(\"$1\", $1, shape, arguments); }");
  const std::string stem = BUILD_DIRECTORY "/module-" + std::to_string(std::hash<std::string>{}(source + readText(SOURCE_DIRECTORY "/device.h")));
  program->library = stem + ".so";
  if (std::filesystem::exists(program->library)) return SUCCESS;
  const std::string temporary = stem + "-" + std::to_string(gettid());
  std::ofstream(temporary + ".cpp") << source << launchers << "\n";
  const std::string command = "g++ -std=c++23 -O1 -w -shared -fPIC -fvisibility=hidden -fno-gnu-unique -fno-strict-aliasing -fcf-protection=none "
                              "-fsanitize=alignment -fsanitize-undefined-trap-on-error -I'" SOURCE_DIRECTORY "' '" + temporary + ".cpp' -o '" +
                              temporary + ".so' 2>'" + temporary + ".log'";
  if (system(command.c_str()) != 0) return program->log = readText(temporary + ".log"), NVRTC_COMPILATION;
  return std::filesystem::rename(temporary + ".so", program->library), SUCCESS;
}
int nvrtcGetProgramLogSize(Program* program, size_t* size) { return *size = program->log.size() + 1, SUCCESS; }
int nvrtcGetProgramLog(Program* program, char* log) { return strcpy(log, program->log.c_str()), SUCCESS; }
int nvrtcGetCUBINSize(Program* program, size_t* size) { return *size = program->library.size() + 1, SUCCESS; }
int nvrtcGetCUBIN(Program* program, char* image) { return strcpy(image, program->library.c_str()), SUCCESS; }

int cublasCreate_v2(Cublas** handle) { return *handle = new Cublas, SUCCESS; }
int cublasDestroy_v2(Cublas* handle) { return delete handle, SUCCESS; }
int cublasSetStream_v2(Cublas* handle, Stream* stream) { return handle->stream = stream, SUCCESS; }
int cublasSetWorkspace_v2(Cublas*, uint64_t workspace, size_t size) { return isAllocated(workspace, size) ? SUCCESS : CUBLAS_INVALID; }
/** Types: 0 is fp32 and 14 is bf16. Compute types: 68 is fp32 and 77 is TF32, here computed in fp32. */
int cublasGemmStridedBatchedEx(Cublas* handle, int transposeA, int transposeB, int m, int n, int k, const float* alpha, uint64_t a, int typeA,
                               int lda, int64_t strideA, uint64_t b, int typeB, int ldb, int64_t strideB, const float* beta, uint64_t c,
                               int typeC, int ldc, int64_t strideC, int batchCount, int computeType, int) {
  if (typeA != typeB || (typeA != 0 && typeA != 14) || (typeC != 0 && typeC != typeA) || (computeType != 68 && computeType != 77)) return CUBLAS_UNSUPPORTED;
  if (lda < (transposeA ? k : m) || ldb < (transposeB ? n : k) || ldc < m) return CUBLAS_INVALID;
  return submitLaunch(handle->stream, [=, alpha = *alpha, beta = *beta] {
    std::vector<float> left(size_t(m) * k), column(m);
    for (int batch = 0; batch < batchCount; batch++) {
      for (size_t p = 0; p < size_t(k); p++)
        for (size_t i = 0; i < size_t(m); i++) left[p * m + i] = loadElement(a, typeA, batch * strideA + (transposeA ? i * lda + p : p * lda + i));
      for (size_t j = 0; j < size_t(n); j++) {
        std::fill(column.begin(), column.end(), 0.f);
        for (size_t p = 0; p < size_t(k); p++) {
          float right = loadElement(b, typeB, batch * strideB + (transposeB ? p * ldb + j : j * ldb + p));
          for (int i = 0; i < m; i++) column[i] += left[p * m + i] * right;
        }
        for (size_t i = 0, index = batch * strideC + j * ldc; i < size_t(m); i++, index++)
          storeElement(c, typeC, index, alpha * column[i] + (beta == 0 ? 0 : beta * loadElement(c, typeC, index)));
      }
    }
  });
}
int cublasGemmEx(Cublas* handle, int transposeA, int transposeB, int m, int n, int k, const float* alpha, uint64_t a, int typeA, int lda,
                 uint64_t b, int typeB, int ldb, const float* beta, uint64_t c, int typeC, int ldc, int computeType, int algorithm) {
  return cublasGemmStridedBatchedEx(handle, transposeA, transposeB, m, n, k, alpha, a, typeA, lda, 0, b, typeB, ldb, 0, beta, c, typeC, ldc, 0, 1,
                                    computeType, algorithm);
}
}
