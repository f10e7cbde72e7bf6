// The differences between the LLVM versions that alloclint builds against.

#ifndef ALLOCLINT_COMPAT_H
#define ALLOCLINT_COMPAT_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Config/llvm-config.h"
#include <memory>

namespace alloclint::compat {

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
