/* The probes that `alloclint --instrument` has put into this copy.
 *
 *   w * h    has become    ALLOCLINT_MUL(7, 0, (w), (h))
 *
 * That gives what `w * h` gave. It also computes the product exactly, and keeps
 * the least and the greatest for site 7. Each process writes them to a file in
 * the folder $ALLOCLINT_RUNS, and names its first overflow on standard error.
 *
 * This is C, C++11, CUDA and HIP, for GCC or Clang on Linux. It includes no
 * header of the C library, which would come before the program's feature macros
 * and could clash with its names. */

#ifndef ALLOCLINT_PROBES_H
#define ALLOCLINT_PROBES_H
#pragma GCC system_header

#include "alloclint_sites.h"

#if defined(__HIP__) && !defined(__NVCC__)
#include <hip/hip_runtime.h>
#define ALLOCLINT_API(name) hip##name
#define ALLOCLINT_ATOMIC_MIN(p, x) __atomic_fetch_min(p, x, __ATOMIC_RELAXED)
#define ALLOCLINT_ATOMIC_MAX(p, x) __atomic_fetch_max(p, x, __ATOMIC_RELAXED)
#elif defined(__NVCC__) && defined(__CUDACC__) || defined(__CUDA__)
#define ALLOCLINT_API(name) cuda##name
#define ALLOCLINT_ATOMIC_MIN atomicMin
#define ALLOCLINT_ATOMIC_MAX atomicMax
#endif

#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define ALLOCLINT_IN_KERNEL 1
#else
#define ALLOCLINT_IN_KERNEL 0
#endif

/* SHARED functions and variables are one for all files of a program. */
#define ALLOCLINT_SHARED_DATA __attribute__((weak, visibility("default")))
#ifdef __cplusplus
#define ALLOCLINT_SHARED inline __attribute__((noinline, visibility("hidden")))
#define ALLOCLINT_STATIC inline __attribute__((always_inline))
#else
#define ALLOCLINT_SHARED __attribute__((weak, visibility("hidden")))
#define ALLOCLINT_STATIC static __inline__ __attribute__((always_inline))
#endif
#ifdef ALLOCLINT_API
#define ALLOCLINT_INLINE __host__ __device__ ALLOCLINT_STATIC
#else
#define ALLOCLINT_INLINE ALLOCLINT_STATIC
#endif

/* Probes take registers, and a kernel must still launch with a full block. With
 * -rdc a bound could fail the link. HIP has this one by default. */
#if defined(ALLOCLINT_API) && !defined(__HIP__) && !defined(__CUDACC_RDC__)
#define ALLOCLINT_FULL_BLOCK __launch_bounds__(1024)
#else
#define ALLOCLINT_FULL_BLOCK
#endif

/* The bits of a probe's second argument. */
/* An unsigned operand just under 2^32 is a small negative number: `i - 1`. */
#define ALLOCLINT_MAY_BE_NEGATIVE 1
/* The step counts even if it has 64 bits, as a template's does not. */
#define ALLOCLINT_MAY_BE_WIDE 2

#define ALLOCLINT_MOST 0x7fffffffffffffffLL
#define ALLOCLINT_MAX_GPUS 64
#define ALLOCLINT_MAX_BUFFERS (1 << 18)

#ifdef __cplusplus
extern "C" {
#endif

/* ---- What is used of the C library ---- */

#define ALLOCLINT_LIBC(result, name, parameters)                               \
  extern result alloclint_##name parameters __asm__(#name)
ALLOCLINT_LIBC(int, atexit, (void (*)(void)));
ALLOCLINT_LIBC(int, clock_gettime, (int, long *));
ALLOCLINT_LIBC(int, dprintf, (int, const char *, ...));
ALLOCLINT_LIBC(int *, __errno_location, (void));
ALLOCLINT_LIBC(int, fileno, (void *));
ALLOCLINT_LIBC(void *, fopen, (const char *, const char *));
ALLOCLINT_LIBC(char *, getenv, (const char *));
ALLOCLINT_LIBC(int, getpid, (void));
ALLOCLINT_LIBC(int, mkdir, (const char *, unsigned));
ALLOCLINT_LIBC(void *, mmap, (void *, unsigned long, int, int, int, long));
ALLOCLINT_LIBC(int, pthread_atfork, (void *, void *, void (*)(void)));
ALLOCLINT_LIBC(int, pthread_create,
               (unsigned long *, void *, void *(*)(void *), void *));
ALLOCLINT_LIBC(int, pthread_join, (unsigned long, void **));
ALLOCLINT_LIBC(unsigned long, pthread_self, (void));
ALLOCLINT_LIBC(int, pthread_sigmask, (int, const void *, void *));
ALLOCLINT_LIBC(long, pwrite, (int, const void *, unsigned long, long));
ALLOCLINT_LIBC(int, rename, (const char *, const char *));
ALLOCLINT_LIBC(int, snprintf, (char *, unsigned long, const char *, ...));
ALLOCLINT_LIBC(long long, strtoll, (const char *, const char **, int));
ALLOCLINT_LIBC(int, usleep, (unsigned));
ALLOCLINT_LIBC(char *, program_invocation_short_name, );

/* ---- The state of a process ---- */

/* What one thread or one GPU knows of one site. */
struct __attribute__((aligned(16))) alloclint_slot {
  long long least, greatest;
  /* A value outside these is an overflow to name. */
  long long floor, ceiling;
  /* On the host: its line in the run's file, or null until it is reached. */
  char *record;
};

/* Each thread has slots of its own, so a probe takes no lock. */
struct alloclint_lane {
  struct alloclint_lane *next;
  unsigned long owner;
  struct alloclint_slot slots[ALLOCLINT_SITE_COUNT];
};

struct alloclint_buffer {
  const void *address;
  long long bytes;
  int gpu;
};

/* A kernel leaves its first overflow here, in the host's memory. */
struct alloclint_mailbox {
  long long value, left, right;
  int site, operation;
  enum { alloclint_empty, alloclint_posted, alloclint_read } state;
};

struct alloclint_gpu {
  struct alloclint_table *table;
  struct alloclint_mailbox *mailbox;
  /* The value of alloclint_process::loads when it was last attached. */
  int attached;
  long long buffer_bytes, next_sample;
};

/* A source file with kernels, and the GPU runtime as that file sees it. */
struct alloclint_unit {
  struct alloclint_unit *next;
  int (*attach)(void);
  void (*detach)(void);
  void (*point_to)(struct alloclint_table *const *table, void *stream);
};

struct alloclint_process {
  int lock, gpu_lock, is_started, has_named, has_lost_data;
  const char *sites[ALLOCLINT_SITE_COUNT];
  struct alloclint_lane *lanes;

  /* The run's file is mapped, so what is stored there outlives a crash. */
  char *file;
  int descriptor;
  long long length, records, buffer_peak, gpu_peak;

  struct alloclint_buffer *buffers;
  struct alloclint_unit *units;
  int loads, is_watching;
  unsigned long watcher;
  struct alloclint_gpu gpus[ALLOCLINT_MAX_GPUS];
};

struct alloclint_thread {
  struct alloclint_slot *slots;
  /* Set while it is in this header's code, which a probe in the program's own
   * malloc or signal handler must not enter again. */
  int is_busy;
  /* The allocation that is under way. */
  void *const *pointer;
  unsigned long bytes;
  int gpu;
};

#define alloclint_here ALLOCLINT_NAME(process)
#define alloclint_me ALLOCLINT_NAME(thread)
ALLOCLINT_SHARED_DATA struct alloclint_process alloclint_here = {0};
ALLOCLINT_SHARED_DATA __thread struct alloclint_thread alloclint_me = {0};

ALLOCLINT_STATIC void alloclint_lock(int *lock) {
  while (__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE))
    alloclint_usleep(10);
}

ALLOCLINT_STATIC void alloclint_unlock(int *lock) {
  __atomic_store_n(lock, 0, __ATOMIC_RELEASE);
}

/* Zeroed pages, which cost nothing until they are touched. */
ALLOCLINT_SHARED void *alloclint_pages(unsigned long bytes) {
  const int read_write = 3, private_anonymous = 0x22;
  void *pages = alloclint_mmap(0, bytes, read_write, private_anonymous, -1, 0);
  if (pages == (void *)-1) {
    alloclint_dprintf(2, "alloclint: no memory is left for the probes\n");
    __builtin_trap();
  }
  return pages;
}

/* ---- The run's file ----
 *
 * It is text, with numbers of 16 hexadecimal digits that change in place. A
 * record is counted only once it is whole, so the file is valid at any time. */

#define ALLOCLINT_HEAD                                                         \
  "alloclint run 1\n"                                                          \
  "finished 0\n"                                                               \
  "records 0000000000000000\n"                                                 \
  "buffers 0000000000000000\n"                                                 \
  "gpu 0000000000000000\n"
enum {
  alloclint_finished_at = 25,
  alloclint_records_at = 35,
  alloclint_buffers_at = 60,
  alloclint_gpu_at = 81,
  /* A record fills a cache line, so threads do not slow each other. */
  alloclint_record_size = 64,
  alloclint_least_at = 30,
  alloclint_greatest_at = 47,
  alloclint_fingerprint_size = 24,
  alloclint_max_file_size = 1 << 28
};

/* Spreads the eight digits over eight bytes, and stores them in one step. */
ALLOCLINT_STATIC void alloclint_put_half(char *to, unsigned half) {
  unsigned long long x = half;
  x = (x | x << 16) & 0x0000ffff0000ffffULL;
  x = (x | x << 8) & 0x00ff00ff00ff00ffULL;
  x = (x | x << 4) & 0x0f0f0f0f0f0f0f0fULL;
  x += 0x3030303030303030ULL +
       ((x + 0x0606060606060606ULL) >> 4 & 0x0101010101010101ULL) * 39;
  x = __builtin_bswap64(x);
  __builtin_memcpy(to, &x, 8);
}

ALLOCLINT_STATIC void alloclint_put(char *to, long long old, long long value) {
  alloclint_put_half(to + 8, (unsigned)value);
  if ((old ^ value) >> 32)
    alloclint_put_half(to, (unsigned)(value >> 32));
}

ALLOCLINT_STATIC void alloclint_raise(long long *peak, int at,
                                      long long value) {
  if (value <= *peak)
    return;
  if (alloclint_here.file)
    alloclint_put(alloclint_here.file + at, *peak, value);
  *peak = value;
}

/* Keeps the text on one line. Returns the new length. */
ALLOCLINT_STATIC int alloclint_append(char *head, int length,
                                      const char *text) {
  const int end = length + 900;
  for (; *text && length < end; ++text)
    head[length++] = *text == '\n' ? ' ' : *text;
  return length;
}

ALLOCLINT_SHARED void alloclint_create_file(void) {
  const int real_time = 0, read_write = 3, shared = 1;
  const char *folder = alloclint_getenv("ALLOCLINT_RUNS");
  const char *input = alloclint_getenv("ALLOCLINT_INPUT");
  const char *program = alloclint_program_invocation_short_name;
  char path[4096], draft[4104], head[2048];
  long now[2];
  int length, i;
  void *stream, *file = (void *)-1;

  folder = folder && *folder ? folder : "alloclint-runs";
  alloclint_clock_gettime(real_time, now);
  alloclint_snprintf(path, sizeof path, "%s/%.100s-%ld%09ld-%d.run", folder,
                     program, now[0], now[1], alloclint_getpid());
  for (i = 1; path[i]; ++i)
    if (path[i] == '/') {
      path[i] = 0;
      alloclint_mkdir(path, 0777);
      path[i] = '/';
    }
  length = alloclint_snprintf(head, sizeof head, ALLOCLINT_HEAD "program ");
  length = alloclint_append(head, length, program);
  length += alloclint_snprintf(head + length, 8, "\ninput ");
  length = alloclint_append(head, length, input ? input : "");
  while ((length + 1) % alloclint_record_size)
    head[length++] = ' ';
  head[length++] = '\n';

  /* It gets its name only once it has its head. */
  alloclint_snprintf(draft, sizeof draft, "%s.new", path);
  stream = alloclint_fopen(draft, "w+xe");
  if (stream) {
    alloclint_here.descriptor = alloclint_fileno(stream);
    if (alloclint_pwrite(alloclint_here.descriptor, head, length, 0) == length)
      file = alloclint_mmap(0, alloclint_max_file_size, read_write, shared,
                            alloclint_here.descriptor, 0);
  }
  if (file == (void *)-1 || alloclint_rename(draft, path)) {
    alloclint_dprintf(2, "alloclint: cannot record this run in '%s': %m\n",
                      folder);
    return;
  }
  alloclint_here.file = (char *)file;
  alloclint_here.length = length;
}

/* Returns where the new record is. It holds `value` twice. */
ALLOCLINT_SHARED char *alloclint_add_record(int site, long long value) {
  static char nowhere[alloclint_record_size];
  struct alloclint_process *p = &alloclint_here;
  char line[alloclint_record_size + 1];
  alloclint_snprintf(line, sizeof line, "%-29.*s %016llx %016llx\n",
                     alloclint_fingerprint_size, p->sites[site], value, value);
  if (!p->file || p->length >= alloclint_max_file_size ||
      alloclint_pwrite(p->descriptor, line, alloclint_record_size, p->length) !=
          alloclint_record_size) {
    p->has_lost_data = 1;
    return nowhere;
  }
  alloclint_raise(&p->records, alloclint_records_at, p->records + 1);
  p->length += alloclint_record_size;
  return p->file + p->length - alloclint_record_size;
}

/* A child of fork() starts a file of its own, if it reaches a probe. */
ALLOCLINT_SHARED void alloclint_forget_parent(void) {
  struct alloclint_unit *units = alloclint_here.units;
  __builtin_memset(&alloclint_here, 0, sizeof alloclint_here);
  alloclint_here.units = units;
  alloclint_here.loads = 1;
  alloclint_me.slots = 0;
}

ALLOCLINT_SHARED void alloclint_finish(void) {
  if (alloclint_here.file && !alloclint_here.has_lost_data)
    alloclint_here.file[alloclint_finished_at] = '1';
}

/* Takes the lock, and starts the run if that is still to do. Returns errno,
 * which a probe must leave as it was. */
ALLOCLINT_SHARED int alloclint_enter(void) {
  /* A line for each site: fingerprint, floor, ceiling, place and text. */
  static const char sites[] = ALLOCLINT_SITES;
  const int error = *alloclint___errno_location();
  const char *line = sites;
  int site;
  alloclint_me.is_busy = 1;
  alloclint_lock(&alloclint_here.lock);
  if (alloclint_here.is_started)
    return error;
  alloclint_here.is_started = 1;
  for (site = 0; *line; line += __builtin_strlen(line) + 1)
    alloclint_here.sites[site++] = line;
  alloclint_create_file();
  alloclint_pthread_atfork(0, 0, alloclint_forget_parent);
  alloclint_atexit(alloclint_finish);
  return error;
}

ALLOCLINT_STATIC void alloclint_leave(int error) {
  alloclint_unlock(&alloclint_here.lock);
  alloclint_me.is_busy = 0;
  *alloclint___errno_location() = error;
}

static __attribute__((constructor)) void alloclint_start(void) {
  alloclint_leave(alloclint_enter());
}

/* ---- Probes on the host ---- */

/* Fills in the slot's floor and ceiling, and returns the site's place. */
ALLOCLINT_SHARED const char *alloclint_describe(int site,
                                                struct alloclint_slot *slot) {
  const char *rest = alloclint_here.sites[site] + alloclint_fingerprint_size;
  slot->floor = alloclint_strtoll(rest, &rest, 10);
  slot->ceiling = alloclint_strtoll(rest, &rest, 10);
  return rest + 1;
}

ALLOCLINT_SHARED void alloclint_name(int site, long long value, int operation,
                                     long long left, long long right) {
  struct alloclint_slot bounds;
  char operands[64] = "";
  int error;
  if (alloclint_me.is_busy)
    return;
  /* The lock holds back another thread that overflows, and might crash. */
  error = alloclint_enter();
  if (!alloclint_here.has_named) {
    const char *place = alloclint_describe(site, &bounds);
    if (operation)
      alloclint_snprintf(operands, sizeof operands, "%lld %c%s %lld = ", left,
                         operation, operation == '<' ? "<" : "", right);
    alloclint_dprintf(2, "alloclint: overflow at %s is %s%lld%s, past %lld\n",
                      place, operands, value,
                      value == ALLOCLINT_MOST ? " or more" : "",
                      value < bounds.floor ? bounds.floor : bounds.ceiling);
    alloclint_here.has_named = 1;
  }
  alloclint_leave(error);
}

/* The C library hands a finished thread's ID to a later one, which then takes
 * over its lane. So the file grows only with the threads that run at once. */
ALLOCLINT_SHARED struct alloclint_slot *alloclint_find_lane(void) {
  const unsigned long self = alloclint_pthread_self();
  struct alloclint_lane *lane = alloclint_here.lanes;
  while (lane && lane->owner != self)
    lane = lane->next;
  if (!lane) {
    lane = (struct alloclint_lane *)alloclint_pages(sizeof *lane);
    lane->owner = self;
    lane->next = alloclint_here.lanes;
    alloclint_here.lanes = lane;
  }
  return lane->slots;
}

ALLOCLINT_SHARED struct alloclint_slot *alloclint_reach(int site,
                                                        long long value) {
  struct alloclint_slot *slot;
  int error;
  if (alloclint_me.is_busy)
    return 0;
  error = alloclint_enter();
  if (!alloclint_me.slots)
    alloclint_me.slots = alloclint_find_lane();
  slot = alloclint_me.slots + site;
  if (!slot->record) {
    alloclint_describe(site, slot);
    slot->least = slot->greatest = value;
    slot->record = alloclint_add_record(site, value);
  }
  alloclint_leave(error);
  return slot;
}

/* For a value that is new to this thread. */
ALLOCLINT_SHARED void alloclint_widen(int site, long long value, int operation,
                                      long long left, long long right) {
  struct alloclint_slot *slot = alloclint_me.slots;
  slot = slot && slot[site].record ? slot + site : alloclint_reach(site, value);
  if (!slot)
    return;
  if (value > slot->greatest) {
    alloclint_put(slot->record + alloclint_greatest_at, slot->greatest, value);
    slot->greatest = value;
  } else if (value < slot->least) {
    alloclint_put(slot->record + alloclint_least_at, slot->least, value);
    slot->least = value;
  }
  if ((value > slot->ceiling || value < slot->floor) &&
      !alloclint_here.has_named)
    alloclint_name(site, value, operation, left, right);
}

ALLOCLINT_STATIC void alloclint_see_on_host(int site, long long value,
                                            int operation, long long left,
                                            long long right) {
  const struct alloclint_slot *slots = alloclint_me.slots;
  if (__builtin_expect(!slots || value > slots[site].greatest ||
                           value < slots[site].least || !slots[site].record,
                       0))
    alloclint_widen(site, value, operation, left, right);
}

/* ---- The memory of the program's buffers ---- */

/* Notes that `address` now has this many bytes on that GPU. */
ALLOCLINT_SHARED void alloclint_resize(const void *address, long long bytes,
                                       int gpu) {
  struct alloclint_process *p = &alloclint_here;
  const int error = alloclint_enter();
  unsigned long at = (unsigned long)address * 0x9e3779b97f4a7c15UL >> 40;
  int tries;
  if (!p->buffers)
    p->buffers = (struct alloclint_buffer *)alloclint_pages(
        ALLOCLINT_MAX_BUFFERS * sizeof *p->buffers);
  for (tries = 0; tries < 256; ++tries) {
    struct alloclint_buffer *b = p->buffers + at++ % ALLOCLINT_MAX_BUFFERS;
    if (b->address && b->address != address)
      continue;
    p->gpus[b->gpu].buffer_bytes -= b->bytes;
    p->gpus[gpu].buffer_bytes += bytes;
    b->address = address;
    b->bytes = bytes;
    b->gpu = gpu;
    alloclint_raise(&p->buffer_peak, alloclint_buffers_at,
                    p->gpus[gpu].buffer_bytes);
    break;
  }
  alloclint_leave(error);
}

/* Stands before each launch and allocation. Returns the current GPU. */
ALLOCLINT_INLINE int alloclint_attach(void) {
#if !ALLOCLINT_IN_KERNEL
  if (alloclint_here.units)
    return alloclint_here.units->attach();
#endif
  return 0;
}

/* Stands before cudaDeviceReset(), which would lose what kernels recorded. */
ALLOCLINT_INLINE void alloclint_detach(void) {
#if !ALLOCLINT_IN_KERNEL
  if (alloclint_here.units)
    alloclint_here.units->detach();
#endif
}

/* ALLOCLINT_ALLOCATE(cudaMalloc(ALLOCLINT_INTO(&p), alloclint_bytes(n))) */
ALLOCLINT_INLINE void alloclint_begin_allocation(void) {
#if !ALLOCLINT_IN_KERNEL
  alloclint_me.gpu = alloclint_attach();
  alloclint_me.bytes = 1;
#endif
}

ALLOCLINT_INLINE void *alloclint_into(void *pointer) {
#if !ALLOCLINT_IN_KERNEL
  alloclint_me.pointer = (void *const *)pointer;
#endif
  return pointer;
}

ALLOCLINT_INLINE unsigned long alloclint_bytes(unsigned long factor) {
#if !ALLOCLINT_IN_KERNEL
  alloclint_me.bytes *= factor;
#endif
  return factor;
}

ALLOCLINT_INLINE int alloclint_end_allocation(int status) {
#if !ALLOCLINT_IN_KERNEL
  if (!status && alloclint_me.pointer) {
    void *address;
    __builtin_memcpy(&address, alloclint_me.pointer, sizeof address);
    alloclint_resize(address, (long long)alloclint_me.bytes, alloclint_me.gpu);
    alloclint_attach();
  }
  alloclint_me.pointer = 0;
#endif
  return status;
}

ALLOCLINT_INLINE void *alloclint_freed(void *address) {
#if !ALLOCLINT_IN_KERNEL
  if (address)
    alloclint_resize(address, 0, 0);
#endif
  return address;
}

#ifdef __cplusplus
}
#endif

/* ---- Probes in kernels ----
 *
 * Each GPU has one table of slots, which the host reads when the program ends.
 * Without -rdc a file's kernels see only that file's variables, so each file
 * has a pointer to the table. */

#ifdef ALLOCLINT_API
extern "C++" {

struct alloclint_table {
  struct alloclint_slot slots[ALLOCLINT_SITE_COUNT];
  struct alloclint_mailbox *mailbox;
  /* Tells it from what may be at its address after a reset that was missed. */
  struct alloclint_table *self;
  int is_claimed, is_named;
};

static __device__ alloclint_table *alloclint_own_table;

/* Every thread that overflows waits until the host has named the first, so a
 * crash that follows from it cannot come sooner. The waits end within seconds.
 */
static __device__ ALLOCLINT_STATIC void
alloclint_post(alloclint_table *table, int site, long long value, int operation,
               long long left, long long right) {
  volatile int &is_named = table->is_named;
  if (is_named)
    return;
  if (!atomicExch(&table->is_claimed, 1)) {
    volatile alloclint_mailbox *box = table->mailbox;
    box->site = site;
    box->value = value;
    box->operation = operation;
    box->left = left;
    box->right = right;
    __threadfence_system();
    box->state = alloclint_mailbox::alloclint_posted;
#pragma unroll 1
    for (int polls = 1 << 22;
         polls && box->state != alloclint_mailbox::alloclint_read; --polls) {
    }
    is_named = 1;
  }
#pragma unroll 1
  for (int polls = 1 << 24; polls && !is_named; --polls) {
  }
}

static __device__ __attribute__((noinline)) void
alloclint_widen_on_gpu(int site, long long value, int operation, long long left,
                       long long right) {
  alloclint_table *table = alloclint_own_table;
  volatile alloclint_slot &slot = table->slots[site];
  if (value > slot.ceiling || value < slot.floor)
    alloclint_post(table, site, value, operation, left, right);
  if (value < slot.least)
    ALLOCLINT_ATOMIC_MIN(&table->slots[site].least, value);
  if (value <= slot.greatest)
    return;
#if __CUDA_ARCH__ >= 800 && defined(__NVCC__)
  /* Atomics on one address queue up, so only a warp's greatest makes one. */
  const unsigned rank = value < 0 ? 0 : value >> 32 ? ~0U : (unsigned)value;
  if (rank != __reduce_max_sync(__match_any_sync(__activemask(), site), rank))
    return;
#endif
  ALLOCLINT_ATOMIC_MAX(&table->slots[site].greatest, value);
}

static __device__ ALLOCLINT_STATIC void
alloclint_see_on_gpu(int site, long long value, int operation, long long left,
                     long long right) {
  const alloclint_table *table = alloclint_own_table;
  if (!table)
    return;
  /* A cache may hold an older range, which only costs a call. */
  const longlong2 known = *(const longlong2 *)(table->slots + site);
  if (__builtin_expect(value < known.x || value > known.y, 0))
    alloclint_widen_on_gpu(site, value, operation, left, right);
}

/* Keeps our calls out of the program's errors and of its graph captures. */
struct alloclint_aside {
  alloclint_aside() { ALLOCLINT_API(ThreadExchangeStreamCaptureMode)(&mode); }
  ~alloclint_aside() {
    ALLOCLINT_API(ThreadExchangeStreamCaptureMode)(&mode);
    if (!had_error)
      (void)ALLOCLINT_API(GetLastError)();
    *alloclint___errno_location() = error;
  }
  const int error = *alloclint___errno_location();
  const bool had_error = ALLOCLINT_API(PeekAtLastError)();
  ALLOCLINT_API(StreamCaptureMode)
  mode = ALLOCLINT_API(StreamCaptureModeRelaxed);
};

ALLOCLINT_SHARED void *alloclint_watch(void *) {
  while (__atomic_load_n(&alloclint_here.is_watching, __ATOMIC_ACQUIRE)) {
    for (alloclint_gpu &gpu : alloclint_here.gpus) {
      volatile alloclint_mailbox *box =
          __atomic_load_n(&gpu.mailbox, __ATOMIC_ACQUIRE);
      if (!box || box->state != alloclint_mailbox::alloclint_posted)
        continue;
      __atomic_thread_fence(__ATOMIC_ACQUIRE);
      alloclint_widen(box->site, box->value, box->operation, box->left,
                      box->right);
      box->state = alloclint_mailbox::alloclint_read;
    }
    alloclint_usleep(2000);
  }
  return 0;
}

ALLOCLINT_SHARED long long alloclint_now() {
  const int monotonic = 1;
  long now[2];
  alloclint_clock_gettime(monotonic, now);
  return now[0] * 1000000000LL + now[1];
}

/* The reading also covers what Thrust or PyTorch allocates. */
ALLOCLINT_SHARED void alloclint_sample(alloclint_gpu &gpu) {
  const alloclint_aside aside;
  const long long start = alloclint_now();
  unsigned long unused = 0, total = 0;
  if (!ALLOCLINT_API(MemGetInfo)(&unused, &total)) {
    const int error = alloclint_enter();
    alloclint_raise(&alloclint_here.gpu_peak, alloclint_gpu_at, total - unused);
    alloclint_leave(error);
  }
  /* Readings take a twentieth of the time at most. */
  __atomic_store_n(&gpu.next_sample, start + 20 * (alloclint_now() - start),
                   __ATOMIC_RELAXED);
}

/* Adds the current GPU's table to the run's file. */
ALLOCLINT_SHARED void alloclint_collect(alloclint_gpu &gpu) {
  static alloclint_table *copy =
      (alloclint_table *)alloclint_pages(sizeof *copy);
  if (ALLOCLINT_API(DeviceSynchronize)() ||
      ALLOCLINT_API(Memcpy)(copy, gpu.table, sizeof *copy,
                            ALLOCLINT_API(MemcpyDeviceToHost)) ||
      copy->self != gpu.table) {
    alloclint_here.has_lost_data = 1;
    return;
  }
  alloclint_sample(gpu);
  for (int site = 0; site < ALLOCLINT_SITE_COUNT; ++site)
    if (const alloclint_slot *slot = copy->slots + site)
      if (slot->least <= slot->greatest) {
        alloclint_widen(site, slot->least, 0, 0, 0);
        alloclint_widen(site, slot->greatest, 0, 0, 0);
      }
}

ALLOCLINT_SHARED void alloclint_collect_all() {
  if (!alloclint_here.is_watching)
    return;
  alloclint_lock(&alloclint_here.gpu_lock);
  for (alloclint_gpu &gpu : alloclint_here.gpus)
    if (gpu.table) {
      const alloclint_aside aside;
      int current = 0;
      (void)ALLOCLINT_API(GetDevice)(&current);
      (void)ALLOCLINT_API(SetDevice)(int(&gpu - alloclint_here.gpus));
      alloclint_collect(gpu);
      /* To go back to a GPU that was never used would start a context there. */
      if (alloclint_here.gpus[current % ALLOCLINT_MAX_GPUS].table)
        (void)ALLOCLINT_API(SetDevice)(current);
    }
  __atomic_store_n(&alloclint_here.is_watching, 0, __ATOMIC_RELEASE);
  alloclint_pthread_join(alloclint_here.watcher, 0);
  alloclint_unlock(&alloclint_here.gpu_lock);
}

ALLOCLINT_SHARED void alloclint_start_watching() {
  /* The program's signals must go to its own threads. */
  const int set_mask = 2;
  unsigned long all[16], old[16];
  __builtin_memset(all, 0xff, sizeof all);
  alloclint_pthread_sigmask(set_mask, all, old);
  alloclint_here.is_watching = 1;
  if (alloclint_pthread_create(&alloclint_here.watcher, 0, alloclint_watch, 0))
    alloclint_here.is_watching = 0;
  alloclint_pthread_sigmask(set_mask, old, 0);
  /* This comes after the GPU runtime's own handler, and so runs before it. */
  alloclint_atexit(alloclint_collect_all);
}

ALLOCLINT_SHARED void alloclint_make_table(alloclint_gpu &gpu,
                                           ALLOCLINT_API(Stream_t) stream) {
  static alloclint_table *empty =
      (alloclint_table *)alloclint_pages(sizeof *empty);
  if (ALLOCLINT_API(Malloc)((void **)&gpu.table, sizeof *empty)) {
    gpu.table = 0;
    alloclint_here.has_lost_data = 1;
    return;
  }
  for (int site = 0; site < ALLOCLINT_SITE_COUNT; ++site) {
    empty->slots[site].least = ALLOCLINT_MOST;
    empty->slots[site].greatest = -ALLOCLINT_MOST - 1;
    if (alloclint_here.sites[site])
      alloclint_describe(site, empty->slots + site);
  }
  /* These pages are our own, so the watcher can read them after a reset. */
  const int page = 1 << 16, portable_mapped = 3;
  alloclint_mailbox *box = (alloclint_mailbox *)alloclint_pages(page);
  /* With no mailbox, an overflow is named when the table is collected. */
  empty->is_named =
      ALLOCLINT_API(HostRegister)(box, page, portable_mapped) ||
      ALLOCLINT_API(HostGetDevicePointer)((void **)&empty->mailbox, box, 0);
  __atomic_store_n(&gpu.mailbox, box, __ATOMIC_RELEASE);
  empty->self = gpu.table;
  (void)ALLOCLINT_API(MemcpyAsync)(gpu.table, empty, sizeof *empty,
                                   ALLOCLINT_API(MemcpyHostToDevice), stream);
  if (!alloclint_here.is_watching)
    alloclint_start_watching();
}

/* A launch may run another file's copy of a template, so all get the table. */
ALLOCLINT_SHARED void alloclint_share_table(alloclint_gpu &gpu) {
  const alloclint_aside aside;
  ALLOCLINT_API(Stream_t) stream;
  alloclint_leave(alloclint_enter());
  alloclint_lock(&alloclint_here.gpu_lock);
  if (gpu.attached != alloclint_here.loads &&
      !ALLOCLINT_API(StreamCreateWithFlags)(&stream,
                                            ALLOCLINT_API(StreamNonBlocking))) {
    if (!gpu.table)
      alloclint_make_table(gpu, stream);
    for (alloclint_unit *unit = alloclint_here.units; unit; unit = unit->next)
      unit->point_to(&gpu.table, stream);
    (void)ALLOCLINT_API(StreamSynchronize)(stream);
    (void)ALLOCLINT_API(StreamDestroy)(stream);
    __atomic_store_n(&gpu.attached, alloclint_here.loads, __ATOMIC_RELEASE);
  }
  alloclint_unlock(&alloclint_here.gpu_lock);
}

ALLOCLINT_SHARED int alloclint_attach_gpu() {
  int index = 0;
  if (ALLOCLINT_API(GetDevice)(&index) || index >= ALLOCLINT_MAX_GPUS)
    return 0;
  alloclint_gpu &gpu = alloclint_here.gpus[index];
  if (__atomic_load_n(&gpu.attached, __ATOMIC_ACQUIRE) != alloclint_here.loads)
    alloclint_share_table(gpu);
  if (alloclint_now() >= __atomic_load_n(&gpu.next_sample, __ATOMIC_RELAXED))
    alloclint_sample(gpu);
  return index;
}

ALLOCLINT_SHARED void alloclint_detach_gpu() {
  alloclint_process &p = alloclint_here;
  int index = 0;
  if (!p.is_watching || ALLOCLINT_API(GetDevice)(&index) ||
      index >= ALLOCLINT_MAX_GPUS || !p.gpus[index].table)
    return;
  const alloclint_aside aside;
  alloclint_lock(&p.gpu_lock);
  alloclint_collect(p.gpus[index]);
  p.gpus[index].table = 0;
  p.gpus[index].attached = 0;
  alloclint_unlock(&p.gpu_lock);
  for (int i = 0; p.buffers && i < ALLOCLINT_MAX_BUFFERS; ++i)
    if (p.buffers[i].bytes && p.buffers[i].gpu == index)
      alloclint_resize(p.buffers[i].address, 0, index);
}

static void alloclint_point_to(alloclint_table *const *table, void *stream) {
  (void)ALLOCLINT_API(MemcpyToSymbolAsync)(
      alloclint_own_table, table, sizeof *table, 0,
      ALLOCLINT_API(MemcpyHostToDevice), (ALLOCLINT_API(Stream_t))stream);
}

static alloclint_unit alloclint_own_unit;

static __attribute__((constructor)) void alloclint_load() {
  alloclint_lock(&alloclint_here.gpu_lock);
  alloclint_own_unit = {alloclint_here.units, alloclint_attach_gpu,
                        alloclint_detach_gpu, alloclint_point_to};
  alloclint_here.units = &alloclint_own_unit;
  ++alloclint_here.loads;
  alloclint_unlock(&alloclint_here.gpu_lock);
}

static __attribute__((destructor)) void alloclint_unload() {
  for (alloclint_unit **at = &alloclint_here.units; *at; at = &(*at)->next)
    if (*at == &alloclint_own_unit) {
      *at = alloclint_own_unit.next;
      break;
    }
}
}
#endif

/* ---- Exact values ---- */

ALLOCLINT_INLINE int alloclint_see(int site, long long value, int operation,
                                   long long left, long long right) {
#if ALLOCLINT_IN_KERNEL
  alloclint_see_on_gpu(site, value, operation, left, right);
#else
  alloclint_see_on_host(site, value, operation, left, right);
#endif
  return 0;
}

/* What an operand stands for. */
ALLOCLINT_INLINE long long alloclint_meant(int mode, long long value) {
  return mode & ALLOCLINT_MAY_BE_NEGATIVE && value >= 0xf0000000LL
             ? value - 0x100000000LL
             : value;
}

/* `size` is that of the step's type. A result past 63 bits is ALLOCLINT_MOST.
 */
ALLOCLINT_INLINE int alloclint_see_step(int site, int mode, int size,
                                        int operation, long long left,
                                        long long right) {
  const unsigned long long a = left, b = right;
  const unsigned long long factor = operation == '<' ? 1ULL << (b & 63) : b;
  long long value = operation == '+'   ? a + b
                    : operation == '-' ? a - b
                                       : a * factor;
  if (size > 4) {
    const double x = left, y = (long long)factor;
    const double rough = operation == '+'   ? x + y
                         : operation == '-' ? x - y
                                            : x * y;
    if (!(mode & ALLOCLINT_MAY_BE_WIDE))
      return 0;
    if (rough >= 9.2e18 || rough <= -9.2e18)
      value = ALLOCLINT_MOST;
  } else if ((operation == '<' && left && b > 31) ||
             (operation != '-' && left > 0 && right > 0 && value < 0)) {
    value = ALLOCLINT_MOST;
  }
  return alloclint_see(site, value, operation, left, right);
}

ALLOCLINT_INLINE int alloclint_see_real(int site, double value) {
  return value != value ? 0
                        : alloclint_see(site,
                                        value >= 9.2e18 || value <= -9.2e18
                                            ? ALLOCLINT_MOST
                                            : (long long)value,
                                        0, 0, 0);
}

#ifndef __cplusplus

/* ---- The probes in C ---- */

#define ALLOCLINT_IS_INTEGER(x) (__builtin_classify_type(x) == 1)
#define ALLOCLINT_IS_REAL(x) (__builtin_classify_type(x) == 8)
#define ALLOCLINT_MEANT(mode, x) alloclint_meant(mode, (long long)x)
#define ALLOCLINT_SEE_STEP(site, mode, operation, op, x, y)                    \
  if (ALLOCLINT_IS_INTEGER(x op y))                                            \
  alloclint_see_step(site, mode, sizeof(x op y), operation,                    \
                     ALLOCLINT_MEANT(mode, x), ALLOCLINT_MEANT(mode, y))

#define ALLOCLINT_STEP(site, mode, operation, op, a, b)                        \
  (__extension__({                                                             \
    __auto_type alloclint_a##site = +a;                                        \
    __auto_type alloclint_b##site = +b;                                        \
    ALLOCLINT_SEE_STEP(site, mode, operation, op, alloclint_a##site,           \
                       alloclint_b##site);                                     \
    alloclint_a##site op alloclint_b##site;                                    \
  }))
#define ALLOCLINT_UPDATE(site, mode, operation, op, a, b, gives_old)           \
  (__extension__({                                                             \
    __auto_type alloclint_b##site = +b;                                        \
    __auto_type alloclint_p##site = &a;                                        \
    __auto_type alloclint_a##site = *alloclint_p##site;                        \
    ALLOCLINT_SEE_STEP(site, mode, operation, op, alloclint_a##site,           \
                       alloclint_b##site);                                     \
    __auto_type alloclint_r##site = *alloclint_p##site =                       \
        alloclint_a##site op alloclint_b##site;                                \
    if (gives_old)                                                             \
      alloclint_r##site = alloclint_a##site;                                   \
    alloclint_r##site;                                                         \
  }))

#define ALLOCLINT_ADD(s, m, a, b) ALLOCLINT_STEP(s, m, '+', +, a, b)
#define ALLOCLINT_SUB(s, m, a, b) ALLOCLINT_STEP(s, m, '-', -, a, b)
#define ALLOCLINT_MUL(s, m, a, b) ALLOCLINT_STEP(s, m, '*', *, a, b)
#define ALLOCLINT_SHL(s, m, a, b) ALLOCLINT_STEP(s, m, '<', <<, a, b)
#define ALLOCLINT_ADD_TO(s, m, a, b) ALLOCLINT_UPDATE(s, m, '+', +, a, b, 0)
#define ALLOCLINT_SUB_TO(s, m, a, b) ALLOCLINT_UPDATE(s, m, '-', -, a, b, 0)
#define ALLOCLINT_MUL_TO(s, m, a, b) ALLOCLINT_UPDATE(s, m, '*', *, a, b, 0)
#define ALLOCLINT_SHL_TO(s, m, a, b) ALLOCLINT_UPDATE(s, m, '<', <<, a, b, 0)
#define ALLOCLINT_PRE_INC(s, m, a) ALLOCLINT_UPDATE(s, m, '+', +, a, 1, 0)
#define ALLOCLINT_PRE_DEC(s, m, a) ALLOCLINT_UPDATE(s, m, '-', -, a, 1, 0)
#define ALLOCLINT_POST_INC(s, m, a) ALLOCLINT_UPDATE(s, m, '+', +, a, 1, 1)
#define ALLOCLINT_POST_DEC(s, m, a) ALLOCLINT_UPDATE(s, m, '-', -, a, 1, 1)
#define ALLOCLINT_VALUE(site, mode, a)                                         \
  (__extension__({                                                             \
    __auto_type alloclint_a##site = a;                                         \
    if (ALLOCLINT_IS_REAL(alloclint_a##site))                                  \
      alloclint_see_real(site, alloclint_a##site);                             \
    else                                                                       \
      alloclint_see(site, ALLOCLINT_MEANT(mode, alloclint_a##site), 0, 0, 0);  \
    alloclint_a##site;                                                         \
  }))
#define ALLOCLINT_SIDES(x_site, y_site, z_site, all_site, a)                   \
  (__extension__({                                                             \
    dim3 alloclint_d = a;                                                      \
    alloclint_see_sides(x_site, y_site, z_site, all_site, alloclint_d.x,       \
                        alloclint_d.y, alloclint_d.z);                         \
    alloclint_d;                                                               \
  }))
#define ALLOCLINT_INTO(pointer) alloclint_into(pointer)
#define ALLOCLINT_ALLOCATE(call)                                               \
  (alloclint_begin_allocation(), alloclint_end_allocation(call))

#endif

/* A grid or a block. A side that has no site is given -1. */
ALLOCLINT_INLINE int alloclint_see_sides(int x_site, int y_site, int z_site,
                                         int all_site, long long x, long long y,
                                         long long z) {
  if (x_site >= 0)
    alloclint_see(x_site, x, 0, 0, 0);
  if (y_site >= 0)
    alloclint_see(y_site, y, 0, 0, 0);
  if (z_site >= 0)
    alloclint_see(z_site, z, 0, 0, 0);
  return all_site >= 0 ? alloclint_see_real(all_site, (double)x * y * z) : 0;
}

#ifdef __cplusplus

/* ---- The probes in C++ ----
 *
 * In a template an operand may have any type. All but integers go on to their
 * own operator, and nothing is recorded. */

#if defined(__clang__) ? __clang_major__ >= 9 : __GNUC__ >= 9
#define ALLOCLINT_IS_CONSTANT(x) __builtin_is_constant_evaluated()
#else
#define ALLOCLINT_IS_CONSTANT(x) __builtin_constant_p(x)
#endif
#if __cplusplus >= 201402L
#define ALLOCLINT_CONSTEXPR_14 constexpr
#else
#define ALLOCLINT_CONSTEXPR_14
#endif
/* The operator may be for the host alone, or for the device. */
#if defined(__NVCC__) && defined(__CUDACC__)
#define ALLOCLINT_FORWARDS _Pragma("nv_exec_check_disable")
#else
#define ALLOCLINT_FORWARDS
#endif

extern "C++" {
namespace alloclint_probes {

template <bool If, class Then, class Else> struct pick {
  typedef Then type;
};
template <class Then, class Else> struct pick<false, Then, Else> {
  typedef Else type;
};
template <bool If, class T> struct only_if {};
template <class T> struct only_if<true, T> {
  typedef T type;
};
template <class T> ALLOCLINT_INLINE T some();

template <class T> struct kind {
  static const bool is_integer = __is_enum(T), is_real = false;
};
#define ALLOCLINT_KIND(T, integer)                                             \
  template <> struct kind<T> {                                                 \
    static const bool is_integer = integer, is_real = !integer;                \
  }
ALLOCLINT_KIND(bool, true);
ALLOCLINT_KIND(char, true);
ALLOCLINT_KIND(signed char, true);
ALLOCLINT_KIND(unsigned char, true);
ALLOCLINT_KIND(short, true);
ALLOCLINT_KIND(unsigned short, true);
ALLOCLINT_KIND(int, true);
ALLOCLINT_KIND(unsigned, true);
ALLOCLINT_KIND(long, true);
ALLOCLINT_KIND(unsigned long, true);
ALLOCLINT_KIND(long long, true);
ALLOCLINT_KIND(unsigned long long, true);
ALLOCLINT_KIND(float, false);
ALLOCLINT_KIND(double, false);
template <class T> struct kind<T &> : kind<T> {};
template <class T> struct kind<T &&> : kind<T> {};
template <class T> struct kind<const T> : kind<T> {};
template <class T> struct kind<volatile T> : kind<T> {};
template <class T> struct kind<const volatile T> : kind<T> {};
template <class T> struct is_number {
  static const bool value = kind<T>::is_integer || kind<T>::is_real;
};

template <class T, bool = is_number<T>::value> struct number {
  template <class To, class U> static ALLOCLINT_INLINE constexpr To as(U &) {
    return 0;
  }
};
template <class T> struct number<T, true> {
  template <class To> static ALLOCLINT_INLINE constexpr To as(T value) {
    return static_cast<To>(value);
  }
};
#define ALLOCLINT_AS(To, T, x) number<T>::template as<To>(x)
#define ALLOCLINT_MEANT(T, x)                                                  \
  alloclint_meant(mode, ALLOCLINT_AS(long long, T, x))

/* Integers are combined as unsigned ones. A signed overflow would let the
 * compiler make anything of the probe. */
template <class A, class B, class Result> struct step {
  static const bool is_integer = kind<A>::is_integer && kind<B>::is_integer &&
                                 kind<Result>::is_integer && !__is_enum(Result);
  static const int size = sizeof(typename pick<is_integer, Result, int>::type);
  typedef typename pick<is_integer, Result, int>::type checked;
  typedef typename pick<
      is_integer, typename pick<(size > 4), unsigned long long, unsigned>::type,
      A>::type left;
};

/* An operand: a number by value, so that a constant needs no address, and all
 * else by reference. A member call evaluates the left operand first. */
template <class A> struct operand {
  A v;

/* A signed overflow is no constant, so `const int n = N * N` is then computed
 * when the program runs, and recorded. */
#define ALLOCLINT_DEFINE_STEP(name, operation, op)                             \
  ALLOCLINT_FORWARDS                                                           \
  template <class B, class R = decltype(some<A>() op some<B>()),               \
            class S = step<A, B, R>>                                           \
  ALLOCLINT_INLINE constexpr R name(int site, int mode, operand<B> b) const {  \
    return (void)(S::is_integer &&                                             \
                  (ALLOCLINT_IS_CONSTANT(v)                                    \
                       ? ALLOCLINT_AS(typename S::checked, A, v)               \
                             op ALLOCLINT_AS(typename S::checked, B, b.v)      \
                       : alloclint_see_step(site, mode, S::size, operation,    \
                                            ALLOCLINT_MEANT(A, v),             \
                                            ALLOCLINT_MEANT(B, b.v)))),        \
           static_cast<R>(static_cast<typename S::left>(v)                     \
                              op static_cast<B>(b.v));                         \
  }
  ALLOCLINT_DEFINE_STEP(add, '+', +)
  ALLOCLINT_DEFINE_STEP(sub, '-', -)
  ALLOCLINT_DEFINE_STEP(mul, '*', *)
  ALLOCLINT_DEFINE_STEP(shl, '<', <<)

  ALLOCLINT_INLINE constexpr A value(int site, int mode) const {
    return (void)(is_number<A>::value && !ALLOCLINT_IS_CONSTANT(v) &&
                  (kind<A>::is_real
                       ? alloclint_see_real(site, ALLOCLINT_AS(double, A, v))
                       : alloclint_see(site, ALLOCLINT_MEANT(A, v), 0, 0, 0))),
           static_cast<A>(v);
  }
};

template <class T>
ALLOCLINT_INLINE constexpr
    typename only_if<is_number<T>::value, operand<T>>::type
    hold(T value) {
  return {value};
}
template <class T>
ALLOCLINT_INLINE constexpr
    typename only_if<!is_number<T>::value, operand<T &&>>::type
    hold(T &&value) {
  return {static_cast<T &&>(value)};
}

template <class A, class B> struct are_integers {
  static const bool value =
      kind<A>::is_integer && kind<B>::is_integer && !__is_enum(A);
};
template <class A, class B> struct are_integers<A &, B> : are_integers<A, B> {};

/* The right side of `+=`, which is evaluated first. */
template <class B> struct change {
  operand<B> b;

#define ALLOCLINT_DEFINE_UPDATE(name, step_name, op)                           \
  template <class A>                                                           \
  ALLOCLINT_INLINE ALLOCLINT_CONSTEXPR_14                                      \
      typename only_if<are_integers<A, B>::value, A &>::type                   \
      name(int site, int mode, A &a) const {                                   \
    a = hold(a).step_name(site, mode, operand<B>{b.v});                        \
    return a;                                                                  \
  }                                                                            \
  ALLOCLINT_FORWARDS                                                           \
  template <class A,                                                           \
            class = typename only_if<!are_integers<A, B>::value, A>::type>     \
  ALLOCLINT_INLINE constexpr auto name(int, int, A &&a) const                  \
      -> decltype(some<A &&>() op some<B>()) {                                 \
    return static_cast<A &&>(a) op static_cast<B>(b.v);                        \
  }
  ALLOCLINT_DEFINE_UPDATE(add_to, add, +=)
  ALLOCLINT_DEFINE_UPDATE(sub_to, sub, -=)
  ALLOCLINT_DEFINE_UPDATE(mul_to, mul, *=)
  ALLOCLINT_DEFINE_UPDATE(shl_to, shl, <<=)
};
template <class B> ALLOCLINT_INLINE constexpr change<B> by(operand<B> b) {
  return {{static_cast<B>(b.v)}};
}

/* Records the step of `++` or `--`, and leaves the step itself to the program.
 */
template <class A>
ALLOCLINT_INLINE constexpr A &&stepped(int site, int mode, int operation,
                                       A &&a) {
  return (void)(kind<A>::is_integer && !ALLOCLINT_IS_CONSTANT(a) &&
                alloclint_see_step(site, mode, sizeof(A), operation,
                                   ALLOCLINT_MEANT(A, a), 1)),
         static_cast<A &&>(a);
}

template <class A>
ALLOCLINT_INLINE auto sides(int x, int y, int z, int all, operand<A> a) ->
    typename pick<true, A, decltype(a.v.z)>::type {
  alloclint_see_sides(x, y, z, all, a.v.x, a.v.y, a.v.z);
  return static_cast<A>(a.v);
}
template <class A, class... Worse>
ALLOCLINT_INLINE A sides(int x, int y, int z, int all, operand<A> a, Worse...) {
  if (is_number<A>::value)
    alloclint_see_sides(x, y, z, all, ALLOCLINT_AS(long long, A, a.v), 1, 1);
  return static_cast<A>(a.v);
}

template <class T> ALLOCLINT_INLINE T *into(T *pointer) {
  return alloclint_into((void *)pointer), pointer;
}
template <class Status> ALLOCLINT_INLINE Status allocated(Status status) {
  return alloclint_end_allocation(status), status;
}

} // namespace alloclint_probes
}

#define ALLOCLINT_HOLD ::alloclint_probes::hold
#define ALLOCLINT_ADD(s, m, a, b) (ALLOCLINT_HOLD a.add(s, m, ALLOCLINT_HOLD b))
#define ALLOCLINT_SUB(s, m, a, b) (ALLOCLINT_HOLD a.sub(s, m, ALLOCLINT_HOLD b))
#define ALLOCLINT_MUL(s, m, a, b) (ALLOCLINT_HOLD a.mul(s, m, ALLOCLINT_HOLD b))
#define ALLOCLINT_SHL(s, m, a, b) (ALLOCLINT_HOLD a.shl(s, m, ALLOCLINT_HOLD b))
#define ALLOCLINT_UPDATE(name, s, m, a, b)                                     \
  (::alloclint_probes::by(ALLOCLINT_HOLD b).name(s, m, a))
#define ALLOCLINT_ADD_TO(s, m, a, b) ALLOCLINT_UPDATE(add_to, s, m, a, b)
#define ALLOCLINT_SUB_TO(s, m, a, b) ALLOCLINT_UPDATE(sub_to, s, m, a, b)
#define ALLOCLINT_MUL_TO(s, m, a, b) ALLOCLINT_UPDATE(mul_to, s, m, a, b)
#define ALLOCLINT_SHL_TO(s, m, a, b) ALLOCLINT_UPDATE(shl_to, s, m, a, b)
#define ALLOCLINT_STEPPED ::alloclint_probes::stepped
#define ALLOCLINT_PRE_INC(s, m, a) (++ALLOCLINT_STEPPED(s, m, '+', a))
#define ALLOCLINT_PRE_DEC(s, m, a) (--ALLOCLINT_STEPPED(s, m, '-', a))
#define ALLOCLINT_POST_INC(s, m, a) (ALLOCLINT_STEPPED(s, m, '+', a)++)
#define ALLOCLINT_POST_DEC(s, m, a) (ALLOCLINT_STEPPED(s, m, '-', a)--)
#define ALLOCLINT_VALUE(s, m, a) (ALLOCLINT_HOLD a.value(s, m))
#define ALLOCLINT_SIDES(x, y, z, all, a)                                       \
  (::alloclint_probes::sides(x, y, z, all, ALLOCLINT_HOLD a))
#define ALLOCLINT_INTO(pointer) ::alloclint_probes::into(pointer)
#define ALLOCLINT_ALLOCATE(call)                                               \
  (alloclint_begin_allocation(), ::alloclint_probes::allocated(call))

#endif
#endif
