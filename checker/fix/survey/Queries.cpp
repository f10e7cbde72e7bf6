#include "fix/survey/Queries.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "extract/lower/CallShape.h"
#include "fix/survey/Calls.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace alloclint::fix {

bool isPointerParameter(const ValueDecl *D) {
  return isa_and_nonnull<ParmVarDecl>(D) && D->getType()->isPointerType() &&
         isNarrow(D->getType()->getPointeeType(), D->getASTContext());
}

bool isTable(const ValueDecl *D) {
  if (!isa_and_nonnull<VarDecl>(D) || isa<ParmVarDecl>(D))
    return isPointerParameter(D);
  const Type *Whole = D->getType().getTypePtr();
  const ArrayType *Array = Whole->getAsArrayTypeUnsafe();
  const QualType Element = Array                    ? Array->getElementType()
                           : Whole->isPointerType() ? Whole->getPointeeType()
                                                    : QualType();
  return !Element.isNull() && isNarrow(Element, D->getASTContext()) &&
         !Element->isReferenceType() &&
         numberType(Element, D->getASTContext()).Bits == 32;
}

const ValueDecl *representative(const ValueDecl *D) {
  const auto *Parameter = dyn_cast<ParmVarDecl>(D);
  const auto *F =
      Parameter ? dyn_cast<FunctionDecl>(D->getDeclContext()) : nullptr;
  if (!F)
    return cast<ValueDecl>(D->getCanonicalDecl());
  F = F->getDefinition() ? F->getDefinition() : F->getMostRecentDecl();
  unsigned Index = Parameter->getFunctionScopeIndex();
  return Index < F->getNumParams() ? F->getParamDecl(Index) : D;
}

const ValueDecl *namedBy(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  const ValueDecl *D = nullptr;
  if (const auto *Name = dyn_cast<DeclRefExpr>(E))
    D = Name->getDecl();
  else if (const auto *Member = dyn_cast<MemberExpr>(E))
    D = Member->getMemberDecl();
  else if (const auto *Unary = dyn_cast<UnaryOperator>(E);
           Unary && Unary->getOpcode() == UO_Deref &&
           isa<DeclRefExpr>(Unary->getSubExpr()->IgnoreParenImpCasts()) &&
           isPointerParameter(namedBy(Unary->getSubExpr())))
    D = namedBy(Unary->getSubExpr());
  return isa_and_nonnull<VarDecl, FieldDecl>(D)
             ? cast<ValueDecl>(D->getCanonicalDecl())
             : nullptr;
}

const ValueDecl *holderOf(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  const auto *Star = dyn_cast<UnaryOperator>(E);
  const Expr *Pointer =
      isa<ArraySubscriptExpr>(E) ? cast<ArraySubscriptExpr>(E)->getBase()
      : Star && Star->getOpcode() == UO_Deref ? Star->getSubExpr()
                                              : nullptr;
  if (!Pointer)
    return namedBy(E);
  return isa<DeclRefExpr>(Pointer->IgnoreParenImpCasts()) &&
                 isTable(namedBy(Pointer))
             ? namedBy(Pointer)
             : nullptr;
}

QualType carriedType(const ValueDecl *D) {
  if (const auto *F = dyn_cast<FunctionDecl>(D))
    return F->getReturnType();
  if (const ArrayType *Array =
          isTable(D) ? D->getASTContext().getAsArrayType(D->getType())
                     : nullptr)
    return Array->getElementType();
  if (isTable(D))
    return D->getType()->getPointeeType();
  return isa<ParmVarDecl>(D) ? D->getType().getNonReferenceType()
                             : D->getType();
}

bool isNarrowUnsigned(QualType T, const ASTContext &Context) {
  return isNarrow(T, Context) && !numberType(T, Context).Signed;
}

bool isNarrowSigned(QualType T, const ASTContext &Context) {
  return isNarrow(T, Context) && numberType(T, Context).Signed;
}

bool isFloating(QualType T) { return !T.isNull() && T->isRealFloatingType(); }

bool isNarrowingCast(const Expr *E, const ASTContext &Context) {
  const auto *Dependent = dyn_cast<CXXUnresolvedConstructExpr>(E);
  return (isa<ExplicitCastExpr>(E) ||
          (Dependent && Dependent->getNumArgs() == 1)) &&
         isNarrow(E->getType(), Context);
}

const Expr *operandOfCast(const Expr *Cast) {
  const auto *Dependent = dyn_cast<CXXUnresolvedConstructExpr>(Cast);
  return Dependent ? Dependent->getArg(0)
                   : cast<CastExpr>(Cast)->getSubExprAsWritten();
}

std::optional<int64_t> constantOf(const Expr *E, const ASTContext &Context) {
  Expr::EvalResult Result;
  if (!isNumber(E->getType()) || E->isValueDependent() ||
      !E->EvaluateAsInt(Result, Context))
    return std::nullopt;
  return Result.Val.getInt().tryExtValue();
}

const Stmt *userOf(const Expr *&E, SyntaxIndex &Syntax) {
  const Stmt *Above = Syntax.parent(E);
  while (isa_and_nonnull<ImplicitCastExpr, ParenExpr, MaterializeTemporaryExpr>(
      Above))
    Above = Syntax.parent(E = cast<Expr>(Above));
  return Above;
}

const Expr *callThrough(const Expr *E, SyntaxIndex &Syntax) {
  if (isa<CXXConstructExpr>(E))
    return E;
  const Stmt *Above = userOf(E, Syntax);
  const auto *Call = dyn_cast_or_null<CallExpr>(Above);
  const auto *Operator = dyn_cast_or_null<CXXOperatorCallExpr>(Above);
  return Call && (Call->getCallee() == E ||
                  (Operator && Operator->getOperator() == OO_Call &&
                   Operator->getArg(0) == E))
             ? Call
             : nullptr;
}

/// The assignment whose left side is Use, or null.
static const BinaryOperator *storeTo(const Expr *Use, SyntaxIndex &Syntax) {
  const Stmt *Above = userOf(Use, Syntax);
  if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(Above);
      Unary && Unary->getOpcode() == UO_Deref)
    Above = userOf(Use = Unary, Syntax);
  else if (const auto *Element = dyn_cast_or_null<ArraySubscriptExpr>(Above);
           Element && Element->getBase() == Use)
    Above = userOf(Use = Element, Syntax);
  const auto *Store = dyn_cast_or_null<BinaryOperator>(Above);
  return Store && Store->isAssignmentOp() && Store->getLHS() == Use ? Store
                                                                    : nullptr;
}

SmallVector<const Expr *> storedIn(const ValueDecl *D, SyntaxIndex &Syntax) {
  SmallVector<const Expr *> Stored;
  for (const Stmt *S : Syntax.owned(D)) {
    const auto *Return = dyn_cast<ReturnStmt>(S);
    if (const Expr *E = Return ? Return->getRetValue() : cast<Expr>(S))
      Stored.push_back(E);
  }
  for (const Expr *Use : Syntax.uses(D))
    if (const BinaryOperator *Store = storeTo(Use, Syntax))
      Stored.push_back(Store->getRHS());
  return Stored;
}

bool isStepped(const ValueDecl *D, SyntaxIndex &Syntax) {
  return llvm::any_of(Syntax.uses(D), [&](const Expr *Use) {
    const auto *Step = dyn_cast_or_null<UnaryOperator>(Syntax.parent(Use));
    const BinaryOperator *Store = storeTo(Use, Syntax);
    if (!Store)
      return Step && Step->isIncrementOp();
    const auto *Next =
        dyn_cast<BinaryOperator>(Store->getRHS()->IgnoreParenImpCasts());
    return llvm::is_contained({BO_AddAssign, BO_MulAssign, BO_ShlAssign},
                              Store->getOpcode()) ||
           (Next && Next->getOpcode() != BO_Sub &&
            Next->getOpcode() != BO_Div &&
            (namedBy(Next->getLHS()) == D || namedBy(Next->getRHS()) == D));
  });
}

/// Whether Test holds for E or for one of the terms that E adds up.
static bool anyTerm(const Expr *E,
                    llvm::function_ref<bool(const Expr *)> Test) {
  for (SmallVector<const Expr *> Work = {E}; !Work.empty();) {
    E = Work.pop_back_val()->IgnoreParenCasts();
    if (Test(E))
      return true;
    if (const auto *Sum = dyn_cast<BinaryOperator>(E);
        Sum && Sum->isAdditiveOp())
      Work.append({Sum->getLHS(), Sum->getRHS()});
  }
  return false;
}

bool isPosition(const ValueDecl *D, SyntaxIndex &Syntax) {
  const auto *Local = dyn_cast<VarDecl>(D);
  const ASTContext &Context = D->getASTContext();
  auto NumbersThreads = [&](const Expr *Part) {
    const auto *Product = dyn_cast<BinaryOperator>(Part);
    return Product && Product->getOpcode() == BO_Mul &&
           StringRef(quote(Product, Context)).contains_insensitive("blockIdx");
  };
  return isStepped(D, Syntax) ||
         (Local && Local->isLocalVarDecl() &&
          llvm::any_of(storedIn(D, Syntax), [&](const Expr *E) {
            return anyTerm(E, NumbersThreads);
          }));
}

bool endsInSize(const Expr *E, SyntaxIndex &Syntax, const ASTContext &Context) {
  const Stmt *Above = userOf(E, Syntax);
  const auto *Step = dyn_cast_or_null<BinaryOperator>(Above);
  while (isa_and_nonnull<ExplicitCastExpr>(Above) ||
         (Step && (Step->isAdditiveOp() || Step->getOpcode() == BO_Mul))) {
    if (Step && Step->getType()->isPointerType())
      return true;
    Above = userOf(E = cast<Expr>(Above), Syntax);
    Step = dyn_cast_or_null<BinaryOperator>(Above);
  }
  const auto *User = dyn_cast_or_null<Expr>(Above);
  const std::optional<CallShape> Call =
      User ? CallShape::of(User) : std::nullopt;
  return isa_and_nonnull<ArraySubscriptExpr, CXXNewExpr>(Above) ||
         (Call && isSizeArgument(*Call,
                                 llvm::find(Call->Arguments, E) -
                                     Call->Arguments.begin(),
                                 Context));
}

bool isNegation(const Expr *E) {
  const auto *Unary = dyn_cast<UnaryOperator>(E);
  return Unary &&
         (Unary->getOpcode() == UO_Minus || Unary->getOpcode() == UO_Not);
}

bool bindsTightly(const Expr *E) {
  return !isa<BinaryOperator, AbstractConditionalOperator>(E);
}

SmallVector<std::pair<const FieldDecl *, const Expr *>>
membersOf(const InitListExpr *List) {
  SmallVector<std::pair<const FieldDecl *, const Expr *>> Members;
  const RecordDecl *Class = recordOf(List->getType());
  if (!Class || !Class->isCompleteDefinition() || Class->isUnion())
    return Members;
  const auto *Derived = dyn_cast<CXXRecordDecl>(Class);
  unsigned Index = Derived ? Derived->getNumBases() : 0;
  for (const FieldDecl *Field : Class->fields())
    if (!Field->isUnnamedBitField() && Index < List->getNumInits())
      Members.emplace_back(Field, List->getInit(Index++));
  return Members;
}

bool isGridSide(const Expr *E, SyntaxIndex &Syntax) {
  const Stmt *Above = userOf(E, Syntax);
  while (isa_and_nonnull<ExplicitCastExpr>(Above) &&
         isNumber(cast<Expr>(Above)->getType()))
    Above = userOf(E = cast<Expr>(Above), Syntax);
  if (const auto *Store = dyn_cast_or_null<BinaryOperator>(Above)) {
    const auto *Side = dyn_cast_or_null<FieldDecl>(namedBy(Store->getLHS()));
    return Store->getOpcode() == BO_Assign && Store->getRHS() == E && Side &&
           nameOf(Side->getParent()) == "dim3";
  }
  if (isa_and_nonnull<CXXConstructExpr, InitListExpr,
                      CXXUnresolvedConstructExpr>(Above))
    return nameOf(recordOf(cast<Expr>(Above)->getType())) == "dim3";
  // In a template, the configuration of a launch is not yet converted.
  const auto *Configuration = dyn_cast_or_null<CallExpr>(Above);
  const auto *Launch =
      Configuration ? dyn_cast_or_null<CUDAKernelCallExpr>(Syntax.parent(Above))
                    : nullptr;
  return Launch && Launch->getConfig() == Configuration &&
         Configuration->getNumArgs() && Configuration->getArg(0) == E;
}

bool isOnGpu(const Stmt *S, SyntaxIndex &Syntax) {
  const NamedDecl *Unit = Syntax.definitionOf(S);
  return Unit &&
         (Unit->hasAttr<CUDAGlobalAttr>() || Unit->hasAttr<CUDADeviceAttr>());
}

std::string quoted(const NamedDecl *D) { return "'" + displayName(D) + "'"; }

std::string typeName(QualType T, const ASTContext &Context) {
  return T.isNull()
             ? "its type"
             : "'" +
                   T.getNonReferenceType().getUnqualifiedType().getAsString(
                       Context.getPrintingPolicy()) +
                   "'";
}

bool isInHeader(SourceLocation Where, const SourceManager &Sources) {
  const StringRef Extension = llvm::sys::path::extension(
      Sources.getFilename(Sources.getFileLoc(Where)));
  return Extension.contains_insensitive("h") &&
         !Extension.equals_insensitive(".hip");
}

std::string placeName(SourceLocation Where, const SourceManager &Sources) {
  Where = Sources.getSpellingLoc(Where);
  return (llvm::sys::path::filename(Sources.getFilename(Where)) + ":" +
          Twine(Sources.getSpellingLineNumber(Where)))
      .str();
}

} // namespace alloclint::fix
