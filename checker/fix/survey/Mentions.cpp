#include "fix/survey/Mentions.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "fix/survey/Queries.h"
#include "ir/Position.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace alloclint::fix {

static StringRef lineFrom(SourceLocation Where, const SourceManager &Sources) {
  auto [File, Offset] = Sources.getDecomposedLoc(Where);
  return Sources.getBufferData(File)
      .drop_front(Offset)
      .take_until([](char C) { return C == '\n' || C == '\r'; })
      .rtrim(" \t\\");
}

ArrayRef<FileID> Mentions::userFiles() {
  if (!UserFiles.empty())
    return UserFiles.getArrayRef();
  UserFiles.insert(Sources.getMainFileID());
  llvm::DenseSet<const void *> Known = {
      Sources.getFileEntryForID(Sources.getMainFileID())};
  std::vector<FileID> Headers = Graph.Shared.Files;
  for (unsigned I = 1; I < Sources.local_sloc_entry_size(); ++I) {
    const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(I);
    if (Entry.isFile() &&
        Entry.getFile().getFileCharacteristic() == SrcMgr::C_User)
      Headers.push_back(Sources.getFileID(
          SourceLocation::getFromRawEncoding(Entry.getOffset())));
  }
  llvm::erase_if(Headers, [&](FileID File) {
    const FileEntry *Source = Sources.getFileEntryForID(File);
    return !Source || !Known.insert(Source).second;
  });
  // The order must not depend on which of them were precompiled.
  auto PathOf = [&](FileID File) {
    return Sources.getFileManager().getCanonicalName(
        *Sources.getFileEntryRefForID(File));
  };
  llvm::sort(Headers,
             [&](FileID A, FileID B) { return PathOf(A) < PathOf(B); });
  UserFiles.insert(Headers.begin(), Headers.end());
  return UserFiles.getArrayRef();
}

/// Reads the directive that starts at Offset, if it is a #define.
void Mentions::indexMacro(FileID File, size_t Offset) {
  StringRef Text = Sources.getBufferData(File);
  Lexer Raw(Sources.getLocForStartOfFile(File), Graph.Context.getLangOpts(),
            Text.begin(), Text.begin() + Offset, Text.end());
  Token T;
  auto Next = [&] {
    Raw.LexFromRawLexer(T);
    return T.isNot(tok::eof) && !T.isAtStartOfLine();
  };
  Raw.LexFromRawLexer(T);
  if (!Next() || T.isNot(tok::raw_identifier))
    return;
  StringRef Name = T.getRawIdentifier();
  ++Definitions[Name];
  SmallVector<StringRef> Parameters;
  bool More = Next(), AfterDot = false;
  if (More && T.is(tok::l_paren) && !T.hasLeadingSpace())
    for (; More && T.isNot(tok::r_paren); More = Next()) {
      HasSecondParameter[Name] |= T.is(tok::comma);
      if (T.is(tok::raw_identifier))
        Parameters.push_back(T.getRawIdentifier());
    }
  for (; More; AfterDot = T.isOneOf(tok::period, tok::arrow), More = Next())
    if (T.is(tok::raw_identifier) &&
        !llvm::is_contained(Parameters, T.getRawIdentifier()))
      MacroWords[T.getRawIdentifier()].push_back(
          {Name, T.getLocation(), AfterDot});
}

void Mentions::indexMacros() {
  if (std::exchange(MacrosIndexed, true))
    return;
  for (FileID File : userFiles()) {
    StringRef Text = Sources.getBufferData(File);
    for (size_t At = Text.find("define"); At != StringRef::npos;
         At = Text.find("define", At + 1)) {
      StringRef Before = Text.take_front(At).rtrim(" \t");
      if (Before.consume_back("#") && !Before.rtrim(" \t").ends_with("/"))
        indexMacro(File, At);
    }
  }
}

std::optional<bool> Mentions::takesSecondArgument(StringRef Macro) {
  indexMacros();
  const auto Found = HasSecondParameter.find(Macro);
  return Found == HasSecondParameter.end() ? std::nullopt
                                           : std::optional(Found->second);
}

SmallVector<Instantiation, 0>
Mentions::instantiationsOf(const FunctionDecl *F) {
  SmallVector<Instantiation, 0> Found;
  if (!F || (!F->isTemplated() && !F->isTemplateInstantiation()))
    return Found;
  if (!Instantiations) {
    std::vector<Instantiation> All;
    for (const FileID File : userFiles())
      llvm::append_range(All, findInstantiations(File, Graph.Context));
    Instantiations = std::move(All);
  }
  llvm::copy_if(*Instantiations, std::back_inserter(Found),
                [&](const Instantiation &Each) {
                  return Each.Function == nameOf(F) &&
                         Each.Integers.size() == F->getNumParams();
                });
  return Found;
}

bool Mentions::isRedefined(SourceLocation InMacro) {
  while (InMacro.isMacroID()) {
    if (Sources.isMacroArgExpansion(InMacro)) {
      InMacro = Sources.getImmediateSpellingLoc(InMacro);
      continue;
    }
    indexMacros();
    if (Definitions.lookup(Lexer::getImmediateMacroName(
            InMacro, Sources, Graph.Context.getLangOpts())) > 1)
      return true;
    InMacro = Sources.getImmediateExpansionRange(InMacro).getBegin();
  }
  return false;
}

/// Where the words of a type start, if it is written down.
static SourceLocation typeStart(const TypeSourceInfo *Written) {
  return Written ? Written->getTypeLoc().getBeginLoc() : SourceLocation();
}

std::string Mentions::variableTypedef(QualType T, SourceLocation UsedAt) {
  for (const TypedefType *Alias;
       !T.isNull() && (Alias = T->getAs<TypedefType>()); T = Alias->desugar()) {
    const TypedefNameDecl *D = Alias->getDecl();
    if (inSystemHeader(D) || D->getLocation().isInvalid())
      break;
    auto [Entry, IsNew] = VariableTypedefs.try_emplace(D, false);
    if (IsNew) {
      bool Varies = isRedefined(typeStart(D->getTypeSourceInfo()));
      auto [File, Own] = Sources.getDecomposedExpansionLoc(D->getLocation());
      for (const Mention &M : Syntax.unseenMentions(File, nameOf(D)))
        Varies |= M.Offset != Own && Syntax.skippedBy(File, M).isValid() &&
                  (M.After == tok::semi || M.WordBefore == "using");
      Entry->second = Varies;
    }
    // Each file that includes a header may give it a typedef of its own.
    if (Entry->second || (Sources.isInMainFile(D->getLocation()) &&
                          UsedAt.isValid() && !Sources.isInMainFile(UsedAt)))
      return nameOf(D).str();
  }
  return "";
}

std::string Mentions::variableType(const ValueDecl *D) {
  const auto *Declared = dyn_cast<DeclaratorDecl>(D);
  SourceLocation Start =
      typeStart(Declared ? Declared->getTypeSourceInfo() : nullptr);
  if (Start.isMacroID() && D->getLocation().isFileID() && isRedefined(Start))
    return Lexer::getImmediateMacroName(Start, Sources,
                                        Graph.Context.getLangOpts())
        .str();
  return variableTypedef(innermostType(carriedType(D)), D->getLocation());
}

bool Mentions::hasVariableType(const Expr *E) {
  const Expr *Whole = E->IgnoreParenImpCasts();
  for (SmallVector<const Expr *> Work = {E}; !Work.empty();) {
    E = Work.pop_back_val()->IgnoreParenImpCasts();
    if (OfFixedType.contains(E))
      continue;
    const ValueDecl *Named = namedBy(E);
    if (!variableTypedef(E->getType(), E->getExprLoc()).empty() ||
        (Named && !variableType(Named).empty()))
      return true;
    if (isa<BinaryOperator, UnaryOperator, ConditionalOperator>(E))
      for (const Stmt *Child : E->children())
        Work.push_back(cast<Expr>(Child));
  }
  OfFixedType.insert(Whole);
  return false;
}

bool Mentions::hasVariableValue(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  return isa<IntegerLiteral>(E) && isRedefined(E->getBeginLoc());
}

SmallVector<Mentions::Scope, 1> Mentions::scopesOf(const NamedDecl *D) {
  // A member can be used above its declaration.
  const auto *Class = dyn_cast<RecordDecl>(D->getDeclContext());
  auto [File, Begin] =
      Sources.getDecomposedExpansionLoc((Class ? Class : D)->getLocation());
  if (File.isInvalid())
    return {};
  SmallVector<Scope, 1> Scopes = {{File, Begin + 1, NoIndex}};
  if (const auto *Function =
          dyn_cast_or_null<FunctionDecl>(D->getParentFunctionOrMethod())) {
    // A local ends with the block or the loop that declares it.
    const auto *Local = dyn_cast<VarDecl>(D);
    const DeclStmt *Declared = Local ? Syntax.declaration(Local) : nullptr;
    const Stmt *Block = Declared ? Syntax.parent(Declared) : nullptr;
    const auto *Loop = dyn_cast_or_null<ForStmt>(Block);
    // Another configuration may give a loop another body, unless it is in
    // braces.
    const bool HasEnd =
        isa_and_nonnull<CompoundStmt>(Loop ? Loop->getBody() : Block);
    auto [LastFile, Last] = Sources.getDecomposedLoc(
        Sources
            .getExpansionRange(HasEnd ? Block->getEndLoc()
                                      : Function->getEndLoc())
            .getEnd());
    Scopes[0].End = LastFile == File ? Last : NoIndex;
  } else if (SearchesAllFiles) {
    // A twin in a skipped branch may come first.
    Scopes[0].Begin = Class ? Begin + 1 : 0;
    for (FileID Other : userFiles())
      if (Other != File)
        Scopes.push_back({Other, 0, NoIndex});
  }
  return Scopes;
}

static bool isNeverCompiled(SourceLocation Directive,
                            const SourceManager &Sources) {
  static const llvm::Regex IfZero("^# *if +0 *(/[/*].*)?$");
  return Directive.isValid() && IfZero.match(lineFrom(Directive, Sources));
}

void Mentions::forEachMention(
    ArrayRef<Scope> Scopes, StringRef Name,
    llvm::function_ref<void(FileID, const Mention &)> Visit) {
  for (const Scope &In : Scopes) {
    ArrayRef<Mention> All = Syntax.unseenMentions(In.File, Name);
    const Mention *M = llvm::partition_point(
        All, [&](const Mention &Each) { return Each.Offset < In.Begin; });
    for (; M != All.end() && M->Offset < In.End; ++M)
      if (!isNeverCompiled(Syntax.skippedBy(In.File, *M), Sources))
        Visit(In.File, *M);
  }
}

std::string Mentions::whyUnseen(FileID File, const Mention &M) {
  if (SourceLocation Directive = Syntax.skippedBy(File, M); Directive.isValid())
    return ("under '" + lineFrom(Directive, Sources) + "' (line " +
            Twine(Sources.getSpellingLineNumber(Directive)) +
            "), which this configuration skips; widen it by hand")
        .str();
  if (Graph.Context.getDiagnostics().hasErrorOccurred())
    return ("in a part of '" +
            llvm::sys::path::filename(
                Sources.getFilename(Sources.getLocForStartOfFile(File))) +
            "' that was not understood; give the file its flags and headers")
        .str();
  return "in a type, a declaration or an unused macro argument; widen it by "
         "hand";
}

/// Whether a function of this name is likely to mind its arguments' types.
static bool mindsTypes(StringRef Callee) {
  static constexpr StringRef Names[] = {
      "min",    "max",      "fmin",      "fmax",      "clamp",  "swap",
      "sizeof", "typeof",   "decltype",  "offsetof",  "switch", "tie",
      "ref",    "exchange", "make_pair", "make_tuple"};
  static constexpr StringRef Parts[] = {"print", "scanf", "log",  "error",
                                        "warn",  "debug", "trace"};
  const std::string Lower = Callee.lower();
  const StringRef Name = Lower;
  return llvm::is_contained(Names, Name) || Name.starts_with("atomic") ||
         Name.starts_with("__shfl") || llvm::any_of(Parts, [&](StringRef Part) {
           return Name.contains(Part);
         });
}

/// Whether the declaration that starts Text has a reference to an integer.
static bool takesReference(StringRef Text) {
  Text = Text.take_until([](char C) { return C == ';' || C == '{'; });
  for (size_t At = 0; (At = Text.find('&', At + 1)) != StringRef::npos;)
    if (StringRef Type = Text.take_front(At).rtrim(' ');
        Type.ends_with("int") || Type.ends_with("unsigned") ||
        Type.ends_with("_t") || Type.ends_with("T"))
      return true;
  return false;
}

/// Whether Callee can be given a wider argument than before.
bool Mentions::takesValues(StringRef Callee, FileID File) {
  if (mindsTypes(Callee))
    return false;
  if (!Functions) {
    Functions.emplace();
    for (const NamedDecl *D : Graph.Declarations)
      if (const FunctionDecl *F = D->getAsFunction()) {
        bool IsOverloaded = Functions->contains(nameOf(F)) && F->isFirstDecl();
        (*Functions)[nameOf(F)] |=
            IsOverloaded || F->isVariadic() ||
            llvm::any_of(F->parameters(), [&](const ParmVarDecl *P) {
              QualType T = P->getType();
              return T.getNonReferenceType()->isTemplateTypeParmType() ||
                     (T->isReferenceType() && allowsWrites(T) &&
                      isNarrow(T, Graph.Context));
            });
      }
  }
  if (Functions->lookup(Callee))
    return false;
  // It may be a macro for printf, or be declared in skipped code itself.
  indexMacros();
  for (StringRef Printer : {"printf", "fprintf", "snprintf"})
    for (const MacroWord &Word : MacroWords.lookup(Printer))
      if (Word.Macro == Callee)
        return false;
  return llvm::none_of(Syntax.unseenMentions(File, Callee),
                       [&](const Mention &M) {
                         return takesReference(
                             Sources.getBufferData(File).substr(M.Offset, 400));
                       });
}

bool Mentions::isHarmlessRead(FileID File, const Mention &M) {
  StringRef Text = Sources.getBufferData(File);
  StringRef Statement = Text.take_front(M.Offset);
  Statement = Statement.substr(Statement.find_last_of(";{}") + 1);
  static const llvm::Regex Address(
      "(^|[^&[:alnum:]_) ]) *&[^&,;]*$|& *[[:alnum:]_]+ *= *$");
  if (Statement.contains('&') && Address.match(Statement))
    return false;
  return !M.InList && (M.Callee.empty() || takesValues(M.Callee, File));
}

bool Mentions::isHarmless(Change What, FileID File, const Mention &M) {
  bool IsSkipped = Syntax.skippedBy(File, M).isValid();
  bool IsDeclared =
      !M.WordBefore.empty() &&
      !llvm::is_contained({"return", "else", "do", "new"}, M.WordBefore);
  if (What != Itself) {
    bool IsCalled = llvm::is_contained(
        {tok::l_paren, tok::less, tok::lesslessless}, M.After);
    if (!IsSkipped || IsDeclared || !IsCalled || !M.InBraces)
      return false;
    if (What == Parameter)
      return true;
  } else if (IsDeclared) {
    // In braces it declares something else of the same name.
    return M.InBraces || !M.Callee.empty();
  } else if (!IsSkipped && Graph.Context.getDiagnostics().hasErrorOccurred()) {
    return false;
  }
  return isHarmlessRead(File, M);
}

void Mentions::addThroughMacros(const NamedDecl *D, ArrayRef<Scope> Scopes,
                                ArrayRef<SourceLocation> Edited,
                                std::vector<Doubt> &Doubts) {
  indexMacros();
  // Each entry has the word that names D, and a macro that expands to it.
  SmallVector<MacroWord> Work;
  for (const MacroWord &Word : MacroWords.lookup(nameOf(D)))
    if ((!Word.AfterDot || isa<RecordDecl>(D->getDeclContext())) &&
        !llvm::is_contained(Edited, Word.Where))
      Work.push_back(Word);
  llvm::DenseSet<std::pair<StringRef, SourceLocation>> Tried;
  while (!Work.empty()) {
    MacroWord Word = Work.pop_back_val();
    if (!Tried.insert({Word.Macro, Word.Where}).second)
      continue;
    for (const MacroWord &Outer : MacroWords.lookup(Word.Macro))
      Work.push_back({Outer.Macro, Word.Where, false});
    forEachMention(Scopes, Word.Macro, [&](FileID File, const Mention &M) {
      bool IsSkipped = Syntax.skippedBy(File, M).isValid();
      if (IsSkipped || !Syntax.isNamed(Word.Where))
        Doubts.push_back(
            {Sources.getComposedLoc(File, M.Offset),
             ("the macro '" + Word.Macro + "' (" +
              placeName(Word.Where, Sources) + ") uses " + quoted(D) + " " +
              (IsSkipped ? whyUnseen(File, M)
                         : "in another configuration; widen it by hand"))
                 .str()});
    });
  }
}

std::vector<Mentions::Doubt> Mentions::of(const NamedDecl *D, Change What) {
  std::vector<Doubt> Doubts;
  if (nameOf(D).empty())
    return Doubts;
  SmallVector<Scope, 1> Scopes = scopesOf(D);
  const auto *Class = dyn_cast<RecordDecl>(D->getDeclContext());
  const auto *Methods = dyn_cast_or_null<CXXRecordDecl>(Class);
  bool NeedsDot =
      Class && isa<FieldDecl>(D) && (!Methods || Methods->isCLike());
  SmallVector<SourceLocation> Edited;
  for (const Instantiation &Each : instantiationsOf(
           What == Parameter ? dyn_cast<FunctionDecl>(D) : nullptr))
    Edited.push_back(Each.Name);
  forEachMention(Scopes, nameOf(D), [&](FileID File, const Mention &M) {
    if ((M.AfterDot ? !Class : NeedsDot && M.Callee != "offsetof") ||
        llvm::is_contained(Edited, Sources.getComposedLoc(File, M.Offset)))
      return;
    Doubts.push_back({Sources.getComposedLoc(File, M.Offset),
                      quoted(D) + " is used " + whyUnseen(File, M),
                      isHarmless(What, File, M)});
  });
  addThroughMacros(D, Scopes, Edited, Doubts);
  return Doubts;
}

std::vector<Mentions::Doubt> Mentions::ofMacro(StringRef Name) {
  std::vector<Doubt> Doubts;
  for (FileID File : userFiles())
    for (const Mention &M : Syntax.unseenMentions(File, Name))
      if (Syntax.skippedBy(File, M).isValid())
        Doubts.push_back(
            {Sources.getComposedLoc(File, M.Offset),
             ("the macro '" + Name + "' is used " + whyUnseen(File, M)).str(),
             isHarmlessRead(File, M)});
  return Doubts;
}

} // namespace alloclint::fix
