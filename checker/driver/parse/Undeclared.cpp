#include "driver/parse/Undeclared.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Scope.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace alloclint {

/// Appended to a name, so that no lookup finds it.
static constexpr llvm::StringLiteral Hidden = " ";

void Undeclared::attach(Sema &Analyser) {
  S = &Analyser;
  Made = std::make_unique<Placeholders>(Analyser);
  Analyser.addExternalSource(this);
}

/// In is a namespace or a class, or null for the scope that is being parsed.
NamedDecl *Undeclared::lookUp(StringRef Name, NamedDecl *In) {
  llvm::SaveAndRestore Looking(IsLooking, true);
  LookupResult R(*S, PP.getIdentifierInfo(Name), {}, Sema::LookupOrdinaryName);
  R.suppressDiagnostics();
  if (const auto *Class = dyn_cast_or_null<TagDecl>(In))
    In = Class->getDefinition();
  else if (!In)
    S->LookupName(R, S->getCurScope());
  if (isa_and_nonnull<NamespaceDecl, TagDecl>(In))
    S->LookupQualifiedName(R, cast<DeclContext>(In));
  return R.empty() ? nullptr : R.getRepresentativeDecl()->getUnderlyingDecl();
}

/// What the tokens `a::b::c` name, or null.
NamedDecl *Undeclared::resolve(size_t Begin, size_t End) {
  NamedDecl *Found = nullptr;
  for (size_t Index = Begin; Index < End; Index += 2) {
    if (Log[Index].isNot(tok::identifier) ||
        (Index + 1 < End && Log[Index + 1].isNot(tok::coloncolon)))
      return nullptr;
    Found = lookUp(Log[Index].getIdentifierInfo()->getName(), Found);
    if (!Found)
      break;
  }
  return Found;
}

/// The text after T, if that is what the parser will be given next. In a
/// macro's body it may hold the macro's parameters.
static StringRef textAfter(const Token &T, const SourceManager &Sources) {
  const SourceLocation At = Sources.getSpellingLoc(T.getLocation());
  if (At != Sources.getFileLoc(T.getLocation()))
    return {};
  auto [File, Offset] = Sources.getDecomposedLoc(At);
  return Sources.getBufferData(File).substr(Offset + T.getLength());
}

static StringRef takeWord(StringRef &Text) {
  const StringRef Word =
      Text.take_while([](char C) { return isAsciiIdentifierContinue(C); });
  Text = Text.drop_front(Word.size());
  return Word;
}

/// Clang asks us only about the first part of a name. So if `lib` is declared
/// and `lib::Tile` is not, this makes that use of `lib` undeclared.
void Undeclared::hideIfLacking(const Token &T) {
  StringRef Rest = textAfter(T, PP.getSourceManager());
  if (!Rest.starts_with("::"))
    return;
  const StringRef First = T.getIdentifierInfo()->getName();
  NamedDecl *Found = lookUp(First, nullptr);
  while (Found && Rest.consume_front("::")) {
    const StringRef Part = takeWord(Rest);
    const auto *Alias = dyn_cast<TypedefNameDecl>(Found);
    if (Part.empty() || PP.getIdentifierInfo(Part)->hasMacroDefinition() ||
        Part == "operator" ||
        (Alias ? !Placeholders::isPlaceholder(Alias->getUnderlyingType())
               : !isa<NamespaceDecl>(Found) || Part == "template"))
      return;
    Found = lookUp(Part, Found);
    if (Found)
      continue;
    Token Renamed = T;
    Renamed.setIdentifierInfo(PP.getIdentifierInfo((First + Hidden).str()));
    Log.replace(T, Renamed);
  }
}

/// `LIB_DEVICE void f()` and `LIB_UNROLL for (...)`: a name in capitals that is
/// never declared, before a statement or before a declaration's own type.
bool Undeclared::isUndefinedMacro(const Token &T) {
  const IdentifierInfo *Name = T.getIdentifierInfo();
  if (!isInCapitals(Name->getName()) || Capitals.contains(Name))
    return false;
  StringRef Rest = textAfter(T, PP.getSourceManager()).ltrim();
  const StringRef Word = takeWord(Rest);
  Rest = Rest.ltrim();
  const IdentifierInfo *Next =
      Word.empty() ? nullptr : PP.getIdentifierInfo(Word);
  const bool BeginsAnew =
      Next && !Next->isCPlusPlusOperatorKeyword() &&
      (Next->isKeyword(PP.getLangOpts())
           ? !llvm::is_contained({"const", "volatile", "operator"}, Word) &&
                 !Word.starts_with("__")
           : !Rest.empty() && (isAsciiIdentifierStart(Rest.front()) ||
                               StringRef("*&<").contains(Rest.front())));
  const Token Before = Log[Log.size() - 2];
  if (BeginsAnew && !Next->hasMacroDefinition() &&
      Before.isOneOf(tok::semi, tok::l_brace, tok::r_brace, tok::greater,
                     tok::colon, tok::r_paren, tok::kw_static, tok::kw_inline,
                     tok::kw_constexpr, tok::eof) &&
      !lookUp(Name->getName(), nullptr))
    return true;
  Capitals.insert(Name);
  return false;
}

void Undeclared::watch(const Token &T) {
  if (!Log.add(T) || !S || !S->getCurScope())
    return;
  if (auto *Class = dyn_cast<RecordDecl>(S->CurContext);
      T.is(tok::r_brace) && Class && Class->isInvalidDecl() &&
      Class->isBeingDefined())
    keepClass(*Class);
  if (T.isNot(tok::identifier) ||
      Log[Log.size() - 2].isOneOf(tok::coloncolon, tok::period, tok::arrow,
                                  tok::kw_namespace, tok::kw_using))
    return;
  if (!isUndefinedMacro(T))
    return hideIfLacking(T);
  const std::string Name = T.getIdentifierInfo()->getName().str();
  Trace.noteError(
      diag::err_unknown_typename,
      {0, "unknown macro '" + Name + "'", FileTrace::Fault::Undeclared, {Name}},
      T.getLocation());
  // Kernels could not call the function otherwise.
  if (PP.getLangOpts().CUDA && StringRef(Name).contains("DEVICE"))
    Log.insert({"__host__", "__device__"}, T.getLocation());
  Log.drop(T);
}

bool Undeclared::isType(const NameUse &Use, bool InBody) {
  const std::optional<ArgumentPlace> Place = argumentPlace(Log, Use);
  if (!Place)
    return standsForType(Log, Use, InBody);
  size_t Begin = Place->List - 1;
  // `static_cast<NAME>`
  if (Log[Begin].isNot(tok::identifier))
    return Log[Begin].getIdentifierInfo() != nullptr;
  while (Log[Begin - 1].is(tok::coloncolon) &&
         Log[Begin - 2].is(tok::identifier))
    Begin -= 2;
  const NamedDecl *Owner = resolve(Begin, Place->List);
  const auto *Template = dyn_cast_or_null<TemplateDecl>(Owner);
  if (!Template)
    return !isa_and_nonnull<VarDecl, FieldDecl>(Owner) &&
           !isNamedLikeConstant(Use.Parts.back());
  const TemplateParameterList &Parameters = *Template->getTemplateParameters();
  return isa<TemplateTypeParmDecl>(
      Parameters.getParam(std::min(Place->Position, Parameters.size() - 1)));
}

/// No template takes both types and numbers in any order, so the arguments of
/// an unknown one are left out. The first stays if it is a plain, known type.
bool Undeclared::keepsFirstArgument(const NameUse &Use, size_t Head) {
  size_t Begin = Use.Arguments + 1, End = Use.AfterFirst;
  if (!Use.Arguments || Begin == End)
    return false;
  Begin += Log[Begin].is(tok::kw_const);
  End -= Log[End - 1].is(tok::star);
  for (size_t Index = Head; Index < Use.Arguments; ++Index)
    if (Log[Index].is(tok::less))
      return false;
  return llvm::all_of(llvm::seq(Begin, End),
                      [&](size_t Index) {
                        return Log[Index].isNot(tok::kw_void) &&
                               Log[Index].isSimpleTypeSpecifier(
                                   PP.getLangOpts());
                      }) ||
         isa_and_nonnull<TypeDecl>(resolve(Begin, End));
}

NamedDecl *Undeclared::declareType(const NameUse &Use, size_t Head,
                                   bool Keeps) {
  ASTContext &Context = S->Context;
  DeclContext *Unit = Context.getTranslationUnitDecl();
  IdentifierInfo *Name = Log[Head].getIdentifierInfo();
  const SourceLocation At = Log[Head].getLocation();
  if (Keeps) {
    NamedDecl *Template = Made->typeTemplate(Use);
    return !Template ? nullptr
                     : UsingShadowDecl::Create(
                           Context, Unit, At, Name,
                           UsingDecl::Create(Context, Unit, At, {}, {Name, At},
                                             /*HasTypenameKeyword=*/false),
                           Template);
  }
  const QualType Type = Made->type(Use, At);
  return Type.isNull()
             ? nullptr
             : TypedefDecl::Create(Context, Unit, At, At, Name,
                                   Context.getTrivialTypeSourceInfo(Type, At));
}

NamedDecl *Undeclared::declareValue(const NameUse &Use, size_t Head) {
  ASTContext &Context = S->Context;
  const SourceLocation At =
      PP.getSourceManager().getFileLoc(Log[Head].getLocation());
  const bool IsConstant =
      Use.End == Use.Begin + 1 && isInCapitals(Use.Parts.front()) &&
      !Log[Use.End].isOneOf(tok::period, tok::arrow, tok::l_square,
                            tok::lesslessless);
  NamedDecl *Own = nullptr;
  NamedDecl *&Value = IsConstant ? Values[Use.Parts.front()] : Own;
  if (IsConstant)
    Trace.noteGuess(Use.Parts.front(), Log[Head].getLocation());
  if (Value)
    return Value;
  const QualType Type = IsConstant ? Context.IntTy : Made->unknownValueType(At);
  return Value = VarDecl::Create(Context, Context.getTranslationUnitDecl(), At,
                                 At, Log[Head].getIdentifierInfo(), Type,
                                 Context.getTrivialTypeSourceInfo(Type, At),
                                 SC_Extern);
}

void Undeclared::report(const NameUse &Use, bool IsType) {
  const SourceLocation At = Log[Use.Begin].getLocation();
  // Clang may look one use up several times.
  if (!Reported.insert(At).second)
    return;
  const std::string Name = llvm::join(Use.Parts, "::");
  const bool IsMember =
      Use.Parts.size() > 1 && lookUp(Use.Parts.front(), nullptr);
  Trace.noteError(
      IsType ? diag::err_unknown_typename : diag::err_undeclared_var_use,
      {0,
       (IsType ? "unknown type name '" : "use of undeclared identifier '") +
           Name + "'",
       IsMember ? FileTrace::Fault::NoMatch
       : IsType ? FileTrace::Fault::Other
                : FileTrace::Fault::Undeclared,
       {Name}},
      At);
}

bool Undeclared::LookupUnqualified(LookupResult &R, Scope *Where) {
  const bool IsScope = R.getLookupKind() == Sema::LookupNestedNameSpecifierName;
  // MSVC looks in a template's bases only when it instantiates it.
  if (IsLooking || !Where || !R.empty() || R.isForRedeclaration() ||
      (!IsScope && R.getLookupKind() != Sema::LookupOrdinaryName) ||
      !Roles.inProject(R.getNameLoc()) ||
      (PP.getLangOpts().MSVCCompat && S->CurContext->isDependentContext()))
    return false;
  const std::optional<size_t> Begin = Log.find(R.getNameLoc());
  if (!Begin || Log[*Begin].isNot(tok::identifier))
    return false;
  const Token Before = Log[*Begin - 1];
  const bool InBody =
      Where->getFnParent() && !Where->isFunctionPrototypeScope();
  // A using-declaration may fail: what it names is then undeclared at each use.
  if (Before.isOneOf(tok::identifier, tok::period, tok::kw_using,
                     tok::kw_namespace, tok::kw_template) ||
      (InBody && Before.is(tok::arrow)) ||
      (Before.is(tok::equal) && Log[*Begin - 3].is(tok::kw_namespace)) ||
      IsScope != Log[*Begin + 1].is(tok::coloncolon))
    return false;

  const NameUse Use = readName(Log, *Begin);
  // The parser already holds the name after a scope, so that stands for it all.
  const size_t Head = *Begin + (IsScope ? 2 : 0);
  if (Head >= Use.End || Log[Head].isNot(tok::identifier))
    return false;
  const bool IsType = isType(Use, InBody);
  // A call may yet find its function through its arguments, and Clang keeps it
  // in any case. In C, `f(a, b) int a, b; {}` declares a and b.
  if (!IsType && ((Use.Parts.size() == 1 && Log[Use.End].is(tok::l_paren) &&
                   !Use.OuterLists) ||
                  (!InBody && !PP.getLangOpts().CPlusPlus &&
                   Before.isOneOf(tok::l_paren, tok::comma))))
    return false;
  const bool Keeps = IsType && keepsFirstArgument(Use, Head);
  NamedDecl *Found =
      IsType ? declareType(Use, Head, Keeps) : declareValue(Use, Head);
  if (!Found)
    return false;
  Found->setImplicit();
  Log.withhold(Head + 1, Use.End, Keeps ? Use.Arguments : Use.End,
               Keeps ? Use.AfterFirst : Use.End, Use.OuterLists);
  report(Use, IsType);

  if (IsScope) {
    auto *Namespace = NamespaceDecl::Create(
        S->Context, S->Context.getTranslationUnitDecl(), /*Inline=*/false,
        R.getNameLoc(), R.getNameLoc(), R.getLookupName().getAsIdentifierInfo(),
        nullptr, /*Nested=*/false);
    Namespace->setImplicit();
    Found->setDeclContext(Namespace);
    Namespace->addDecl(std::exchange(Found, Namespace));
  }
  R.addDecl(Found);
  return true;
}

} // namespace alloclint
