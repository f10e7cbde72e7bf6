#include "driver/parse/LikelyTypes.h"
#include "extract/Types.h"
#include "support/Compat.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace alloclint {

/// Aliases may name each other in a circle.
static constexpr unsigned MaxDepth = 8;

static const Type *keyOf(QualType T) {
  T = T.getNonReferenceType();
  return (T->isPointerType() ? T->getPointeeType() : T)
      .getCanonicalType()
      .getTypePtr();
}

LikelyTypes::LikelyTypes(const FunctionDecl &Template,
                         const MembersByName &Members)
    : Template(Template), Context(Template.getASTContext()), Members(Members) {
  for (SmallVector<const Stmt *> Work = {Template.getBody()}; !Work.empty();) {
    const Stmt *S = Work.pop_back_val();
    if (!S)
      continue;
    llvm::append_range(Work, S->children());
    if (const auto *Access = dyn_cast<CXXDependentScopeMemberExpr>(S))
      if (auto &Names = Used[keyOf(Access->getBaseType())];
          !llvm::is_contained(Names, Access->getMember()))
        Names.push_back(Access->getMember());
  }
}

/// The member of Class or of one of its bases, or null.
static const NamedDecl *findIn(const RecordDecl *Class, DeclarationName Name,
                               unsigned Depth = 0) {
  const auto *Whole =
      dyn_cast_or_null<CXXRecordDecl>(Class ? Class->getDefinition() : nullptr);
  if (!Whole || Depth > MaxDepth)
    return nullptr;
  if (DeclContext::lookup_result Found = Whole->lookup(Name); !Found.empty())
    return Found.front();
  for (const CXXBaseSpecifier &Base : Whole->bases())
    if (const NamedDecl *Found =
            findIn(recordOf(Base.getType()), Name, Depth + 1))
      return Found;
  return nullptr;
}

static QualType typeOf(const NamedDecl &D) {
  const auto *Alias = dyn_cast<TypedefNameDecl>(&D);
  return Alias ? Alias->getUnderlyingType() : cast<ValueDecl>(D).getType();
}

template <class Kind>
const Kind *LikelyTypes::named(QualType Owner, DeclarationName Name,
                               unsigned Depth) const {
  if (Owner.isNull() || !Name.isIdentifier())
    return nullptr;
  const Type *Key = keyOf(Owner);
  const QualType Guess = of({Key, 0}, Depth + 1);
  if (const RecordDecl *Class =
          recordOf(Guess.isNull() ? QualType(Key, 0) : Guess))
    if (const NamedDecl *Found = findIn(Class, Name))
      return Found->isInvalidDecl() ? nullptr : dyn_cast<Kind>(Found);
  const auto Candidates = Members.find(Name.getAsIdentifierInfo()->getName());
  if (Candidates == Members.end())
    return nullptr;
  const auto Wanted = Used.find(Key);
  const Kind *Best = nullptr;
  std::pair<ptrdiff_t, unsigned> BestFit;
  for (const NamedDecl *Each : Candidates->second) {
    if (!isa<Kind>(Each))
      continue;
    const auto *Class = cast<RecordDecl>(Each->getDeclContext());
    const std::pair<ptrdiff_t, unsigned> Fit = {
        Wanted == Used.end() ? 0
                             : llvm::count_if(Wanted->second,
                                              [&](DeclarationName N) {
                                                return findIn(Class, N);
                                              }),
        numberType(innermostType(typeOf(*Each)), Context).Bits};
    if (!Best || Fit > BestFit)
      std::tie(Best, BestFit) = std::pair(cast<Kind>(Each), Fit);
  }
  return Best;
}

const ValueDecl *LikelyTypes::member(QualType Object,
                                     DeclarationName Name) const {
  const auto *Found = named<DeclaratorDecl>(Object, Name, 0);
  return isa_and_nonnull<FieldDecl, VarDecl>(Found) ? Found : nullptr;
}

/// A canonical type has lost its declaration, and knows only its position.
static const TemplateTypeParmDecl *
declarationOf(const TemplateTypeParmType &Parameter, const Decl *In) {
  for (; In; In = cast_or_null<Decl>(In->getDeclContext()))
    if (const TemplateParameterList *List = In->getDescribedTemplateParams();
        List && List->getDepth() == Parameter.getDepth() &&
        Parameter.getIndex() < List->size())
      return dyn_cast<TemplateTypeParmDecl>(
          List->getParam(Parameter.getIndex()));
  return nullptr;
}

QualType LikelyTypes::argument(const TemplateTypeParmType &Parameter) const {
  const TemplateTypeParmDecl *Declared = declarationOf(Parameter, &Template);
  if (!Declared || Declared->isParameterPack())
    return {};
  QualType Widest;
  if (const FunctionTemplateDecl *Own = Template.getDescribedFunctionTemplate();
      Own && llvm::is_contained(*Own->getTemplateParameters(), Declared))
    for (const FunctionDecl *Failed : Own->specializations())
      if (const QualType Given = Failed->getTemplateSpecializationArgs()
                                     ->get(Parameter.getIndex())
                                     .getAsType();
          Widest.isNull() ||
          numberType(Given, Context).Bits > numberType(Widest, Context).Bits)
        Widest = Given;
  return Widest.isNull() && Declared->hasDefaultArgument()
             ? Declared->getDefaultArgument().getArgument().getAsType()
             : Widest;
}

QualType LikelyTypes::of(QualType T, unsigned Depth) const {
  if (T.isNull() || Depth > MaxDepth || T->containsErrors())
    return {};
  T = T.getNonReferenceType();
  if (!T->isDependentType())
    return T;
  QualType Guess;
  if (T->isPointerType()) {
    const QualType Target = of(T->getPointeeType(), Depth + 1);
    Guess = Target.isNull() ? T : Context.getPointerType(Target);
  } else if (const auto *Parameter = T->getAs<TemplateTypeParmType>()) {
    Guess = of(argument(*Parameter), Depth + 1);
  } else if (const auto *Nested = T->getAs<DependentNameType>()) {
    if (const auto *Alias = named<TypedefNameDecl>(
            QualType(compat::qualifierType(Nested->getQualifier()), 0),
            Nested->getIdentifier(), Depth))
      Guess = of(Alias->getUnderlyingType(), Depth + 1);
  }
  return Guess.isNull() ? Guess : Guess.withCVRQualifiers(T.getCVRQualifiers());
}

void LikelyTypes::noteElement(QualType T) {
  if (T->getAs<TemplateTypeParmType>() || T->getAs<DependentNameType>())
    Elements.insert(keyOf(T));
}

QualType LikelyTypes::ofNumber(QualType T) const {
  if (const QualType Guess = of(T); !Guess.isNull())
    return Guess;
  return Elements.contains(keyOf(T)) && !Used.contains(keyOf(T)) ? Context.IntTy
                                                                 : QualType();
}

} // namespace alloclint
