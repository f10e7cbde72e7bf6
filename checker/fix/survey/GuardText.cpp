#include "fix/survey/GuardText.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "fix/survey/Calls.h"
#include "fix/survey/Dialects.h"
#include "fix/survey/Queries.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include <cmath>

using namespace clang;

namespace alloclint::fix {

/// Names are looked for among so many values before the anchor, and in it.
static constexpr unsigned MaxLookBack = 4096;

GuardWriter::GuardWriter(Recorder &R, guard::Atoms &Unknowns,
                         const Stmt *Anchor, StringRef Macro)
    : R(R), Unknowns(Unknowns), Anchor(Anchor), GivenMacro(Macro),
      Range(fileRange(Anchor->getSourceRange(), R.Context)),
      File(R.Sources.getFileID(Range.getBegin())),
      Text(R.Sources.getBufferData(File)),
      Offset(R.Sources.getFileOffset(Range.getBegin())) {
  const auto [Start, End] = R.Graph.Statements.lookup(Anchor);
  guard::Extents Fixed(R.Graph, Unknowns, Start);
  const NamedDecl *Unit = R.Graph.Values[Start.Id]->Definition;
  for (unsigned Id = Start.Id; Id < std::min(End, Start.Id + MaxLookBack); ++Id)
    addName(R.Graph.Values[Id], Fixed);
  for (unsigned Id = Start.Id; Id > 0 && Id + MaxLookBack > Start.Id &&
                               R.Graph.Values[Id - 1]->Definition == Unit;
       --Id)
    if (staysAfter(R.Graph.Values[Id - 1]))
      addName(R.Graph.Values[Id - 1], Fixed);
  llvm::sort(Names, [](const Name &A, const Name &B) {
    return std::pair(A.Text.size(), StringRef(A.Text)) <
           std::pair(B.Text.size(), StringRef(B.Text));
  });
}

/// Whether D's name means D just before the anchor.
bool GuardWriter::isVisible(const ValueDecl *D) const {
  const auto *Local = dyn_cast<VarDecl>(D);
  const DeclStmt *Declared =
      Local && Local->isLocalVarDecl() ? R.Syntax.declaration(Local) : nullptr;
  for (const Stmt *Inner = Anchor, *Outer = nullptr;
       (Outer = R.Syntax.parent(Inner)); Inner = Outer)
    for (const Stmt *Earlier : Outer->children()) {
      if (Earlier == Inner)
        break;
      if (Earlier && Earlier == Declared)
        return true;
      if (const auto *List = dyn_cast_or_null<DeclStmt>(Earlier);
          List && llvm::any_of(List->decls(), [&](const Decl *Other) {
            return nameOf(dyn_cast<NamedDecl>(Other)) == nameOf(D);
          }))
        return false;
    }
  if (const auto *Parameter = dyn_cast<ParmVarDecl>(D))
    return cast<Decl>(Parameter->getDeclContext())->getBeginLoc() <=
               Anchor->getBeginLoc() ||
           Parameter->getDeclContext() ==
               dyn_cast_or_null<DeclContext>(R.Syntax.definitionOf(Anchor));
  return !Local || !Local->isLocalVarDecl();
}

/// Whether S can be evaluated once more, before the anchor.
bool GuardWriter::isAvailable(const Stmt *S) const {
  const auto *E = dyn_cast_or_null<Expr>(S);
  if (!E || isa<StringLiteral, CharacterLiteral, LambdaExpr, StmtExpr>(E) ||
      (isa<BinaryOperator, UnaryOperator>(E) &&
       E->HasSideEffects(R.Context, /*IncludePossibleEffects=*/false)))
    return false;
  if (const auto *Named = dyn_cast<DeclRefExpr>(E))
    return isVisible(Named->getDecl());
  return llvm::all_of(E->children(),
                      [&](const Stmt *Part) { return isAvailable(Part); });
}

/// Whether Read names a local variable that nothing can change afterwards.
bool GuardWriter::staysAfter(const Value *Read) const {
  const auto *Named = dyn_cast_or_null<DeclRefExpr>(
      Read->Source ? Read->Source->IgnoreParens() : nullptr);
  const auto *V = dyn_cast_or_null<VarDecl>(Named ? Named->getDecl() : nullptr);
  return V && V->hasLocalStorage() && !V->getType()->isReferenceType() &&
         Read->Variable && llvm::all_of(R.Syntax.uses(V), [&](const Expr *Use) {
           const auto *Cast =
               dyn_cast_or_null<ImplicitCastExpr>(R.Syntax.parent(Use));
           return (Cast &&
                   (Cast->isPRValue() || Cast->getType().isConstQualified())) ||
                  R.Sources.isBeforeInTranslationUnit(Use->getBeginLoc(),
                                                      Named->getBeginLoc());
         });
}

/// Such as "grid.y", or "" if At is no member of a visible variable.
std::string GuardWriter::pathOf(const Place *At) const {
  if (!At->Base)
    return At->Root && isVisible(At->Root) && At->Root->hasLocalStorage()
               ? nameOf(At->Root).str()
               : "";
  const std::string Object = At->Field ? pathOf(At->Base) : "";
  return Object.empty() ? "" : Object + "." + nameOf(At->Field).str();
}

/// Arithmetic is no name, as it would be done again in 32 bits.
static bool isArithmetic(const Expr *E) {
  const auto *Binary = dyn_cast<BinaryOperator>(E->IgnoreParenCasts());
  return Binary && Binary->getType()->isIntegerType() &&
         llvm::is_contained({BO_Add, BO_Sub, BO_Mul, BO_Div, BO_Shl},
                            Binary->getOpcode());
}

void GuardWriter::addName(const Value *V, guard::Extents &Fixed) {
  if (!V->Type.isInteger() || V->IsShare || V->Via.Does != Step::None ||
      llvm::is_contained({Op::Bound, Op::Cell}, V->Kind) ||
      (V->Kind == Op::Convert &&
       (!V->Operands[0]->Type.Floating ||
        !isa_and_nonnull<ExplicitCastExpr>(V->Source))))
    return;
  const guard::Extent Own = Fixed.of(V);
  if (!Own.IsExact || Own.Most[0].size() != 1 || Own.Most[0].asConstant())
    return;
  Name New = {Own.Most[0], "", !R.Graph.isNarrow(V), V->Type.Signed};
  if (!V->Source) {
    New.Text = V->Accessed ? pathOf(V->Accessed) : "";
  } else if (!isArithmetic(V->Source) && isAvailable(V->Source) &&
             fileRange(V->Source->getSourceRange(), R.Context).isValid()) {
    New.Text = quote(V->Source, R.Context);
    if (!bindsTightly(V->Source->IgnoreImplicit()))
      New.Text = "(" + New.Text + ")";
  }
  if (const std::optional<CallShape> Call =
          V->IsParsed && V->Source ? CallShape::of(V->Source) : std::nullopt;
      Call && !wideParser(*Call).empty() &&
      StringRef(New.Text).contains(Call->Name)) {
    New.Text.replace(New.Text.find(Call->Name), Call->Name.size(),
                     wideParser(*Call));
    New.IsWide = New.IsSigned = true;
  }
  // quote() cuts a long text short.
  if (!New.Text.empty() && !StringRef(New.Text).contains("..."))
    Names.push_back(std::move(New));
}

static std::string digitsOf(Number N) {
  return std::to_string(static_cast<int64_t>(N));
}

std::string GuardWriter::widened(const std::string &Operand) const {
  return takesCCast(R, Anchor, Range.getBegin())
             ? std::string("(") + WideType + ")" + Operand
             : std::string("static_cast<") + WideType + ">(" + Operand + ")";
}

/// For a quotient or a shift that has no name.
std::optional<GuardWriter::Spelled>
GuardWriter::spellOperation(const guard::Atom &Whole) const {
  if ((Whole.Kind != Op::Div && Whole.Kind != Op::Shl) ||
      Whole.At->Type.Floating)
    return std::nullopt;
  std::optional<Spelled> Left = spell(Whole.Operands[0], /*MustBeWide=*/true),
                         Right = spell(Whole.Operands[1]);
  if (!Left || !Right)
    return std::nullopt;
  for (Spelled *Each : {&*Left, &*Right})
    if (StringRef(Each->Shown).contains(' '))
      *Each = {"(" + Each->Code + ")", "(" + Each->Shown + ")"};
  const char *Sign = Whole.Kind == Op::Div ? " / " : " << ";
  return Spelled{Left->Code + Sign + Right->Code,
                 Left->Shown + Sign + Right->Shown};
}

std::optional<GuardWriter::Spelled>
GuardWriter::spellTerm(std::vector<unsigned> Factors, Number Times,
                       bool MustBeWide, bool FollowsWide) const {
  if (Factors.empty())
    return Spelled{MustBeWide ? widened(digitsOf(Times)) : digitsOf(Times),
                   digitsOf(Times)};
  SmallVector<std::string> Code, Shown;
  const bool IsProduct = Factors.size() > 1 || Times != 1;
  MustBeWide |= IsProduct;
  while (!Factors.empty()) {
    const Polynomial Rest = {{{Factors, 1}}};
    // `count` serves for `w * h`.
    const Name *Best = nullptr;
    for (const Name &Each : Names)
      if (const auto &[Own, Scale] = *Each.Is.Terms.begin();
          Scale == 1 && Own[0] == Factors[0] && quotient(Rest, Each.Is) &&
          (!Best || Own.size() > Best->Is.Terms.begin()->first.size()))
        Best = &Each;
    const guard::Atom &First = Unknowns[Factors[0]];
    if (Best) {
      Shown.push_back(Best->Text);
      // A wide unsigned operand would make the whole unsigned.
      const bool NeedsCast =
          Best->IsWide ? !Best->IsSigned && (MustBeWide || FollowsWide)
                       : MustBeWide;
      Code.push_back(NeedsCast ? widened(Best->Text) : Best->Text);
    } else if (const std::optional<Spelled> Own = spellOperation(First)) {
      const bool IsGrouped = IsProduct || First.Kind == Op::Shl;
      Shown.push_back(IsGrouped ? "(" + Own->Shown + ")" : Own->Shown);
      Code.push_back(IsGrouped ? "(" + Own->Code + ")" : Own->Code);
    } else {
      return std::nullopt;
    }
    if (const std::optional<Polynomial> Left =
            quotient(Rest, Best ? Best->Is : Polynomial::input(Factors[0])))
      Factors = Left->Terms.begin()->first;
    MustBeWide = false;
    FollowsWide = true;
  }
  if (Times != 1)
    for (auto *List : {&Code, &Shown})
      List->push_back(digitsOf(Times));
  return Spelled{llvm::join(Code, " * "), llvm::join(Shown, " * ")};
}

std::optional<GuardWriter::Spelled> GuardWriter::spell(const Polynomial &P,
                                                       bool MustBeWide) const {
  std::vector<std::pair<std::vector<unsigned>, Number>> Terms(P.Terms.begin(),
                                                              P.Terms.end());
  llvm::sort(Terms, [](const auto &A, const auto &B) {
    return std::tuple(A.second > 0 && !A.first.empty(), A.first.size(),
                      B.first) > std::tuple(B.second > 0 && !B.first.empty(),
                                            B.first.size(), A.first);
  });
  Spelled Whole;
  for (const auto &[Factors, Times] : Terms) {
    if (Times != std::floor(Times) || std::abs(Times) > INT64_MAX)
      return std::nullopt;
    const bool IsFirst = Whole.Code.empty();
    const std::optional<Spelled> Own =
        spellTerm(Factors, std::abs(Times),
                  IsFirst && (MustBeWide || Terms.size() > 1), !IsFirst);
    if (!Own)
      return std::nullopt;
    const char *Sign =
        Times < 0 ? (IsFirst ? "-" : " - ") : (IsFirst ? "" : " + ");
    Whole = {Whole.Code + Sign + Own->Code, Whole.Shown + Sign + Own->Shown};
  }
  return Terms.empty() ? Spelled{"0", "0"} : Whole;
}

/// `assert` is never chosen, since a release build drops it.
std::optional<CheckMacroUse> GuardWriter::macro() const {
  llvm::MapVector<StringRef, std::pair<unsigned, CheckMacroUse>> Uses;
  for (const CheckMacroUse &Use : R.Graph.CheckMacros)
    if (GivenMacro.empty()
            ? R.Sources.getFileID(Use.Where) == File && Use.Name != "assert"
            : Use.Name == GivenMacro) {
      auto &[Count, Known] = Uses.insert({Use.Name, {0, Use}}).first->second;
      ++Count;
      Known.HasMessage |= Use.HasMessage;
    }
  std::optional<CheckMacroUse> Best;
  if (!Uses.empty())
    Best = llvm::max_element(llvm::make_second_range(Uses), llvm::less_first())
               ->second;
  else if (!GivenMacro.empty())
    Best = {{}, GivenMacro, GivenMacro != "assert"};
  // exit() would end the user's Python session.
  else if (usesPyTorch(R.Context))
    Best = {{}, "TORCH_CHECK", true};
  if (Best)
    Best->HasMessage =
        R.Hidden.takesSecondArgument(Best->Name)
            .value_or(Best->HasMessage || Best->Name == "TORCH_CHECK");
  return Best;
}

static StringRef lineBreakOf(StringRef Text) {
  return Text.take_until([](char C) { return C == '\n'; }).ends_with("\r")
             ? "\r\n"
             : "\n";
}

/// Includes a C header, unless the file has it or uses Word already.
void GuardWriter::include(StringRef Header, StringRef Word, GuardSite &Site) {
  const StringRef Before = Text.take_front(Offset);
  const std::string InC = ("<" + Header + ".h>").str(),
                    InCxx = ("<c" + Header + ">").str();
  if (Before.contains(InC) || Before.contains(InCxx) || Before.contains(Word))
    return;
  // After the first #include that is compiled whenever the anchor is.
  size_t At = Text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  SmallVector<size_t> Firsts = {0};
  for (const StringRef Line : llvm::split(Before, '\n')) {
    StringRef Directive = Line.ltrim();
    if (!Directive.consume_front("#"))
      continue;
    Directive = Directive.ltrim();
    if (Directive.starts_with("if"))
      Firsts.push_back(0);
    else if (Directive.starts_with("el"))
      Firsts.back() = 0;
    else if (Directive.starts_with("endif") && Firsts.size() > 1)
      Firsts.pop_back();
    else if (Directive.starts_with("include") && !Firsts.back() &&
             !Line.contains("/*"))
      Firsts.back() = Line.end() + 1 - Text.begin();
  }
  if (const auto *Found =
          llvm::find_if(Firsts, [](size_t Each) { return Each; });
      Found != Firsts.end())
    At = *Found;
  const bool HasCxxHeaders =
      R.Context.getLangOpts().CPlusPlus && Before.contains("<cstd");
  Site.Includes.push_back(
      {R.span(R.Sources.getComposedLoc(File, At)),
       ("#include " + (HasCxxHeaders ? InCxx : InC) + lineBreakOf(Text))
           .str()});
}

static StringRef lineBefore(StringRef Text, size_t Offset) {
  const StringRef Before = Text.take_front(Offset);
  return Before.substr(Before.rfind('\n') + 1);
}

static StringRef indentOf(StringRef Line) {
  return Line.take_while([](char C) { return C == ' ' || C == '\t'; });
}

/// A line that starts with a tab is one level deeper.
void GuardWriter::place(ArrayRef<std::string> Lines, GuardSite &Site) {
  const Stmt *Around = R.Syntax.parent(Anchor);
  const StringRef Line = lineBefore(Text, Offset), Indent = indentOf(Line);
  const auto [OuterFile, OuterOffset] =
      R.Sources.getDecomposedLoc(R.Sources.getFileLoc(Around->getBeginLoc()));
  StringRef Level = Indent;
  if (OuterFile != File ||
      !Level.consume_front(indentOf(lineBefore(Text, OuterOffset))) ||
      Level.empty())
    Level = Indent.contains('\t') ? "\t" : "  ";
  const bool StartsLine = Line == Indent;
  const std::string Break =
      StartsLine ? (lineBreakOf(Text) + Indent).str() : " ";
  std::string Whole;
  for (StringRef Each : Lines) {
    const bool IsDeeper = Each.consume_front("\t");
    Whole += ((IsDeeper && StartsLine ? Level : "") + Each + Break).str();
  }
  // Nothing may come between a pragma and its loop.
  size_t At = Offset;
  for (size_t Above = Offset - Line.size();
       StartsLine && Above > 0 &&
       lineBefore(Text, Above - 1).ltrim().starts_with("#pragma");)
    At = Above -= lineBefore(Text, Above - 1).size() + 1;
  if (At != Offset)
    Whole = (Indent + StringRef(Whole).drop_back(Indent.size())).str();
  Site.Text = {R.span(R.Sources.getComposedLoc(File, At)), Whole};
  if (isa<CompoundStmt, SwitchCase, LabelStmt>(Around))
    return;
  unsigned End = R.Sources.getFileOffset(Range.getEnd());
  if (const StringRef Rest = Text.substr(End).ltrim(); Rest.starts_with(";"))
    End = Rest.begin() + 1 - Text.begin();
  // The brace ends the line above, unless a comment or a directive does.
  const size_t HeadEnd = Text.take_front(At).rtrim().size();
  if (const StringRef Head = lineBefore(Text, HeadEnd);
      StartsLine && Indent.ends_with(Level) && !Head.contains("//") &&
      !Head.contains('#'))
    Site.Braces = {
        R.span(R.Sources.getComposedLoc(File, HeadEnd), End - HeadEnd), " {",
        (StringRef(Break).drop_back(Level.size()) + "}").str()};
  else
    Site.Braces = {R.span(R.Sources.getComposedLoc(File, At), End - At),
                   "{" + Break, Break + "}"};
}

/// `n - 1 <= INT_MAX` always holds for an `int`, whatever was read into it.
bool GuardWriter::cannotFail(const Polynomial &Subject, Number Most) const {
  for (const Name &Each : Names)
    if (const std::optional<Number> More = (Subject - Each.Is).asConstant())
      return !Each.IsWide &&
             *More + (Each.IsSigned ? INT32_MAX : UINT32_MAX) <= Most;
  return false;
}

std::optional<GuardSite> GuardWriter::write(const Polynomial &Subject,
                                            Number Most) {
  const std::optional<Spelled> Own = spell(Subject);
  if (!Own || cannotFail(Subject, Most))
    return std::nullopt;
  GuardSite Site;
  Site.Subject = Own->Shown;
  const std::string Limit = Most == INT32_MAX    ? "INT_MAX"
                            : Most == UINT32_MAX ? "UINT_MAX"
                                                 : digitsOf(Most);
  if (Most >= INT32_MAX)
    include("limits", "INT_MAX", Site);
  // The message may be taken for a format.
  const std::string Message =
      llvm::join(llvm::split(Own->Shown, '%'), "mod") + " is too large for " +
      (Most >= INT32_MAX ? "32 bits" : "a side of a grid");
  if (const std::optional<CheckMacroUse> Check = macro()) {
    place({(Check->Name + "(" + Own->Code + " <= " + Limit +
            (Check->HasMessage ? ", \"" : " && \"") + Message + "\");")
               .str()},
          Site);
    return Site;
  }
  include("stdio", "fprintf(", Site);
  include("stdlib", "exit(", Site);
  place({"if (" + Own->Code + " > " + Limit + ") {",
         "\tfprintf(stderr, \"" + Message + "\\n\");", "\texit(1);", "}"},
        Site);
  return Site;
}

} // namespace alloclint::fix
