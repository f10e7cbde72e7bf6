#include "extract/SyntaxIndex.h"
#include "extract/Types.h"
#include "support/Stack.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/BitVector.h"

using namespace clang;

namespace alloclint {

void SyntaxIndex::noteName(SourceLocation Where, bool IsExpression) {
  if (Where.isInvalid())
    return;
  const SourceManager &Sources = P.Context.getSourceManager();
  SourceLocation Spelled = Sources.getSpellingLoc(Where);
  Named.insert(Spelled);
  if (Where.isFileID())
    return;
  if (Sources.isWrittenInScratchSpace(Spelled))
    Pasted[Sources.getExpansionLoc(Where)].push_back(Spelled);
  else if (!IsExpression && Spelled == Sources.getFileLoc(Where))
    Expansions[Spelled].push_back(nullptr);
}

void SyntaxIndex::noteDeclaration(const NamedDecl *D) {
  noteName(D->getLocation(), false);
  if (const auto *F = dyn_cast<FunctionDecl>(D))
    for (const ParmVarDecl *Parameter : F->parameters())
      noteName(Parameter->getLocation(), false);
}

void SyntaxIndex::walkOwned(const Stmt *S, const ValueDecl *Owner) {
  Owners[S] = Owner;
  Owned[Owner->getCanonicalDecl()].push_back(S);
}

void SyntaxIndex::walkFunction(const FunctionDecl *F, const Stmt *Parent) {
  noteDeclaration(F);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(F))
    for (const CXXCtorInitializer *Init : Constructor->inits()) {
      if (!Init->isWritten())
        continue;
      noteName(Init->getMemberLocation(), false);
      if (const FieldDecl *Field = Init->getAnyMember())
        walkOwned(Init->getInit(), Field);
      walk(Init->getInit(), Parent, F);
    }
  walk(F->getBody(), Parent, F);
}

void SyntaxIndex::walk(const Stmt *S, const Stmt *Parent,
                       const FunctionDecl *Function) {
  if (!S || !Parents.try_emplace(S, Parent).second)
    return;
  Statements.push_back(S);
  if (!Parent)
    Roots[S] = Definition;
  if (const auto *E = dyn_cast<Expr>(S)) {
    // Asking an operator where it begins takes time in its depth.
    bool IsLeaf = E->child_begin() == E->child_end();
    SourceLocation Begin =
        IsLeaf || isa<ParenExpr, ExplicitCastExpr>(E) ||
                isa<UnaryOperator, UnaryExprOrTypeTraitExpr>(E)
            ? E->getBeginLoc()
            : SourceLocation();
    if (const auto *This = dyn_cast<CXXThisExpr>(E); This && This->isImplicit())
      Begin = This->getLocation();
    if (Begin.isMacroID())
      Expansions[P.Context.getSourceManager().getFileLoc(Begin)].push_back(E);
  }

  if (const auto *Name = dyn_cast<DeclRefExpr>(S)) {
    noteName(Name->getLocation(), true);
    Uses[Name->getDecl()->getCanonicalDecl()].push_back(Name);
  } else if (const auto *Member = dyn_cast<MemberExpr>(S)) {
    noteName(Member->getMemberLoc(), Member->isImplicitAccess());
    Uses[Member->getMemberDecl()->getCanonicalDecl()].push_back(Member);
  } else if (const auto *Overloads = dyn_cast<OverloadExpr>(S)) {
    noteName(Overloads->getNameLoc(), true);
    for (const NamedDecl *Candidate : Overloads->decls())
      Uses[Candidate->getCanonicalDecl()].push_back(Overloads);
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S)) {
    Uses[Construct->getConstructor()->getCanonicalDecl()].push_back(Construct);
  } else if (const auto *List = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : List->decls()) {
      noteName(D->getLocation(), false);
      if (const auto *V = dyn_cast<VarDecl>(D)) {
        Declarations[V] = List;
        if (V->getInit())
          walkOwned(V->getInit(), V);
      }
      if (const auto *Parts = dyn_cast<DecompositionDecl>(D))
        for (const BindingDecl *Part : Parts->bindings())
          walk(Part->getBinding(), S, Function);
    }
  } else if (isa<LabelStmt>(S)) {
    WithLabels.insert(Definition);
  } else if (isa<ReturnStmt>(S) && Function) {
    walkOwned(S, Function);
  } else if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(S)) {
    walk(Default->getExpr(), S, Function);
  } else if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
    for (const LambdaCapture &Capture : Lambda->captures())
      if (Lambda->isInitCapture(&Capture)) {
        const auto *V = dyn_cast<VarDecl>(Capture.getCapturedVar());
        noteName(Capture.getLocation(), false);
        if (V && V->getInit())
          walkOwned(V->getInit(), V);
      }
    walkFunction(Lambda->getCallOperator(), S);
    if (const auto *Generic = Lambda->getDependentCallOperator())
      for (const FunctionDecl *Instance : Generic->specializations())
        walkFunction(Instance, S);
  } else if (const auto *Captured = dyn_cast<CapturedStmt>(S)) {
    walk(Captured->getCapturedStmt(), S, Function);
  }
  withStack([&] {
    for (const Stmt *Child : S->children())
      walk(Child, S, Function);
  });
}

void SyntaxIndex::build() {
  if (std::exchange(Built, true))
    return;
  Parents.reserve(P.Values.size() * 2);
  for (const NamedDecl *D : P.Declarations)
    noteDeclaration(D);
  for (const NamedDecl *D : P.Definitions) {
    Definition = D;
    if (const auto *F = dyn_cast<FunctionDecl>(D)) {
      walkFunction(F, nullptr);
      continue;
    }
    const auto *V = dyn_cast<VarDecl>(D);
    const Expr *Init =
        V ? V->getInit() : cast<FieldDecl>(D)->getInClassInitializer();
    noteName(D->getLocation(), false);
    walkOwned(Init, cast<ValueDecl>(D));
    walk(Init, nullptr, nullptr);
  }
}

template <typename Map, typename Key>
static auto listAt(const Map &Lists, Key K) {
  using List = ArrayRef<typename Map::mapped_type::value_type>;
  auto Found = Lists.find(K);
  return Found == Lists.end() ? List() : List(Found->second);
}

ArrayRef<const Stmt *> SyntaxIndex::statements() {
  build();
  return Statements;
}

const Stmt *SyntaxIndex::parent(const Stmt *S) {
  build();
  return Parents.lookup(S);
}

const ValueDecl *SyntaxIndex::owner(const Stmt *S) {
  build();
  return Owners.lookup(S);
}

ArrayRef<const Expr *> SyntaxIndex::uses(const Decl *D) {
  build();
  return listAt(Uses, D->getCanonicalDecl());
}

ArrayRef<const Stmt *> SyntaxIndex::owned(const Decl *D) {
  build();
  return listAt(Owned, D->getCanonicalDecl());
}

const DeclStmt *SyntaxIndex::declaration(const VarDecl *V) {
  build();
  return Declarations.lookup(V);
}

const NamedDecl *SyntaxIndex::definitionOf(const Stmt *S) {
  while (const Stmt *Above = parent(S))
    S = Above;
  return Roots.lookup(S);
}

ArrayRef<const Expr *> SyntaxIndex::expansions(SourceLocation Token) {
  build();
  return listAt(Expansions, P.Context.getSourceManager().getFileLoc(Token));
}

ArrayRef<SourceLocation> SyntaxIndex::pastedNames(SourceLocation Token) {
  build();
  return listAt(Pasted, P.Context.getSourceManager().getExpansionLoc(Token));
}

bool SyntaxIndex::hasOpenType(const Expr *E) {
  // The body of a generic lambda is a template even in a plain function.
  SmallVector<const Stmt *> Work;
  for (const Stmt *S = E; S; S = parent(S))
    if (const auto *Lambda = dyn_cast<LambdaExpr>(S))
      if (Lambda->isGenericLambda() &&
          ScannedPatterns.insert(Lambda->getCallOperator()).second)
        Work.push_back(Lambda->getBody());
  const auto *F = dyn_cast_or_null<FunctionDecl>(definitionOf(E));
  const FunctionDecl *Pattern =
      F ? F->getTemplateInstantiationPattern() : nullptr;
  if (Pattern && ScannedPatterns.insert(Pattern).second) {
    Work.push_back(Pattern->getBody());
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Pattern))
      for (const CXXCtorInitializer *Init : Constructor->inits())
        Work.push_back(Init->getInit());
  }
  while (!Work.empty())
    if (const Stmt *S = Work.pop_back_val()) {
      const auto *Part = dyn_cast<Expr>(S);
      // An implicit `this` has the location of the member that follows it.
      if (Part && Part->isTypeDependent() && !isa<CXXThisExpr>(Part))
        OpenTypes.insert({Part->getBeginLoc(), Part->getEndLoc()});
      llvm::append_range(Work, S->children());
    }
  return E->isTypeDependent() ||
         OpenTypes.contains({E->getBeginLoc(), E->getEndLoc()});
}

/// By offset: the text of the functions that are left to another unit, which
/// accounts for the names in them.
static llvm::BitVector textLeftUnread(const ValueGraph &P, FileID File) {
  const SourceManager &Sources = P.Context.getSourceManager();
  llvm::BitVector Left(Sources.getBufferData(File).size());
  for (const NamedDecl *D : P.LeftUnread)
    if (unsigned Begin = 0, End = 0;
        !cast<FunctionDecl>(D)->isTemplateInstantiation() &&
        Sources.isInFileID(D->getLocation(), File, &Begin) &&
        Sources.isInFileID(D->getEndLoc(), File, &End) && Begin < End)
      Left.set(Begin, End);
  return Left;
}

const SyntaxIndex::FileMentions &SyntaxIndex::mentionsIn(FileID File) {
  auto [Entry, IsNew] = Files.try_emplace(File);
  FileMentions &Result = Entry->second;
  if (!IsNew)
    return Result;
  build();
  const SourceManager &Sources = P.Context.getSourceManager();
  StringRef Text = Sources.getBufferData(File);
  Lexer Raw(Sources.getLocForStartOfFile(File), P.Context.getLangOpts(),
            Text.begin(), Text.begin(), Text.end());
  const llvm::BitVector Left = textLeftUnread(P, File);
  Result.Parsed = {true};
  Result.Directives.emplace_back();
  struct Bracket {
    StringRef Callee;
    bool IsList;
  };
  SmallVector<Bracket> Open = {{}};
  Mention *Last = nullptr;
  // The last word, or for `f<T>` the name of the template.
  StringRef Word, Template;
  SmallVector<SourceLocation> Nesting = {{}};
  int Depth = 0;
  bool InDirective = false;
  Token Previous, T;
  Previous.startToken();
  for (Raw.LexFromRawLexer(T); T.isNot(tok::eof);
       Previous = T, Raw.LexFromRawLexer(T)) {
    bool WasInDirective = InDirective;
    if (T.isAtStartOfLine())
      InDirective = T.is(tok::hash);
    Depth += T.is(tok::l_brace) - T.is(tok::r_brace);
    if (Last)
      std::exchange(Last, nullptr)->After = T.getKind();
    bool AfterWord = Previous.is(tok::raw_identifier) && !WasInDirective;
    if (T.is(tok::less) && AfterWord)
      Template = Word;
    if (T.is(tok::l_paren))
      Open.push_back({AfterWord                   ? Word
                      : Previous.is(tok::greater) ? Template
                                                  : Open.back().Callee,
                      !AfterWord && Open.back().IsList});
    else if (T.isOneOf(tok::l_brace, tok::l_square))
      Open.push_back(
          {"", T.is(tok::l_brace) &&
                   (Previous.isOneOf(tok::equal, tok::comma, tok::l_paren) ||
                    (AfterWord && !T.hasLeadingSpace() && Word != "else"))});
    else if (T.isOneOf(tok::r_paren, tok::r_brace, tok::r_square) &&
             Open.size() > 1)
      Open.pop_back();
    else if (T.is(tok::semi))
      Open.back().IsList = false;
    if (T.isNot(tok::raw_identifier))
      continue;
    StringRef Name = T.getRawIdentifier(), WordBefore = AfterWord ? Word : "";
    Word = Name;
    if (InDirective && Previous.is(tok::hash) && Previous.isAtStartOfLine() &&
        (Name.starts_with("if") || Name.starts_with("el") || Name == "endif")) {
      if (!Name.starts_with("if") && Nesting.size() > 1)
        Nesting.pop_back();
      if (Name != "endif")
        Nesting.push_back(Previous.getLocation());
      Result.Parsed.push_back(Nesting.size() == 1);
      Result.Directives.push_back(Nesting.back());
    } else if (Named.contains(T.getLocation())) {
      Result.Parsed.back() = Result.Parsed.back() || !InDirective;
    } else if (!InDirective && !Left[Sources.getFileOffset(T.getLocation())]) {
      Last = &Result.Unseen[Name].emplace_back(Mention{
          Sources.getFileOffset(T.getLocation()),
          static_cast<unsigned>(Result.Parsed.size() - 1), Depth > 0,
          Previous.isOneOf(tok::period, tok::arrow), Open.back().IsList,
          Previous.getKind(), tok::eof, WordBefore, Open.back().Callee});
    }
  }
  return Result;
}

SourceLocation SyntaxIndex::findLostMention(const NamedDecl *D) {
  const SourceManager &Sources = P.Context.getSourceManager();
  bool HasErrors = P.Context.getDiagnostics().hasErrorOccurred();
  // A member can be used above its declaration.
  const auto *Class = dyn_cast<RecordDecl>(D->getDeclContext());
  auto [File, Begin] =
      Sources.getDecomposedExpansionLoc((Class ? Class : D)->getLocation());
  if (File.isInvalid() || nameOf(D).empty())
    return {};
  unsigned End = Sources.getBufferData(File).size();
  const auto *Function =
      dyn_cast_or_null<FunctionDecl>(D->getParentFunctionOrMethod());
  if (Function) {
    auto [LastFile, Last] = Sources.getDecomposedLoc(
        Sources.getExpansionRange(Function->getEndLoc()).getEnd());
    End = LastFile == File ? Last : End;
  }
  if (!HasErrors) {
    auto [Entry, IsNew] = HasConditionals.try_emplace(Function, true);
    if (IsNew && Function)
      Entry->second =
          Sources.getBufferData(File)
              .slice(Sources.getDecomposedExpansionLoc(Function->getBeginLoc())
                         .second,
                     End)
              .contains("endif");
    if (!Entry->second)
      return {};
  }

  const FileMentions &All = mentionsIn(File);
  auto Found = All.Unseen.find(nameOf(D));
  if (Found == All.Unseen.end())
    return {};
  // Past its loop, the name of a counter is another variable's.
  if (const DeclStmt *List = isa<VarDecl>(D) && !HasErrors
                                 ? declaration(cast<VarDecl>(D))
                                 : nullptr)
    if (const auto *Loop = dyn_cast_or_null<ForStmt>(parent(List));
        Loop && isa<CompoundStmt>(Loop->getBody()) &&
        Sources.getFileID(Loop->getEndLoc()) == File)
      End = Sources.getFileOffset(Loop->getEndLoc());
  auto First = llvm::partition_point(
      Found->second, [B = Begin](const Mention &M) { return M.Offset <= B; });
  for (const Mention &M : llvm::make_range(First, Found->second.end())) {
    if (M.Offset >= End)
      break;
    bool IsLost = !All.Parsed[M.Stretch] || (HasErrors && M.InBraces);
    if ((!M.AfterDot || D->isCXXClassMember() || isa<FieldDecl>(D)) && IsLost)
      return Sources.getComposedLoc(File, M.Offset);
  }
  return {};
}

ArrayRef<SyntaxIndex::Mention> SyntaxIndex::unseenMentions(FileID File,
                                                           StringRef Name) {
  const FileMentions &All = mentionsIn(File);
  auto Found = All.Unseen.find(Name);
  return Found == All.Unseen.end() ? ArrayRef<Mention>()
                                   : ArrayRef(Found->second);
}

SourceLocation SyntaxIndex::skippedBy(FileID File, const Mention &M) {
  const FileMentions &All = mentionsIn(File);
  return All.Parsed[M.Stretch] ? SourceLocation() : All.Directives[M.Stretch];
}

bool SyntaxIndex::isNamed(SourceLocation Spelled) {
  build();
  return Named.contains(Spelled);
}

SourceLocation SyntaxIndex::lostMention(const NamedDecl *D) {
  auto [Entry, IsNew] = Lost.try_emplace(D);
  if (IsNew)
    Entry->second = findLostMention(D);
  return Entry->second;
}

std::vector<std::string> SyntaxIndex::lostNames() {
  const SourceManager &Sources = P.Context.getSourceManager();
  bool HasErrors = P.Context.getDiagnostics().hasErrorOccurred();
  std::vector<std::string> Names;
  if (!HasErrors &&
      !Sources.getBufferData(Sources.getMainFileID()).contains("endif"))
    return Names;
  const FileMentions &All = mentionsIn(Sources.getMainFileID());
  for (const auto &Entry : All.Unseen)
    if (llvm::any_of(Entry.second, [&](const Mention &M) {
          return M.InBraces && (HasErrors || !All.Parsed[M.Stretch]);
        }))
      Names.push_back(Entry.first().str());
  llvm::sort(Names);
  return Names;
}

bool SyntaxIndex::mayFollowLostCode(const VarDecl *V, const Expr *Read) {
  SourceLocation First = lostMention(V);
  if (First.isInvalid())
    return false;
  if (!Read || !V->hasLocalStorage() || WithLabels.contains(definitionOf(Read)))
    return true;
  // The whole of a loop may run before any part of it.
  const Stmt *Outermost = Read;
  for (const Stmt *S = Read; S; S = parent(S)) {
    if (isa<LambdaExpr>(S))
      return true;
    if (isa<Expr, ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(S))
      Outermost = S;
  }
  const SourceManager &Sources = P.Context.getSourceManager();
  SourceLocation End =
      Sources.getExpansionRange(Outermost->getEndLoc()).getEnd();
  return End.isInvalid() || !Sources.isBeforeInTranslationUnit(End, First);
}

} // namespace alloclint
