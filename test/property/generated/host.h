// Runs generated CUDA programs on the host, many to an executable.
//
// A program is compiled inside one of three namespaces, which give it its
// built-in variables: `written` has CUDA's types, and `wide` and `allSigned`
// hold the twins. A run ends by printing a digest of its launches and memory,
// so a wrong store shows even where the program does not print it.
#include <cinttypes>
#include <cstddef>
#include <cstdint>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// The program alone is held to the strictest sanitizers.
#pragma clang attribute push(__attribute__((no_sanitize("integer"))), apply_to = function)
namespace host {

constexpr size_t Page = 4096, MaxBytes = 1ULL << 41, MaxPages = 3000;
// Wider than any offset that wrapped at 32 bits.
constexpr size_t Margin = 1ULL << 36;

struct Buffer {
  char *Begin, *End;
  size_t ElementSize;
  double (*Read)(const char *);
};

static Buffer Buffers[8];
static struct {
  char *Begin;
  Buffer *Owner;
} Touched[MaxPages];
static size_t BufferCount, TouchedCount;
static unsigned long long Digest;
static bool EndsOnly;
// Counting steps, where a timer would do, keeps results the same under load.
static long Fuel = 3000000;

[[noreturn]] static void fail(const char *Why) {
  printf("%s\n", Why);
  fflush(stdout);
  _exit(1);
}

static bool burn() {
  if (--Fuel < 0)
    fail("too many steps");
  return false;
}

static unsigned long long mix(unsigned long long A, unsigned long long B) {
  A = (A ^ A >> 31) * 0x9e3779b97f4a7c15 + B;
  return (A ^ A >> 29) * 0xbf58476d1ce4e5b9;
}

// Pages are opened as they are touched, so the digest need not search for them.
static void onFault(int, siginfo_t *Info, void *) {
  char *At = static_cast<char *>(Info->si_addr);
  for (Buffer *B = Buffers; B != Buffers + BufferCount; ++B) {
    if (At < B->Begin || At >= B->End)
      continue;
    if (TouchedCount == MaxPages)
      fail("too many pages");
    At -= reinterpret_cast<uintptr_t>(At) % Page;
    Touched[TouchedCount++] = {At, B};
    if (mprotect(At, Page, PROT_READ | PROT_WRITE))
      fail("cannot open a page");
    return;
  }
  fail("access out of bounds");
}

static char *reserve(size_t Bytes, size_t ElementSize,
                     double (*Read)(const char *)) {
  if (Bytes > MaxBytes)
    fail("allocation too large");
  size_t Rounded = (Bytes + Page - 1) / Page * Page;
  void *Region = mmap(nullptr, Rounded + 2 * Margin, PROT_NONE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (Region == MAP_FAILED)
    fail("cannot reserve memory");
  char *End = static_cast<char *>(Region) + Margin + Rounded;
  Buffers[BufferCount++] = {End - Bytes, End, ElementSize, Read};
  Digest = mix(Digest, Bytes / ElementSize);
  if (getenv("SHOW_BYTES"))
    printf("bytes %zu\n", Bytes);
  return End - Bytes;
}

// A sum over indices and values, because a twin's elements can be wider.
static void printDigest() {
  static const char Zeros[64] = {};
  for (size_t I = 0; I != TouchedCount; ++I) {
    const Buffer &B = *Touched[I].Owner;
    for (char *At = Touched[I].Begin; At != Touched[I].Begin + Page;) {
      char *End = At + sizeof Zeros;
      if (!memcmp(At, Zeros, sizeof Zeros))
        At = End;
      for (; At != End; At += B.ElementSize) {
        double Value = B.Read(At);
        if (Value == 0)
          continue;
        if (At < B.Begin)
          fail("access out of bounds");
        unsigned long long Bits;
        memcpy(&Bits, &Value, sizeof Bits);
        Digest += mix(mix(&B - Buffers, (At - B.Begin) / B.ElementSize), Bits);
      }
    }
  }
  printf("digest %016llx\n", Digest);
}

template <class Word> struct Dim {
  Word x, y, z;
  Dim(Word X = 1, Word Y = 1, Word Z = 1) : x(X), y(Y), z(Z) {}
};

template <class Word> struct Device {
  static inline Dim<Word> Grid, Block, BlockIndex, ThreadIndex;

  static void runBlock(Word X, Word Y, Word Z, void (*Call)(void *), void *F) {
    BlockIndex = {X, Y, Z};
    Dim<Word> &T = ThreadIndex;
    for (T.z = 0; T.z != Block.z; ++T.z)
      for (T.y = 0; T.y != Block.y; ++T.y)
        for (T.x = 0; T.x != Block.x && !burn(); ++T.x)
          Call(F);
  }

  static void run(Dim<Word> G, Dim<Word> B, void (*Call)(void *), void *F) {
    if (G.x < 1 || G.y < 1 || G.z < 1 || G.x > 2147483647 || G.y > 65535 ||
        G.z > 65535)
      fail("invalid launch");
    Grid = G;
    Block = B;
    Digest = mix(mix(mix(Digest, G.x), G.y), G.z);
    if (EndsOnly) {
      runBlock(0, 0, 0, Call, F);
      if (G.x > 1 || G.y > 1 || G.z > 1)
        runBlock(G.x - 1, G.y - 1, G.z - 1, Call, F);
      return;
    }
    for (Word Z = 0; Z != G.z; ++Z)
      for (Word Y = 0; Y != G.y; ++Y)
        for (Word X = 0; X != G.x; ++X)
          runBlock(X, Y, Z, Call, F);
  }

  template <class F> static void launch(Dim<Word> G, Dim<Word> B, F Thread) {
    run(G, B, [](void *P) { (*static_cast<F *>(P))(); }, &Thread);
  }
};

using Main = int (*)(int, char **);

// Answers each line "PROGRAM all|ends ARGUMENT..." with the output of a fresh
// process, and then "#end STATUS". An argument NAME=VALUE goes to its
// environment.
static int serve(const Main *Programs) {
  char Line[256];
  while (fgets(Line, sizeof Line, stdin)) {
    if (fork() == 0) {
      char *Words[8] = {};
      int Count = 0;
      for (char *W = strtok(Line, " \n"); W; W = strtok(nullptr, " \n"))
        if (strchr(W, '='))
          putenv(W);
        else
          Words[Count++] = W;
      // A guard writes its message there.
      dup2(STDOUT_FILENO, STDERR_FILENO);
      EndsOnly = !strcmp(Words[1], "ends");
      struct sigaction Action = {};
      Action.sa_sigaction = onFault;
      Action.sa_flags = SA_SIGINFO;
      sigaction(SIGSEGV, &Action, nullptr);
      const int Traps[] = {SIGILL, SIGTRAP, SIGFPE};
      for (int Trap : Traps)
        signal(Trap, [](int) { fail("undefined behaviour"); });
      rlimit Seconds = {10, 10};
      setrlimit(RLIMIT_CPU, &Seconds);
      Programs[atoi(Words[0])](Count - 1, Words + 1);
      printDigest();
      exit(0);
    }
    int Status = 1;
    wait(&Status);
    printf("\n#end %d\n", Status);
    fflush(stdout);
  }
  return 0;
}

// Stands for a cast, whose conversion no sanitizer would check.
template <class T> T to(T Value) { return Value; }

} // namespace host
#pragma clang attribute pop

template <class T> int cudaMallocManaged(T **Pointer, size_t Bytes) {
  auto Read = [](const char *At) -> double { return *(const T *)At; };
  *Pointer = reinterpret_cast<T *>(host::reserve(Bytes, sizeof(T), Read));
  return 0;
}

inline int cudaDeviceSynchronize() { return 0; }

#define BUILTINS(Word)                                                         \
  using Device = host::Device<Word>;                                           \
  using dim3 = host::Dim<Word>;                                                \
  static const dim3 &gridDim = Device::Grid, &blockDim = Device::Block,        \
                    &blockIdx = Device::BlockIndex,                            \
                    &threadIdx = Device::ThreadIndex;

#define EXTREMES(A, B)                                                         \
  inline auto min(A X, B Y) { return X < Y ? X : Y; }                          \
  inline auto max(A X, B Y) { return X > Y ? X : Y; }

// CUDA's overloads and no others, so that a fix which mixes ranks is caught.
#define RANK(T)                                                                \
  EXTREMES(T, T)                                                               \
  EXTREMES(T, unsigned T) EXTREMES(unsigned T, T)                              \
      EXTREMES(unsigned T, unsigned T)

#define TWIN(Word)                                                             \
  using Signed = long long;                                                    \
  using Unsigned = Word;                                                       \
  BUILTINS(Word)                                                               \
  template <class A, class B> auto min(A X, B Y) { return X < Y ? X : Y; }     \
  template <class A, class B> auto max(A X, B Y) { return X > Y ? X : Y; }

namespace written {
BUILTINS(unsigned)
RANK(int) RANK(long) RANK(long long)
} // namespace written

namespace wide {
TWIN(unsigned long long)
}

namespace allSigned {
TWIN(long long)
}

#define __global__
#define __device__
#define __host__
#define __managed__
#define for(...) for (__VA_ARGS__) if (!host::burn())
#define while(...) while (!host::burn() && (__VA_ARGS__))
