#include "extract/lower/CallShape.h"
#include "extract/Types.h"
#include "extract/library/ModelOf.h"
#include "support/Compat.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace alloclint {

static bool accepts(const FunctionDecl *F, ArrayRef<const Expr *> Arguments) {
  if (Arguments.size() < F->getMinRequiredArguments() ||
      Arguments.size() > F->getNumParams())
    return false;
  return llvm::all_of(llvm::zip(Arguments, F->parameters()), [](auto Pair) {
    QualType Given = std::get<0>(Pair)->getType();
    QualType Taken = std::get<1>(Pair)->getType().getNonReferenceType();
    return Given->isDependentType() || Taken->isDependentType() ||
           isNumber(Given) == isNumber(Taken);
  });
}

/// The one function among Candidates that could take the arguments, or null.
template <typename Range>
static const FunctionDecl *soleMatch(Range Candidates,
                                     ArrayRef<const Expr *> Arguments) {
  const FunctionDecl *Match = nullptr;
  for (const NamedDecl *Candidate : Candidates) {
    const FunctionDecl *F = Candidate->getUnderlyingDecl()->getAsFunction();
    const auto *Constructor = dyn_cast_or_null<CXXConstructorDecl>(F);
    if (!F || !accepts(F, Arguments) ||
        (Constructor && Constructor->isCopyOrMoveConstructor()))
      continue;
    if (Match)
      return nullptr;
    Match = F;
  }
  return Match;
}

static void placeIn(CallShape &Call, const Decl *Home) {
  Call.IsGlobal = !Call.Self && !Call.Constructs && isGlobalName(Home);
  if (inModelledNamespace(Home))
    Call.Library = topNamespace(Home);
}

static StringRef identifierOf(DeclarationName Name) {
  return Name.isIdentifier() && Name ? Name.getAsIdentifierInfo()->getName()
                                     : StringRef();
}

static void setObject(CallShape &Call, const Expr *Base, bool IsArrow) {
  Call.Self = Base;
  QualType Type = Base->IgnoreParenImpCasts()->getType();
  Call.SelfType =
      IsArrow && Type->isPointerType() ? Type->getPointeeType() : Type;
  // In a template, `typename Image<T>::Pointer` is taken to point to an Image.
  const auto *Member = IsArrow ? Type->getAs<DependentNameType>() : nullptr;
  StringRef Name = Member ? Member->getIdentifier()->getName() : "";
  if (Name.ends_with("Pointer") || Name.ends_with("Ptr"))
    if (const auto *Class = compat::qualifierType(Member->getQualifier()))
      Call.SelfType = QualType(Class, 0);
}

/// The members called Name of Class, or else of a base that does not depend on
/// a template parameter.
static DeclContext::lookup_result membersNamed(const RecordDecl *Class,
                                               DeclarationName Name) {
  DeclContext::lookup_result Found = Class->lookup(Name);
  if (const auto *Derived = dyn_cast<CXXRecordDecl>(Class))
    for (const CXXBaseSpecifier &Base : Derived->bases())
      if (const RecordDecl *Next = Base.getType()->getAsRecordDecl();
          Found.empty() && Next && !Base.getType()->isDependentType() &&
          Next->getDefinition())
        Found = membersNamed(Next->getDefinition(), Name);
  return Found;
}

/// Fills in what the callee expression tells.
static void resolve(CallShape &Call, const Expr *Callee) {
  const Expr *Bare = Callee->IgnoreParenImpCasts();
  Call.NameLocation = Bare->getExprLoc();
  if (const auto *Name = dyn_cast<DeclRefExpr>(Bare)) {
    Call.Callee = dyn_cast<FunctionDecl>(Name->getDecl());
    Call.NameLocation = Name->getLocation();
    // The placeholder for an undeclared function.
    if (Name->getDecl()->isImplicit() && Name->getType()->containsErrors())
      return;
  } else if (const auto *Member = dyn_cast<MemberExpr>(Bare)) {
    // Where `list.grow()` fails, Clang tries `list->grow()` and goes on.
    if (Member->isArrow() && Member->getOperatorLoc().isValid() &&
        *Member->getMemberDecl()
                ->getASTContext()
                .getSourceManager()
                .getCharacterData(Member->getOperatorLoc()) == '.')
      return;
    Call.Callee = dyn_cast<FunctionDecl>(Member->getMemberDecl());
    if (Call.Callee)
      setObject(Call, Member->getBase(), Member->isArrow());
  } else if (const auto *Overloads = dyn_cast<OverloadExpr>(Bare)) {
    Call.Name = identifierOf(Overloads->getName());
    Call.NameLocation = Overloads->getNameLoc();
    Call.Callee = soleMatch(Overloads->decls(), Call.Arguments);
    const auto *Member = dyn_cast<UnresolvedMemberExpr>(Overloads);
    if (Member && !Member->isImplicitAccess())
      setObject(Call, Member->getBase(), Member->isArrow());
    if (Overloads->getNumDecls())
      placeIn(Call, Overloads->decls_begin()->getUnderlyingDecl());
    else
      Call.IsGlobal = !Overloads->getQualifier();
    return;
  } else if (const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(Bare);
             Member && !Member->isImplicitAccess()) {
    Call.Name = identifierOf(Member->getMember());
    setObject(Call, Member->getBase(), Member->isArrow());
    const RecordDecl *Class = recordOf(Call.SelfType);
    Class = Class ? Class->getDefinition() : nullptr;
    if (Class) {
      placeIn(Call, Class);
      Call.Callee =
          soleMatch(membersNamed(Class, Member->getMember()), Call.Arguments);
    }
    return;
  }
  if (!Call.Callee) {
    Call.Target = Callee;
    return;
  }
  // Clang drops an instantiation that has an error. Its template is read
  // instead.
  if (Call.Callee->isInvalidDecl() && !Call.Callee->hasBody())
    if (const FunctionDecl *Pattern =
            Call.Callee->getTemplateInstantiationPattern())
      Call.Callee = Pattern;
  Call.Name = nameOf(Call.Callee);
  placeIn(Call, Call.Callee);
}

static CallShape withModel(CallShape Call) {
  const Decl *Near = Call.Callee;
  if (!Near)
    Near = recordOf(Call.SelfType);
  if (isa_and_nonnull<CXXConversionDecl>(Call.Callee))
    Call.Model = memberModel(Call.SelfType, "operator").Model;
  else if (Near)
    Call.Model = functionModel(Call, Near->getASTContext());
  else if (!Call.Self && (Call.IsGlobal || !Call.Library.empty()))
    Call.Model = Models::builtIn().function(
        {Call.Library, "", Call.Name, !Call.Library.empty()});
  return Call;
}

static CallShape construction(const Expr *Whole, QualType T,
                              ArrayRef<const Expr *> Arguments) {
  CallShape Call;
  Call.Whole = Whole;
  Call.Constructs = true;
  Call.SelfType = T;
  Call.NameLocation = Whole->getExprLoc();
  Call.Arguments.assign(Arguments.begin(), Arguments.end());
  if (const RecordDecl *Class = recordOf(T)) {
    Call.Name = nameOf(Class);
    placeIn(Call, Class);
  }
  return Call;
}

CallShape CallShape::dependentConstruction(const Expr *Whole, QualType T,
                                           ArrayRef<const Expr *> Arguments) {
  CallShape Call = construction(Whole, T, Arguments);
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(recordOf(T));
  if (Class && Class->hasDefinition() && Call.Library.empty())
    Call.Callee = soleMatch(Class->getDefinition()->ctors(), Arguments);
  return withModel(std::move(Call));
}

/// The class that a call such as make_unique forwards its arguments to.
static QualType forwardedClass(const CallShape &Call) {
  QualType Made;
  if (Call.role() == Role::MakePointer)
    Made = typeArgument(Call.Whole->getType());
  else if (Call.role() == Role::Emplace && Call.Self)
    Made = typeArgument(Call.SelfType);
  return recordOf(Made) ? Made : QualType();
}

std::optional<CallShape> CallShape::of(const Expr *E) {
  if (!isa<CallExpr, CXXConstructExpr, CXXUnresolvedConstructExpr,
           RecoveryExpr>(E) ||
      !hasType(E) || !llvm::all_of(E->children(), [](const Stmt *Part) {
        return !Part || hasType(cast<Expr>(Part));
      }))
    return std::nullopt;
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E)) {
    CallShape Call = construction(
        E, E->getType(), {Construct->getArgs(), Construct->getNumArgs()});
    Call.Callee = Construct->getConstructor();
    while (auto Inherited =
               cast<CXXConstructorDecl>(Call.Callee)->getInheritedConstructor())
      Call.Callee = Inherited.getConstructor();
    return withModel(std::move(Call));
  }
  if (const auto *Construct = dyn_cast<CXXUnresolvedConstructExpr>(E))
    return dependentConstruction(
        E, Construct->getTypeAsWritten(),
        {Construct->arg_begin(), Construct->arg_end()});

  CallShape Call;
  Call.Whole = E;
  if (const auto *Broken = dyn_cast<RecoveryExpr>(E)) {
    ArrayRef<const Expr *> Parts = Broken->subExpressions();
    if (Parts.size() < 2)
      return std::nullopt;
    Call.Arguments.assign(Parts.begin() + 1, Parts.end());
    resolve(Call, Parts.front());
    return Call.Target ? std::nullopt : std::optional(withModel(Call));
  }
  const auto *Plain = dyn_cast<CallExpr>(E);
  if (!Plain)
    return std::nullopt;
  Call.Arguments.assign(Plain->arg_begin(), Plain->arg_end());
  resolve(Call, Plain->getCallee());
  Call = withModel(std::move(Call));
  if (QualType Made = forwardedClass(Call); !Made.isNull())
    return dependentConstruction(E, Made, Call.Arguments);
  if (isa<CXXOperatorCallExpr>(E) && !Call.Arguments.empty() &&
      isa_and_nonnull<CXXMethodDecl>(Call.Callee)) {
    setObject(Call, Call.Arguments.front(), false);
    Call.Arguments.erase(Call.Arguments.begin());
    if (Call.Callee->getOverloadedOperator() == OO_Call &&
        signatureOf(Call.SelfType)) {
      Call.Target = std::exchange(Call.Self, nullptr);
      Call.Callee = nullptr;
      Call.Library = {};
    }
  }
  return Call;
}

QualType CallShape::parameterType(unsigned Index) const {
  if (Callee && Index < Callee->getNumParams())
    return Callee->getParamDecl(Index)->getType();
  if (const auto *Signature = Target ? signatureOf(Target->getType()) : nullptr)
    if (Index < Signature->getNumParams())
      return Signature->getParamType(Index);
  return Arguments[Index]->getType();
}

const SizeApi *CallShape::api() const {
  return IsGlobal && !Name.empty() ? findSizeApi(Name) : nullptr;
}

bool CallShape::convertsLambda() const {
  const auto *Conversion = dyn_cast_or_null<CXXConversionDecl>(Callee);
  return Conversion && Conversion->getParent()->isLambda();
}

bool CallShape::readsFromParser() const {
  if (!Model || IsGlobal)
    return false;
  return Model->Result ? Model->Result->From != InputOrigin::Unknown
                       : !Model->Outputs.empty();
}

bool CallShape::isFollowed() const {
  return Callee && !api() && !isMinOrMax() && !convertsLambda() &&
         !readsFromParser() && !isLibraryFunction(Callee) &&
         !isPlainLibraryRecord(recordOf(SelfType)) &&
         !(role() == Role::Make &&
           isPlainLibraryRecord(recordOf(Whole->getType())));
}

bool CallShape::isUnresolved() const {
  return !Callee && !Target && !api() && Library.empty() && !isMinOrMax();
}

bool CallShape::isMinOrMax() const {
  return (role() == Role::Min || role() == Role::Max) && !Self &&
         Arguments.size() == 2 &&
         llvm::all_of(Arguments, [](const Expr *Argument) {
           return isNumber(Argument->getType()) || Argument->isTypeDependent();
         });
}

} // namespace alloclint
