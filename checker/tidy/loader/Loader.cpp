// liballoclint.so of the self-contained packages, which loads the real plugin.
//
// A plugin built for another LLVM fails to load before any of its code runs.
// clang-tidy then prints a mangled name, carries on without our checks, and may
// exit with 0. This library needs only the C library, so it loads into any
// clang-tidy, where it can name the cause and stop the run.

#include "llvm/Config/llvm-config.h"
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>

[[noreturn]] static void refuse(const char *Reason) {
  std::fprintf(stderr,
               "alloclint: this plugin needs clang-tidy %d, and did not load: "
               "%s\nUse clang-tidy-%d, or the alloclint command, which needs "
               "no clang-tidy.\n",
               LLVM_VERSION_MAJOR, Reason, LLVM_VERSION_MAJOR);
  std::_Exit(2);
}

/// Another LLVM may have every symbol that we use, but not the same classes.
static void checkHostVersion() {
  // LLVM has had this function since version 16.
  auto *GetVersion =
      reinterpret_cast<void (*)(unsigned *, unsigned *, unsigned *)>(
          dlsym(RTLD_DEFAULT, "LLVMGetVersion"));
  unsigned Major = LLVM_VERSION_MAJOR;
  if (GetVersion)
    GetVersion(&Major, nullptr, nullptr);
  if (Major == LLVM_VERSION_MAJOR)
    return;
  char Reason[64];
  std::snprintf(Reason, sizeof(Reason), "this is clang-tidy %u", Major);
  refuse(Reason);
}

__attribute__((constructor)) static void loadPlugin() {
  checkHostVersion();
  Dl_info Self;
  char Folder[PATH_MAX];
  if (!dladdr(reinterpret_cast<void *>(&loadPlugin), &Self) ||
      !realpath(Self.dli_fname, Folder))
    refuse("its own file was not found");
  *std::strrchr(Folder, '/') = '\0';
  char Plugin[PATH_MAX + sizeof(ALLOCLINT_REAL_PLUGIN)];
  std::snprintf(Plugin, sizeof(Plugin), "%s/" ALLOCLINT_REAL_PLUGIN, Folder);
  if (!dlopen(Plugin, RTLD_NOW))
    refuse(dlerror());
}
