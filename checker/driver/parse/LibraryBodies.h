// Makes up for skipping the bodies of library functions.
//
// In make_shared<Buffer<int>>(N) or for_each(B, E, Fill<int>()), it is the
// library's body that has the project's template instantiated.

#ifndef ALLOCLINT_DRIVER_PARSE_LIBRARYBODIES_H
#define ALLOCLINT_DRIVER_PARSE_LIBRARYBODIES_H

#include "driver/parse/Frontend.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/SetVector.h"

namespace alloclint {

class LibraryBodies {
public:
  explicit LibraryBodies(FileRoles &Roles) : Roles(Roles) {}

  /// For each function that Clang means to instantiate.
  void note(const clang::FunctionDecl &Function);

  /// Instantiates the constructors and call operators of the project's classes
  /// that a library was given. Returns false if one that allocates is itself a
  /// template, as a generic lambda's is: only the library knows its arguments.
  bool instantiate(clang::Sema &S);

private:
  void note(llvm::ArrayRef<clang::TemplateArgument> Arguments);

  FileRoles &Roles;
  llvm::SetVector<clang::CXXRecordDecl *> Given;
  llvm::DenseSet<const clang::CXXRecordDecl *> Seen;
};

} // namespace alloclint

#endif
