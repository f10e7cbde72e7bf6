#include "fix/survey/Declarators.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "fix/survey/Queries.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace alloclint::fix {

SmallVector<const FunctionDecl *, 2> declarationsOf(const FunctionDecl *F) {
  SmallVector<const FunctionDecl *, 2> All(F->redecls());
  const FunctionDecl *Pattern = F->getTemplateInstantiationPattern(false);
  if (!Pattern && F->getPrimaryTemplate())
    Pattern = F->getPrimaryTemplate()->getTemplatedDecl();
  if (!Pattern)
    Pattern = F->getInstantiatedFromMemberFunction();
  if (Pattern)
    llvm::append_range(All, Pattern->redecls());
  return All;
}

/// The words of a type, with the qualifiers among them: `unsigned const int`.
static std::string widened(StringRef Words) {
  std::string Kept;
  for (StringRef Qualifier : {"static ", "const ", "volatile "})
    if (Words.contains((" " + Qualifier).str()))
      Kept += Qualifier;
  return Kept + WideType;
}

SourceRange tokensOfType(TypeLoc Type, const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  Type = Type.getUnqualifiedLoc();
  SourceRange Tokens = Type.getSourceRange();
  const SourceLocation Begin = Tokens.getBegin();
  if (!Type.getAs<BuiltinTypeLoc>() || Begin.isInvalid() ||
      !Sources.isLoadedSourceLocation(Begin))
    return Tokens;
  // A precompiled header keeps only the first word of `unsigned int`.
  const SourceLocation First = Sources.getSpellingLoc(Begin);
  for (std::optional<Token> Next =
           Lexer::findNextToken(First, Sources, Context.getLangOpts());
       Next && Next->is(tok::raw_identifier);
       Next = Lexer::findNextToken(Next->getLocation(), Sources,
                                   Context.getLangOpts())) {
    const StringRef Word = Next->getRawIdentifier();
    if (llvm::is_contained({"const", "volatile", "static"}, Word))
      continue;
    const SourceLocation Here = Begin.getLocWithOffset(
        static_cast<int>(Sources.getFileOffset(Next->getLocation()) -
                         Sources.getFileOffset(First)));
    if (!llvm::is_contained(
            {"signed", "unsigned", "char", "short", "int", "long"}, Word) ||
        !Sources.isInFileID(Here, Sources.getFileID(Begin)))
      break;
    Tokens.setEnd(Here);
  }
  return Tokens;
}

/// The `int` of `int *`, `int &` and `int[4]`.
static TypeLoc elementOf(TypeLoc Type) {
  Type = Type.getUnqualifiedLoc();
  return Type.getAs<PointerTypeLoc>() || Type.getAs<ReferenceTypeLoc>() ||
                 Type.getAs<ArrayTypeLoc>()
             ? Type.getNextTypeLoc()
             : Type;
}

namespace {

class DeclaratorWriter {
public:
  DeclaratorWriter(Recorder &R, Carrier &Out)
      : R(R), Context(R.Context), Out(Out) {}

  void function(const FunctionDecl *F);
  void parameter(const ParmVarDecl *P);
  void variable(const DeclaratorDecl *D);
  /// Invalid, with an obstacle, if the words are not written in one place.
  CharSourceRange wordsOf(TypeLoc Type, SourceLocation Name, StringRef Subject);

private:
  void add(TypeLoc Type, const NamedDecl *D);
  SmallVector<const Decl *, 1> neighboursOf(const DeclaratorDecl *D);
  bool split(Declarator &Own, ArrayRef<const Decl *> List,
             CharSourceRange Words);
  std::optional<Token> tokenAfter(SourceLocation Last) const {
    return Lexer::findNextToken(R.Sources.getExpansionRange(Last).getEnd(),
                                R.Sources, Context.getLangOpts());
  }

  Recorder &R;
  const ASTContext &Context;
  Carrier &Out;
};

CharSourceRange DeclaratorWriter::wordsOf(TypeLoc Type, SourceLocation Name,
                                          StringRef Subject) {
  SourceRange Tokens = Type ? tokensOfType(Type, Context) : SourceRange();
  CharSourceRange Words = fileRange(Tokens, Context);
  // A type that is a macro's argument may serve other declarations too, unless
  // the name comes with it.
  if (Words.isValid() &&
      (Name.isFileID() ||
       fileRange({Tokens.getBegin(), Name}, Context).isValid()))
    return Words;

  SourceLocation Begin = Tokens.getBegin(), End = Tokens.getEnd();
  while (R.Sources.isMacroArgExpansion(Begin) &&
         R.Sources.isMacroArgExpansion(End)) {
    Begin = R.Sources.getImmediateSpellingLoc(Begin);
    End = R.Sources.getImmediateSpellingLoc(End);
  }
  SourceLocation Spelled = R.Sources.getSpellingLoc(Begin);
  if (Begin.isMacroID() &&
      R.Sources.getFileID(Begin) == R.Sources.getFileID(End) &&
      !R.Sources.isInSystemHeader(Spelled)) {
    if (R.WholeProgram)
      return fileRange({Spelled, R.Sources.getSpellingLoc(End)}, Context);
    Out.Obstacles.push_back(R.interface(
        Name, "the type of " + Subject + " is in the body of the macro '" +
                  Lexer::getImmediateMacroName(Begin, R.Sources,
                                               Context.getLangOpts()) +
                  "' (" + placeName(Spelled, R.Sources) + ")"));
  } else {
    Out.Obstacles.push_back(R.obstacle(
        Name, "the type of " + Subject +
                  " is not written out beside it; widen it by hand"));
  }
  return {};
}

void DeclaratorWriter::add(TypeLoc Type, const NamedDecl *D) {
  CharSourceRange Words = wordsOf(Type, D->getLocation(), quoted(D));
  if (Words.isValid())
    Out.Declarators.push_back(
        {{R.span(Words), widened(textOf(Words, Context))}});
}

void DeclaratorWriter::function(const FunctionDecl *F) {
  for (const FunctionDecl *Each : declarationsOf(F)) {
    FunctionTypeLoc Signature = Each->getFunctionTypeLoc();
    // A deduced result follows its only return statement by itself.
    if (!Each->getDeclaredReturnType()->getContainedAutoType() ||
        R.Syntax.owned(F).size() != 1)
      add(Signature ? Signature.getReturnLoc() : TypeLoc(), Each);
  }
}

void DeclaratorWriter::parameter(const ParmVarDecl *P) {
  const auto *F = cast<FunctionDecl>(P->getDeclContext());
  unsigned Index = P->getFunctionScopeIndex();
  for (const FunctionDecl *Each : declarationsOf(F)) {
    const TypeSourceInfo *Written =
        Each->getNumParams() == F->getNumParams() && Each->hasWrittenPrototype()
            ? Each->getParamDecl(Index)->getTypeSourceInfo()
            : nullptr;
    if (!Written) {
      Out.Obstacles.push_back(R.obstacle(
          Each->getLocation(), "this declaration of " + quoted(F) +
                                   " does not list its parameters; give it a "
                                   "prototype"));
      continue;
    }
    const TypeLoc Type = elementOf(Written->getTypeLoc());
    if (isNarrow(Type.getType(), Context))
      add(Type, Each->getParamDecl(Index));
    else
      Out.Obstacles.push_back(R.obstacle(
          Each->getParamDecl(Index)->getLocation(),
          quoted(P) + " is declared as " +
              typeName(Written->getType(), Context) + "; widen it by hand"));
  }
  for (const Instantiation &Each : R.Hidden.instantiationsOf(F))
    if (const CharSourceRange Words = Each.Integers[Index]; Words.isValid())
      Out.Declarators.push_back({{R.span(Words), WideType}});
    else
      Out.Obstacles.push_back(
          R.obstacle(Each.Name, "this instantiation of " + quoted(F) +
                                    " has another name for the type of " +
                                    quoted(P) + "; widen it by hand"));
}

SmallVector<const Decl *, 1>
DeclaratorWriter::neighboursOf(const DeclaratorDecl *D) {
  if (const auto *V = dyn_cast<VarDecl>(D))
    if (const DeclStmt *List = R.Syntax.declaration(V))
      return SmallVector<const Decl *, 1>(List->decls());
  const DeclContext *Scope = D->getLexicalDeclContext();
  auto Scan = [&](const auto &Members) {
    for (const Decl *Each : Members)
      if (isa<DeclaratorDecl>(Each) && !Each->isImplicit())
        if (auto &List = R.Neighbours[{Scope, Each->getBeginLoc()}];
            !llvm::is_contained(List, Each))
          List.push_back(Each);
  };
  if (R.ScannedScopes.insert(Scope).second) {
    Scan(Scope->noload_decls());
    Scan(R.Graph.Shared.Declarations);
  }
  SmallVector<const Decl *, 1> List =
      R.Neighbours.lookup({Scope, D->getBeginLoc()});
  if (!llvm::is_contained(List, D))
    return {D};
  return List;
}

/// Finds the commas around one of `int a, b, c;`, where the list may be split.
bool DeclaratorWriter::split(Declarator &Own, ArrayRef<const Decl *> List,
                             CharSourceRange Words) {
  const auto *D = cast<DeclaratorDecl>(List[Own.Ordinal]);
  const DeclStmt *Statement =
      isa<VarDecl>(D) ? R.Syntax.declaration(cast<VarDecl>(D)) : nullptr;
  SourceLocation Begin =
      Statement ? Statement->getBeginLoc() : List.front()->getBeginLoc();
  if (D->getLocation().isMacroID() ||
      (Statement && !isa_and_nonnull<CompoundStmt>(R.Syntax.parent(Statement))))
    return false;
  Begin = R.Sources.getExpansionLoc(Begin);
  // An attribute such as __device__ can stand before the declaration's range.
  for (const Attr *Each : D->attrs())
    if (!Each->isImplicit() && !Each->isInherited())
      Begin = std::min(Begin, R.Sources.getExpansionLoc(Each->getLocation()));
  std::string Before =
      textOf(CharSourceRange::getCharRange(Begin, Words.getBegin()), Context)
          .str();
  if (StringRef(Before).contains('#'))
    return false;
  std::string After;
  for (std::optional<Token> Next = tokenAfter(
           tokensOfType(elementOf(D->getTypeSourceInfo()->getTypeLoc()),
                        Context)
               .getEnd());
       Next && Next->is(tok::raw_identifier) &&
       llvm::is_contained({"const", "volatile", "static"},
                          Next->getRawIdentifier());
       Next = tokenAfter(Next->getLocation()))
    After += " " + Next->getRawIdentifier().str();

  auto CommaAfter = [&](const Decl *Previous, const std::string &Type) {
    std::optional<Token> Comma = tokenAfter(Previous->getEndLoc());
    // The range of `n(a * b)` stops short of its parenthesis.
    if (Comma && Comma->is(tok::r_paren))
      Comma = tokenAfter(Comma->getLocation());
    if (!Comma || Comma->isNot(tok::comma))
      return Patch();
    bool Spaced = isWhitespace(*R.Sources.getCharacterData(Comma->getEndLoc()));
    return Patch{R.span(Comma->getLocation(), 1),
                 "; " + Before + Type + After + (Spaced ? "" : " ")};
  };
  bool IsFirst = Own.Ordinal == 0, IsLast = Own.Ordinal + 1 == List.size();
  if (!IsFirst)
    Own.CommaBefore = CommaAfter(List[Own.Ordinal - 1], Own.Type.Text);
  if (!IsLast)
    Own.CommaAfter = CommaAfter(D, textOf(Words, Context).str());
  return (IsFirst || Own.CommaBefore.Where.isValid()) &&
         (IsLast || Own.CommaAfter.Where.isValid());
}

void DeclaratorWriter::variable(const DeclaratorDecl *D) {
  const TypeSourceInfo *Written = D->getTypeSourceInfo();
  if (const auto *V = dyn_cast<VarDecl>(D); V && V->isInitCapture())
    return;
  TypeLoc Type = Written ? elementOf(Written->getTypeLoc()) : TypeLoc();
  // A typedef or `auto` may stand for the whole of a table's type.
  if (Type && isTable(D) && !Type.getType()->isIntegerType())
    Type = {};
  CharSourceRange Words = wordsOf(Type, D->getLocation(), quoted(D));
  if (Words.isInvalid())
    return;
  SmallVector<const Decl *, 1> List = neighboursOf(D);
  Declarator Own = {{R.span(Words), widened(textOf(Words, Context))}};
  Own.Ordinal = llvm::find(List, D) - List.begin();
  if (List.size() > 1 && !split(Own, List, Words)) {
    // As in `for (int a = 0, b = 0; ...)`: they change together.
    Own.CommaBefore = Own.CommaAfter = {};
    for (const Decl *Each : List) {
      const auto *Other = dyn_cast<ValueDecl>(Each);
      if (Other && isNarrow(Other->getType(), Context))
        Out.Ties.push_back(R.carrier({Other}));
      else
        Out.Obstacles.push_back(R.obstacle(
            D->getLocation(), quoted(D) + " shares a declaration that cannot "
                                          "be split; declare it on its own"));
    }
  }
  Out.Declarators.push_back(std::move(Own));
}

} // namespace

void addDeclarators(Recorder &R, const ValueDecl *D, Carrier &Out) {
  DeclaratorWriter Writer(R, Out);
  if (const auto *F = dyn_cast<FunctionDecl>(D))
    return Writer.function(F);
  if (const auto *P = dyn_cast<ParmVarDecl>(D))
    return Writer.parameter(P);
  for (const Decl *Each : D->redecls())
    Writer.variable(cast<DeclaratorDecl>(Each));
  const auto *V = dyn_cast<VarDecl>(D);
  if (const VarDecl *Pattern =
          V ? V->getInstantiatedFromStaticDataMember() : nullptr)
    for (const VarDecl *Each : Pattern->redecls())
      Writer.variable(Each);
}

void addCastDeclarator(Recorder &R, const Expr *Cast, Carrier &Out) {
  const auto *Dependent = dyn_cast<CXXUnresolvedConstructExpr>(Cast);
  const auto *Functional = dyn_cast<CXXFunctionalCastExpr>(Cast);
  TypeLoc Type =
      (Dependent ? Dependent->getTypeSourceInfo()
                 : cast<ExplicitCastExpr>(Cast)->getTypeInfoAsWritten())
          ->getTypeLoc();
  bool HasTwins = llvm::any_of(
      R.Syntax.expansions(Cast->getBeginLoc()), [&](const Expr *Twin) {
        return !Twin || Twin->getBeginLoc() != Cast->getBeginLoc();
      });
  bool InFile = fileRange(Cast->getSourceRange(), R.Context).isValid();
  if (Cast->getType()->getAs<SubstTemplateTypeParmType>() ||
      Cast->getType()->isEnumeralType() ||
      (Functional && Functional->isListInitialization()) ||
      (Dependent && Dependent->isListInitialization()) ||
      (InFile && HasTwins && !R.WholeProgram)) {
    Out.Obstacles.push_back(R.obstacle(
        Cast->getBeginLoc(), "the cast " + R.quoted(Cast) +
                                 " also serves other code; widen it by hand"));
    return;
  }
  CharSourceRange Words =
      DeclaratorWriter(R, Out).wordsOf(Type, Cast->getEndLoc(), R.quoted(Cast));
  if (Words.isValid())
    Out.Declarators.push_back(
        {{R.span(Words), Functional || Dependent
                             ? std::string("static_cast<") + WideType + ">"
                             : WideType}});
}

} // namespace alloclint::fix
