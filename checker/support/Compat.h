// The differences between the LLVM versions that alloclint builds against.

#ifndef ALLOCLINT_SUPPORT_COMPAT_H
#define ALLOCLINT_SUPPORT_COMPAT_H

#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Config/llvm-config.h"
#include <memory>
#include <string>
#include <vector>

#if LLVM_VERSION_MAJOR >= 22
#define ALLOCLINT_TIDY_REGISTRY_HEADER "clang-tidy/ClangTidyModule.h"
#else
#define ALLOCLINT_TIDY_REGISTRY_HEADER "clang-tidy/ClangTidyModuleRegistry.h"
#endif

namespace alloclint::compat {

/// How a DiagnosticsEngine's options are kept, and how they are handed to it.
#if LLVM_VERSION_MAJOR >= 21
template <class Options> using OwnedEngineOptions = std::unique_ptr<Options>;
template <class Options> Options &engineOptions(Options &O) { return O; }
#else
template <class Options>
using OwnedEngineOptions = llvm::IntrusiveRefCntPtr<Options>;
template <class Options> Options *engineOptions(Options &O) { return &O; }
#endif

/// The RemovedArgs of a ClangTidyOptions, which came with clang-tidy 22.
template <class Options>
std::vector<std::string> removedArgs([[maybe_unused]] const Options &Tidy) {
#if LLVM_VERSION_MAJOR >= 22
  return Tidy.RemovedArgs.value_or(std::vector<std::string>());
#else
  return {};
#endif
}

/// Empties the list of functions that a clang::Sema searches for CUDA errors
/// at the end of a file. The list is private before LLVM 21.
template <class Sema> void forgetDeferredChecks([[maybe_unused]] Sema &S) {
#if LLVM_VERSION_MAJOR >= 21
  S.DeclsToCheckForDeferredDiags.clear();
#endif
}

/// The type in a clang::NestedNameSpecifier such as `Image<T>::`, or null.
template <class Specifier> auto qualifierType(Specifier Qualifier) {
#if LLVM_VERSION_MAJOR >= 22
  return Qualifier.getKind() == Specifier::Kind::Type ? Qualifier.getAsType()
                                                      : nullptr;
#else
  return Qualifier->getAsType();
#endif
}

/// The type `Name<Arguments>`, made by a clang::Sema.
template <class Sema, class Keyword, class Template, class Location, class List>
auto specialize(Sema &S, [[maybe_unused]] Keyword None, Template Name,
                Location At, List &Arguments) {
#if LLVM_VERSION_MAJOR >= 22
  return S.CheckTemplateIdType(None, Name, At, Arguments, nullptr,
                               /*ForNestedNameSpecifier=*/false);
#else
  return S.CheckTemplateIdType(Name, At, Arguments);
#endif
}

/// A clang::PCHGenerator whose output holds no time stamp. It is a template so
/// that this header need not include Clang's serialization.
template <class Generator, class Instance, class Buffer>
std::unique_ptr<Generator> makePchGenerator(Instance &Compiler,
                                            llvm::StringRef Path,
                                            std::shared_ptr<Buffer> Output) {
  return std::make_unique<Generator>(
      Compiler.getPreprocessor(), Compiler.getModuleCache(), Path,
      /*isysroot=*/"", std::move(Output),
#if LLVM_VERSION_MAJOR >= 22
      Compiler.getCodeGenOpts(),
#endif
      Compiler.getFrontendOpts().ModuleFileExtensions,
      /*AllowASTWithErrors=*/false, /*IncludeTimestamps=*/false);
}

} // namespace alloclint::compat

#endif
