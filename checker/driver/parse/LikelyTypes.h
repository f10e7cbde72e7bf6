// What the dependent names of one template most likely stand for. In order:
//   1. the arguments of an instantiation that failed, or the default arguments;
//   2. what the project declares under that name, the widest if they differ;
//   3. 'int', for the elements of a table such as `const Id *pages`.
// Any other type stays unknown: `Index` in `Index(row) * width` is there so
// that it can be wide.

#ifndef ALLOCLINT_DRIVER_PARSE_LIKELYTYPES_H
#define ALLOCLINT_DRIVER_PARSE_LIKELYTYPES_H

#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/StringMap.h"

namespace alloclint {

/// The members of the project's classes.
using MembersByName =
    llvm::StringMap<llvm::SmallVector<const clang::NamedDecl *, 2>>;

class LikelyTypes {
public:
  LikelyTypes(const clang::FunctionDecl &Template,
              const MembersByName &Members);

  /// Null if there is no guess. A pointer's target may stay dependent.
  clang::QualType of(clang::QualType T, unsigned Depth = 0) const;
  /// The same for a value that is computed with, where rule 3 applies too.
  clang::QualType ofNumber(clang::QualType T) const;
  /// What `object.name` or `Class::name` reads, or null.
  const clang::ValueDecl *member(clang::QualType Object,
                                 clang::DeclarationName Name) const;
  /// Call for each `pointer[i]` whose element has the type T.
  void noteElement(clang::QualType T);

private:
  clang::QualType argument(const clang::TemplateTypeParmType &Parameter) const;
  template <class Kind>
  const Kind *named(clang::QualType Owner, clang::DeclarationName Name,
                    unsigned Depth) const;

  const clang::FunctionDecl &Template;
  clang::ASTContext &Context;
  const MembersByName &Members;
  /// By canonical type, the members that the template uses of it.
  llvm::DenseMap<const clang::Type *, llvm::SmallVector<clang::DeclarationName>>
      Used;
  llvm::DenseSet<const clang::Type *> Elements;
};

} // namespace alloclint

#endif
