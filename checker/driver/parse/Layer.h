// Headers, precompiled once for many units.
//
// The units that agree on language and flags share a stack of layers: what
// every CUDA file gets unasked, then the standard headers that several of them
// include, then the test and GPU libraries. A unit starts from the highest
// layer that has a header it wants, and so sees more than it included.
// LayerGuard.h catches the cases where that makes a difference.
//
// On top of those may lie a project layer: the project's own headers that
// several units open with (run/Openings.h).

#ifndef ALLOCLINT_DRIVER_PARSE_LAYER_H
#define ALLOCLINT_DRIVER_PARSE_LAYER_H

#include "driver/parse/ParseResult.h"
#include "driver/sources/Toolchain.h"
#include "driver/sources/Unit.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace alloclint {

class ParserFileSystem;

/// Describes a layer together with those below it.
struct LayerManifest {
  struct Header {
    std::string Path;
    /// Indices into Headers.
    std::vector<uint32_t> Includes;
    /// The macros that it tests or undefines, sorted.
    std::vector<NameId> Tested;
    bool IsProject = false;
    /// Only in a project layer: the macros that it defines or undefines.
    std::vector<NameId> Defined;
    /// Only for the project's: the names in it that were no macros. Tested then
    /// has the macros that it expands too.
    std::vector<NameId> Words;

    template <class Archive> void fields(Archive &A) {
      A(Path, Includes, Tested, IsProject, Defined, Words);
    }
  };
  std::vector<Header> Headers;
  /// The headers that every unit gets from its flags.
  std::vector<uint32_t> Forced;
  /// Each #include that went to the search path, sorted.
  std::vector<std::string> AngledNames, QuotedNames;
  /// A project layer has only its own.
  std::vector<Dependency> Dependencies;
  /// Only in a project layer: the headers that Source includes, in order, and
  /// how the parse went in the project's.
  std::vector<uint32_t> Opening;
  std::vector<FileTrace> Traces;
  /// Why a project layer could not be built, or empty.
  std::string Refusal;
  /// The text that was compiled.
  std::string Source;

  template <class Archive> void fields(Archive &A) {
    A(Headers, Forced, AngledNames, QuotedNames, Dependencies, Opening, Traces,
      Refusal, Source);
  }
};

struct Layer {
  /// Has no file, and only the flags that its users share.
  SourceCommand Command;
  bool UseToolkit = false, IsProject = false;
  std::vector<std::string> Wanted;
  const Layer *Below = nullptr;

  /// Set once it is built. Precompiled stays empty if the headers have errors.
  LayerManifest Manifest;
  llvm::StringRef Precompiled;

  /// A path that exists only in a ParserFileSystem.
  std::string path(llvm::StringRef Extension) const;

  /// Has Clang start from this layer. Of the macros on its command line, only
  /// those that are not shared are left to be defined.
  void load(clang::CompilerInstance &Compiler, ParserFileSystem &Files,
            const Toolchain &Tools) const;
};

/// A unit's flags, by whether library headers are precompiled with them.
struct SplitFlags {
  std::vector<std::string> Shared;
  std::vector<std::string> OwnMacros;
  std::vector<std::string> QuotedDirectories, AngledDirectories;
};
SplitFlags splitFlags(llvm::ArrayRef<std::string> Flags);

/// 1 for a standard header, 2 for a test library's, 3 for a GPU library's, or 0
/// for one that is too cheap or too entangled to be worth precompiling.
unsigned layerFor(llvm::StringRef Header, Language Lang);

} // namespace alloclint

#endif
