// What a file's tokens say before any macro is known. It is enough to choose
// the files and flags for parsing, and to count the size calls and kernels that
// a parse then has to account for. The scan is in outline/.

#ifndef ALLOCLINT_DRIVER_SOURCES_OUTLINE_H
#define ALLOCLINT_DRIVER_SOURCES_OUTLINE_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace alloclint {

/// The hash of an identifier. A collision only has one more file parsed.
using NameId = uint32_t;
NameId nameId(llvm::StringRef Name);

template <class T> void sortUnique(std::vector<T> &List) {
  llvm::sort(List);
  List.erase(std::unique(List.begin(), List.end()), List.end());
}

/// Leaves out comments, strings and "#if 0".
struct Outline {
  static constexpr int Unconditional = -1;

  /// The lines between two conditional directives.
  struct Branch {
    int Parent = Unconditional;
    /// Of the directive that opens it.
    unsigned Line = 0;
    /// Of the first token after that directive.
    unsigned Offset = 0;
    /// As a message quotes it: "#ifdef GPU", or "the #else of '#if X'".
    std::string Condition;
    /// The -D and -U flags that would select it, as far as flags can.
    std::vector<std::string> Flags;
    /// It is "#ifndef NAME" and defines NAME, as an include guard does.
    bool IsGuard = false;
    /// Of the #if, which the branches of its #elif and #else share.
    unsigned OpeningLine = 0;

    template <class Archive> void fields(Archive &A) {
      A(Parent, Line, Offset, Condition, Flags, IsGuard, OpeningLine);
    }
  };

  struct Include {
    std::string Name;
    bool Angled = false;
    unsigned Offset = 0;
    int In = Unconditional;

    template <class Archive> void fields(Archive &A) {
      A(Name, Angled, Offset, In);
    }
  };

  struct Call {
    NameId Callee = 0;
    /// The macro whose body it is in, or 0.
    NameId Macro = 0;
    unsigned Offset = 0, Line = 0;
    int In = Unconditional;

    template <class Archive> void fields(Archive &A) {
      A(Callee, Macro, Offset, Line, In);
    }
  };

  /// A function with a body, or a macro.
  struct Definition {
    NameId Name = 0;
    bool IsMacro = false;
    /// A macro under "#ifndef" of its own name, which a -D flag replaces.
    bool IsDefault = false;
    /// Its result is neither void, floating point nor a pointer.
    bool MayReturnSize = false;
    bool CallsSizeApi = false;
    /// It makes a size call and little else, as deviceAlloc(n) might.
    bool IsWrapper = false;
    /// It is a macro, or a short function with an integer parameter. If it
    /// calls a wrapper, it is one too.
    bool MayForwardSize = false;
    /// Its body has an #if, so it differs from one configuration to another.
    bool HasBranches = false;
    /// Of its name.
    unsigned Offset = 0;
    int In = Unconditional;
    /// The functions and types that it may call or construct, sorted.
    std::vector<NameId> Callees;

    template <class Archive> void fields(Archive &A) {
      A(Name, IsMacro, IsDefault, MayReturnSize, CallsSizeApi, IsWrapper,
        MayForwardSize, HasBranches, Offset, In, Callees);
    }
  };

  /// "#define NAME", "#define NAME 0" or "#define NAME 1".
  struct Switch {
    NameId Name = 0;
    /// Of the word "define"; 0 if the line is commented out.
    unsigned Offset = 0;

    template <class Archive> void fields(Archive &A) { A(Name, Offset); }
  };

  std::vector<Branch> Branches;
  std::vector<Switch> Switches;
  std::vector<Include> Includes;
  std::vector<Call> SizeCalls;
  /// The definitions that say __global__. Offset is that of the body's brace.
  std::vector<Call> Kernels;
  /// The first call to each other function in each branch.
  std::vector<Call> ConditionalCalls;
  /// In each branch, the first sign of code that may index a large buffer on
  /// the GPU: a kernel, a launch or blockIdx; or, under a test of
  /// __CUDA_ARCH__, any subscript or product.
  std::vector<Call> DeviceCode;
  std::vector<Definition> Definitions;
  /// Every identifier outside directives, sorted.
  std::vector<NameId> Names;
  /// The functions that it declares without a body, sorted.
  std::vector<NameId> Prototypes;
  /// The variables that it declares extern, pointers apart.
  std::vector<NameId> Externs;
  /// The members and globals that it declares and that may hold a size, sorted.
  std::vector<NameId> Variables;
  /// The names that its functions assign or take the address of, sorted.
  std::vector<NameId> Stored;
  /// The words like MYLIB_API that stand in front of a declared name, sorted.
  std::vector<std::string> Decorations;
  /// See fix::countSpellings().
  std::vector<unsigned> WideTypes;
  bool UsesGpu = false, UsesHip = false;
  /// Kernels or launches that no test for a GPU compiler guards.
  bool HasKernelSyntax = false;
  /// Of those, one is under no condition at all.
  bool AlwaysHasKernelSyntax = false;
  bool HasNoLintBlocks = false;

  bool mentions(NameId Name) const;
  bool hasMain() const;
  /// Whether nothing but include guards surround the branch.
  bool isAlwaysCompiled(int Branch) const;
  /// The flags of a branch and of all those around it, outermost first.
  std::vector<std::string> flagsFor(int Branch) const;

  template <class Archive> void fields(Archive &A) {
    A(Branches, Switches, Prototypes, Includes, SizeCalls, Kernels,
      ConditionalCalls, DeviceCode, Definitions, Names, Externs, Variables,
      Stored, Decorations, WideTypes, UsesGpu, UsesHip, HasKernelSyntax,
      AlwaysHasKernelSyntax, HasNoLintBlocks);
  }
};

/// Text must be followed by a null character.
Outline outline(llvm::StringRef Text);

} // namespace alloclint

#endif
