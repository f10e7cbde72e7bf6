#include "fix/survey/Calls.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "fix/survey/Queries.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/FormatString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace alloclint::fix {

/// Whether E only adds, multiplies, divides and compares.
static bool isArithmetic(const Expr *E, bool &Divides) {
  E = E->IgnoreParenImpCasts();
  const auto *Binary = dyn_cast<BinaryOperator>(E);
  if (const auto *Literal = dyn_cast<IntegerLiteral>(E))
    return Literal->getValue().ult(1 << 16);
  if (Binary && !Binary->isAdditiveOp() && !Binary->isMultiplicativeOp() &&
      !Binary->isComparisonOp())
    return false;
  if (!Binary && !isa<ConditionalOperator, DeclRefExpr>(E) &&
      !(isa<ExplicitCastExpr, CXXUnresolvedConstructExpr>(E) &&
        E->isTypeDependent()))
    return false;
  bool Result = llvm::all_of(E->children(), [&](const Stmt *Child) {
    return isArithmetic(cast<Expr>(Child), Divides);
  });
  if (Binary && Binary->getOpcode() == BO_Mul)
    Divides = false;
  Divides |= Binary && Binary->getOpcode() == BO_Div;
  return Result;
}

static std::optional<GenericCall> asArithmeticTemplate(const CallShape &Call) {
  const FunctionDecl *Pattern =
      Call.Callee && Call.Callee->getPrimaryTemplate()
          ? Call.Callee->getTemplateInstantiationPattern()
          : nullptr;
  const auto *Body =
      Pattern ? dyn_cast_or_null<CompoundStmt>(Pattern->getBody()) : nullptr;
  const auto *Return = Body && Body->size() == 1
                           ? dyn_cast<ReturnStmt>(Body->body_front())
                           : nullptr;
  GenericCall Result = {{}, true};
  if (!Return || !Return->getRetValue() || Call.Self ||
      Pattern->getNumParams() != Call.Arguments.size() ||
      !isArithmetic(Return->getRetValue(), Result.Divides))
    return std::nullopt;
  auto IsFirstParameter = [](QualType T) {
    const auto *P = T->getAs<TemplateTypeParmType>();
    return P && P->getIndex() == 0 && !P->isParameterPack();
  };
  for (auto [Index, P] : llvm::enumerate(Pattern->parameters()))
    if (!allowsWrites(P->getType()) &&
        IsFirstParameter(P->getType().getNonReferenceType()))
      Result.Arguments.push_back(Index);
  if (!IsFirstParameter(Pattern->getReturnType()) || Result.Arguments.empty())
    return std::nullopt;
  return Result;
}

std::optional<GenericCall> asGeneric(const CallShape &Call) {
  if (Call.isMinOrMax())
    return GenericCall{{0, 1}};
  if (Call.role() == Role::Multiply24 && Call.Arguments.size() == 2)
    return GenericCall{{0, 1}, false, false, /*Multiplies=*/true};
  if (Call.Callee && isLibraryFunction(Call.Callee) && !Call.Self) {
    if (Call.Name == "abs" && Call.Arguments.size() == 1 &&
        Call.Callee->getASTContext().getLangOpts().CPlusPlus)
      return GenericCall{{0}};
    if (Call.Name.starts_with("__shfl") && Call.Arguments.size() >= 2)
      return GenericCall{{Call.Name.ends_with("_sync")}};
    return std::nullopt;
  }
  return asArithmeticTemplate(Call);
}

bool isStreamed(const CallShape &Call) {
  OverloadedOperatorKind Operator =
      Call.Callee ? Call.Callee->getOverloadedOperator() : OO_None;
  return Call.Library == "std" &&
         (Call.Name == "to_string" || Operator == OO_LessLess ||
          Operator == OO_GreaterGreater);
}

bool takesAnyNumber(const CallShape &Call) {
  if (Call.Constructs)
    return isFloating(Call.SelfType);
  return Call.Callee && Call.Library == "std" && !Call.Self &&
         Call.Callee->getPrimaryTemplate() &&
         isFloating(Call.Callee->getReturnType());
}

bool ignoresArguments(const FunctionDecl *F) {
  const FunctionDecl *Pattern =
      F->getPrimaryTemplate() ? F->getTemplateInstantiationPattern() : nullptr;
  const auto *Body =
      dyn_cast_or_null<CompoundStmt>(Pattern ? Pattern->getBody() : nullptr);
  return Body && F->getReturnType()->isVoidType() &&
         !isa<CXXConstructorDecl>(F) &&
         llvm::all_of(Pattern->parameters(),
                      [](const ParmVarDecl *P) {
                        return P->getType()->isDependentType();
                      }) &&
         llvm::all_of(Body->body(), [](const Stmt *S) {
           if (const auto *Fold = dyn_cast<CXXFoldExpr>(S))
             S = Fold->getPattern()->IgnoreParens();
           const auto *Cast = dyn_cast<ExplicitCastExpr>(S);
           return Cast && Cast->getType()->isVoidType() &&
                  isa<DeclRefExpr>(Cast->getSubExpr()->IgnoreParenImpCasts());
         });
}

bool isSizeArgument(const CallShape &Call, unsigned Index,
                    const ASTContext &Context) {
  return llvm::any_of(sizeArguments(Call, {}, Context),
                      [&](const SizeArgument &S) { return S.Index == Index; });
}

bool isDeducedFrom(const FunctionDecl *F, unsigned Index) {
  const FunctionTemplateDecl *Template = F->getPrimaryTemplate();
  const FunctionDecl *Pattern =
      Template ? Template->getTemplatedDecl() : nullptr;
  return Pattern &&
         (Pattern->getNumParams() != F->getNumParams() ||
          Pattern->getParamDecl(Index)->getType()->isDependentType());
}

bool hasExplicitTemplateArguments(const CallShape &Call) {
  const auto *Plain = dyn_cast<CallExpr>(Call.Whole);
  const Expr *Callee =
      Plain ? Plain->getCallee()->IgnoreParenImpCasts() : nullptr;
  if (const auto *Name = dyn_cast_or_null<DeclRefExpr>(Callee))
    return Name->hasExplicitTemplateArgs();
  const auto *Member = dyn_cast_or_null<MemberExpr>(Callee);
  return !Member || Member->hasExplicitTemplateArgs();
}

/// Whether the template names P's type only where it declares that and P.
static bool hasTypeOfItsOwn(const ParmVarDecl *P,
                            const FunctionTemplateDecl *Template) {
  const auto *Type = P->getType()->getAs<TemplateTypeParmType>();
  const TemplateParameterList *Own = Template->getTemplateParameters();
  if (!Type || Type->isParameterPack() || Type->getDepth() != Own->getDepth() ||
      Template->hasAssociatedConstraints())
    return false;
  const ASTContext &Context = P->getASTContext();
  const std::string Text =
      tokensOf(fileRange(Template->getSourceRange(), Context), Context);
  SmallVector<StringRef> Words;
  llvm::SplitString(Text, Words, " !%&()*+,-./:;<=>?[]^{|}~");
  return llvm::count(Words, nameOf(Own->getParam(Type->getIndex()))) == 2;
}

/// Whether an overload names an integer type for this parameter, and so might
/// take the call once the argument is wide.
static bool hasPlainRival(const FunctionDecl *F, unsigned Index) {
  return llvm::any_of(
      F->getDeclContext()->getRedeclContext()->lookup(F->getDeclName()),
      [&](const NamedDecl *D) {
        const FunctionDecl *Other = D->getUnderlyingDecl()->getAsFunction();
        return Other && Index < Other->getNumParams() &&
               isNumber(
                   Other->getParamDecl(Index)->getType().getNonReferenceType());
      });
}

static bool isOffset(const Expr *E, SyntaxIndex &Syntax) {
  const Stmt *Above = userOf(E, Syntax);
  const auto *Sum = dyn_cast_or_null<BinaryOperator>(Above);
  return isa_and_nonnull<ArraySubscriptExpr>(Above) ||
         (Sum && Sum->isAdditiveOp() && !Sum->getType().isNull() &&
          Sum->getType()->isPointerType());
}

bool takesAnyIndex(const CallShape &Call, unsigned Index, SyntaxIndex &Syntax) {
  const FunctionDecl *F = Call.Callee;
  const FunctionDecl *Pattern = F->getTemplateInstantiationPattern();
  if (!Pattern || !Pattern->getDescribedFunctionTemplate() || !F->hasBody() ||
      isLibraryFunction(F) || Pattern->getNumParams() != F->getNumParams() ||
      hasExplicitTemplateArguments(Call))
    return false;
  const bool IsSpecialized = llvm::any_of(
      F->getPrimaryTemplate()->specializations(), [](const FunctionDecl *Each) {
        return Each->getTemplateSpecializationKind() ==
               TSK_ExplicitSpecialization;
      });
  return !IsSpecialized && !hasPlainRival(F, Index) &&
         hasTypeOfItsOwn(Pattern->getParamDecl(Index),
                         Pattern->getDescribedFunctionTemplate()) &&
         llvm::all_of(Syntax.uses(representative(F->getParamDecl(Index))),
                      [&](const Expr *Use) { return isOffset(Use, Syntax); });
}

SmallVector<const FunctionDecl *, 1> twinsOf(const FunctionDecl *F) {
  SmallVector<const FunctionDecl *, 1> Twins;
  for (const NamedDecl *D :
       F->getDeclContext()->getRedeclContext()->lookup(F->getDeclName()))
    if (const auto *Other = dyn_cast<CXXMethodDecl>(D);
        Other && !declaresSameEntity(Other, F) && !F->getPrimaryTemplate() &&
        llvm::equal(F->parameters(), Other->parameters(),
                    [](const ParmVarDecl *A, const ParmVarDecl *B) {
                      return A->getASTContext().hasSameUnqualifiedType(
                          A->getType(), B->getType());
                    }))
      Twins.push_back(Other);
  return Twins;
}

bool hasRival(const FunctionDecl *F, unsigned Index) {
  const SmallVector<const FunctionDecl *, 1> Twins = twinsOf(F);
  const FunctionDecl *Own =
      F->getPrimaryTemplate() ? F->getPrimaryTemplate()->getTemplatedDecl() : F;
  const ASTContext &Context = F->getASTContext();
  return llvm::any_of(
      F->getDeclContext()->getRedeclContext()->lookup(F->getDeclName()),
      [&](const NamedDecl *D) {
        const FunctionDecl *Other = D->getUnderlyingDecl()->getAsFunction();
        if (!Other || Other->getCanonicalDecl() == Own->getCanonicalDecl() ||
            llvm::is_contained(Twins, Other) ||
            Index >= Other->getNumParams() ||
            Other->getNumParams() < F->getMinRequiredArguments() ||
            Other->getMinRequiredArguments() > F->getNumParams())
          return false;
        // Unrelated pointer types tell two overloads apart whatever the counts.
        for (auto [Ours, Theirs] :
             llvm::zip(F->parameters(), Other->parameters())) {
          QualType A = Ours->getType(), B = Theirs->getType();
          if (A->isPointerType() && B->isPointerType() &&
              A->getPointeeType()->isArithmeticType() &&
              B->getPointeeType()->isArithmeticType() &&
              !Context.hasSameUnqualifiedType(A->getPointeeType(),
                                              B->getPointeeType()))
            return false;
        }
        QualType T =
            Other->getParamDecl(Index)->getType().getNonReferenceType();
        return isNumber(T) || T->isTemplateTypeParmType();
      });
}

std::string libraryRemedy(const Recorder &R, const CallShape &Call) {
  for (const SizeUse &Use : R.Graph.Sizes)
    if (Use.Call == Call.Whole && !Use.WideApi.empty())
      return "call '" + Use.WideApi + "' instead";
  if (Call.Name.starts_with("atomic"))
    return "make its target an 'unsigned long long' by hand";
  return "call its 64-bit form, or work in parts";
}

namespace {
/// Finds the conversion that one argument has in a format.
struct SpecifierFinder : analyze_format_string::FormatStringHandler {
  SpecifierFinder(unsigned Wanted, bool IsSigned)
      : Wanted(Wanted), IsSigned(IsSigned) {}

  template <class Specifier> bool see(const Specifier &S) {
    if (!S.consumesDataArgument() || S.getArgIndex() != Wanted)
      return true;
    const char *Letter = S.getConversionSpecifier().getStart();
    // In hexadecimal, a negative number has more digits once it is wide.
    if (S.getLengthModifier().getKind() ==
            analyze_format_string::LengthModifier::None &&
        StringRef(IsSigned ? "diu" : "diuxX").contains(*Letter))
      Found = Letter;
    return false;
  }
  bool HandlePrintfSpecifier(const analyze_printf::PrintfSpecifier &S,
                             const char *, unsigned,
                             const TargetInfo &) override {
    return see(S);
  }
  bool HandleScanfSpecifier(const analyze_scanf::ScanfSpecifier &S,
                            const char *, unsigned) override {
    return see(S);
  }

  unsigned Wanted;
  bool IsSigned;
  const char *Found = nullptr;
};
} // namespace

Patch widenFormat(Recorder &R, const CallShape &Call, unsigned Index,
                  bool Scans) {
  unsigned Fixed = Call.Callee->getNumParams();
  const auto *Format = Fixed
                           ? dyn_cast<StringLiteral>(
                                 Call.Arguments[Fixed - 1]->IgnoreParenCasts())
                           : nullptr;
  if (!Format || !Format->isOrdinary() ||
      !(Scans || Call.Callee->hasAttr<FormatAttr>() ||
        Call.Name.contains_insensitive("printf")))
    return {};
  StringRef Text = Format->getString();
  const TargetInfo &Target = R.Context.getTargetInfo();
  const LangOptions &Language = R.Context.getLangOpts();
  SpecifierFinder Finder(
      Index - Fixed,
      isNarrowSigned(Call.Arguments[Index]->getType(), R.Context));
  if (Scans)
    analyze_format_string::ParseScanfString(Finder, Text.begin(), Text.end(),
                                            Language, Target);
  else
    analyze_format_string::ParsePrintfString(Finder, Text.begin(), Text.end(),
                                             Language, Target, false);
  if (!Finder.Found)
    return {};
  SourceLocation Letter = Format->getLocationOfByte(
      Finder.Found - Text.begin(), R.Sources, Language, Target);
  // A format in a macro body serves other calls too.
  SourceLocation Spelled = R.Sources.getSpellingLoc(Letter);
  if (Spelled != R.Sources.getFileLoc(Letter) ||
      *R.Sources.getCharacterData(Spelled) != *Finder.Found)
    return {};
  return {R.span(Spelled, 1), FormatLength + std::string(1, *Finder.Found)};
}

StringRef wideParser(const CallShape &Call) {
  if (!Call.Callee || !isLibraryFunction(Call.Callee))
    return "";
  return llvm::StringSwitch<StringRef>(Call.Name)
      .Case("atoi", "atoll")
      .Case("stoi", "stoll")
      .Default("");
}

} // namespace alloclint::fix
