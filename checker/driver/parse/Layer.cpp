#include "driver/parse/Layer.h"
#include "driver/parse/ParserFileSystem.h"
#include "driver/sources/Condition.h"
#include "driver/sources/LibraryNames.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace alloclint {

/// A wrong "no" costs time only: the guard sees that a header tests the macro.
static bool mayConfigureLibrary(StringRef Macro) {
  if (deviceSideOf(("-D" + Macro).str()))
    return false;
  return any_of(Macro, isLower) ||
         startsWithAny(Macro, {"_", "NDEBUG", "CUDA_API_", "CUDA_NO_",
                               "THRUST_", "CUB_", "CCCL_", "LIBCUDACXX_"});
}

std::string Layer::path(StringRef Extension) const {
  unsigned Depth = 0;
  for (const Layer *L = Below; L; L = L->Below)
    ++Depth;
  return ("/alloclint-layer-" + Twine(Depth) + Extension).str();
}

void Layer::load(clang::CompilerInstance &Compiler, ParserFileSystem &Files,
                 const Toolchain &Tools) const {
  for (const Layer *L = this; L; L = L->Below) {
    Files.provide(L->path(".pch"), L->Precompiled);
    Files.provide(L->path(".h"), L->Manifest.Source);
  }
  clang::PreprocessorOptions &Options = Compiler.getPreprocessorOpts();
  Options.ImplicitPCHInclude = path(".pch");
  // The manifest is checked instead, by content.
  Options.DisablePCHOrModuleValidation =
      clang::DisableValidationForModuleKind::PCH;
  erase_if(Options.Includes, [&](StringRef F) { return Tools.isOpaque(F); });
  erase_if(Options.Macros, [&](const auto &Macro) {
    return IsProject || mayConfigureLibrary(macroOf("-D" + Macro.first));
  });
}

SplitFlags splitFlags(ArrayRef<std::string> Flags) {
  SplitFlags Split;
  for (size_t I = 0; I < Flags.size(); ++I) {
    StringRef Flag = Flags[I], Macro = macroOf(Flag);
    if (Flag == "-include" || Flag == "-imacros") {
      ++I;
    } else if (!Macro.empty() && !mayConfigureLibrary(Macro)) {
      Split.OwnMacros.push_back(Macro.str());
    } else if (Flag.consume_front("-iquote")) {
      Split.QuotedDirectories.push_back(Flag.str());
    } else if (Flag.consume_front("-I") || Flag.consume_front("-isystem")) {
      if (Flag != "/usr/include" && !isToolkitIncludeDir(Flag))
        Split.AngledDirectories.push_back(Flag.str());
    } else if (!startsWithAny(Flag, {"-idirafter", "--no-system-header"})) {
      Split.Shared.push_back(Flag.str());
    }
  }
  return Split;
}

unsigned layerFor(StringRef Header, Language Lang) {
  // These two are meant to be read again, with NDEBUG changed.
  if (Header == "cassert" || Header == "assert.h")
    return 0;
  // CUDA and HIP files have the others in their lowest layer.
  if (isCxxHeader(Header) ||
      (Lang == Language::Cxx &&
       is_contained({"stdio.h", "stdlib.h", "string.h", "math.h"}, Header)))
    return 1;
  if (startsWithAny(Header, {"gtest/", "gmock/"}))
    return 2;
  if (startsWithAny(Header, {"cuda_runtime", "hip/hip_runtime"}))
    return Lang == Language::Cxx ? 3 : 0;
  return startsWithAny(Header,
                       {"thrust/", "cub/", "cuda/", "cooperative_groups",
                        "cuda_fp", "cuda_bf16.h", "mma.h"})
             ? 3
             : 0;
}

} // namespace alloclint
