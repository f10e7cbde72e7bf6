#include "extract/library/IndexTypes.h"
#include "extract/Types.h"
#include "extract/library/LibrarySizes.h"
#include "extract/library/ModelOf.h"

using namespace clang;

namespace alloclint {

std::optional<IteratorOffset> iteratorOffset(const CallShape &Call) {
  const unsigned Index = Call.Self ? 0 : 1;
  if (!Call.Callee || Call.Library.empty() ||
      Call.Arguments.size() != Index + 1 || !isCount(Call, Index))
    return std::nullopt;
  const Expr *Iterator = Call.Self ? Call.Self : Call.Arguments[0];
  const QualType Type = Iterator->IgnoreParenImpCasts()->getType();
  const bool Steps =
      llvm::is_contained({OO_Plus, OO_Minus, OO_PlusEqual, OO_MinusEqual},
                         Call.Callee->getOverloadedOperator()) ||
      (!Call.Self &&
       llvm::is_contained({"advance", "next", "prev"}, Call.Name));
  if (!Steps ||
      !(Type->isPointerType() || isKind(recordOf(Type), ClassKind::View)))
    return std::nullopt;
  return IteratorOffset{Iterator, Index};
}

QualType counterType(const Expr *Iterator) {
  const QualType Type = Iterator->IgnoreParenImpCasts()->getType();
  const RecordDecl *Class = recordOf(Type);
  return Class && nameOf(Class) == "counting_iterator" && isModelled(Class)
             ? typeArgument(Type)
             : QualType();
}

/// The typedef called Name in a namespace, or in a class or its bases.
static QualType typedefIn(const DeclContext *Scope, StringRef Name) {
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Scope);
  if (!Scope || (Class && !Class->hasDefinition()))
    return {};
  for (const NamedDecl *D :
       Scope->lookup(&Scope->getParentASTContext().Idents.get(Name)))
    if (const auto *Alias = dyn_cast<TypedefNameDecl>(D))
      return Alias->getUnderlyingType();
  if (Class && !Class->isDependentContext())
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (QualType Found = typedefIn(recordOf(Base.getType()), Name);
          !Found.isNull())
        return Found;
  return {};
}

QualType iteratedType(QualType Iterator) {
  return Iterator->isPointerType()
             ? Iterator->getPointeeType()
             : typedefIn(recordOf(Iterator), "value_type");
}

QualType indexType(const CallShape &Call) {
  if (Call.role() == Role::ParallelFor) {
    // A policy has converted its own ends. A bare count gets the default one.
    const QualType Space =
        Call.Callee
            ? typedefIn(Call.Callee->getDeclContext(), "DefaultExecutionSpace")
            : QualType();
    return Space.isNull() ? Space : typedefIn(recordOf(Space), "size_type");
  }
  if (Call.Self)
    return counterType(Call.Self);
  for (const Expr *Argument : Call.Arguments)
    if (QualType Counter = counterType(Argument); !Counter.isNull())
      return Counter;
  return typedefIn(recordOf(Call.Whole->getType()), "index_type");
}

} // namespace alloclint
