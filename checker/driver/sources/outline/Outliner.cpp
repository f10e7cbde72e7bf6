// Walks a file's tokens once. It reads #include and #define itself, and hands
// the rest to the other readers in this folder.

#include "driver/sources/outline/Uses.h"
#include "ir/Survey.h"
#include "clang/Basic/CharInfo.h"

using namespace llvm;
using namespace alloclint::outlining;

namespace alloclint {

namespace {

class Outliner {
public:
  explicit Outliner(StringRef Text) : Words(Text) {}
  Outline run();

private:
  void directive(size_t First, size_t End);
  void include(size_t Operand);
  void define(size_t Name, size_t End);
  void findCommentedSwitches();
  void finish();

  Tokens Words;
  Outline Result;
  Conditionals Branches{Words, Result};
  Declarations Code{Words, Result};
  Uses Used{Words, Branches, Result};
  DenseSet<NameId> Names;
};

} // namespace

Outline Outliner::run() {
  for (size_t I = 1; I < Words.last();) {
    if (Words[I].Kind == tok::hash && Words[I].StartsLine) {
      const bool BetweenDeclarations = Code.At.Start == I;
      const size_t End = Words.endOfLine(I);
      if (I + 1 < End)
        directive(I + 1, End);
      I = End;
      if (BetweenDeclarations)
        Code.At.Start = I;
    } else if (Branches.isDead()) {
      Code.At.Start = ++I;
    } else {
      if (Words[I].isName())
        Names.insert(Words[I].id());
      Used.read(I, Code.function());
      Code.read(I++, Branches.branch());
    }
  }
  findCommentedSwitches();
  finish();
  return std::move(Result);
}

void Outliner::finish() {
  sortUnique(Result.Prototypes);
  sortUnique(Result.Decorations);
  sortUnique(Result.Variables);
  sortUnique(Result.Stored);
  Result.WideTypes = fix::countSpellings(Words.text());
  Result.HasNoLintBlocks = Words.text().contains("NOLINTBEGIN") ||
                           Words.text().contains("NOLINTEND");
  Result.Names.assign(Names.begin(), Names.end());
  sort(Result.Names);
  for (Outline::Definition &D : Result.Definitions)
    sortUnique(D.Callees);
}

void Outliner::directive(size_t First, size_t End) {
  const StringRef Kind = Words[First].Text;
  const bool HasEffect = !Branches.isDead() && First + 1 < End;
  if (Kind.starts_with("if") || Kind.starts_with("el") || Kind == "endif")
    Branches.read(First, End, Code.At);
  else if (HasEffect && Kind == "include")
    include(First + 1);
  else if (HasEffect && Kind == "define")
    define(First + 1, End);
}

void Outliner::include(size_t Operand) {
  StringRef Rest = Words.text().drop_front(Words.offsetOf(Operand));
  bool Angled = Rest.consume_front("<");
  if (!Angled && !Rest.consume_front("\""))
    return;
  StringRef Name =
      Rest.take_front(Rest.find_first_of(Angled ? ">\r\n" : "\"\r\n"));
  if (Name.empty())
    return;
  Result.Includes.push_back(
      {Name.str(), Angled, Words.offsetOf(Operand), Branches.branch()});
  // A quoted "cuda.h" is often the project's own.
  if (Angled || Name != "cuda.h")
    Used.noteVendor(vendorOfHeader(Name));
}

void Outliner::define(size_t Name, size_t End) {
  const int Branch = Branches.branch();
  Outline::Definition Macro;
  Macro.Name = Words[Name].id();
  Macro.IsMacro = Macro.MayReturnSize = Macro.MayForwardSize = true;
  Macro.Offset = Words.offsetOf(Name);
  Macro.In = Branch;
  Macro.IsDefault = Branch != Outline::Unconditional &&
                    is_contained(Result.Branches[Branch].Flags,
                                 "-U" + Words[Name].Text.str());
  if (Macro.IsDefault && Result.Branches[Branch].Flags.size() == 1)
    Result.Branches[Branch].IsGuard = true;
  if (End == Name + 1 ||
      (End == Name + 2 && Words[Name + 1].spellsAny({"0", "1"})))
    Result.Switches.push_back({Macro.Name, Words.offsetOf(Name - 1)});
  Words.forgetKind(Name);
  for (size_t I = Name + 1; I < End; ++I)
    Used.read(I, &Macro);
  Macro.IsWrapper = Macro.CallsSizeApi;
  Result.Definitions.push_back(std::move(Macro));
}

void Outliner::findCommentedSwitches() {
  constexpr StringLiteral Define = "#define";
  const StringRef Text = Words.text();
  for (size_t At = 0; (At = Text.find(Define, At)) != StringRef::npos;
       At += Define.size()) {
    StringRef Before = Text.take_front(At).rtrim(" \t");
    if (Before.ends_with("//") || Before.ends_with("/*"))
      Result.Switches.push_back(
          {nameId(Text.drop_front(At + Define.size())
                      .ltrim(" \t")
                      .take_while([](char C) {
                        return clang::isAsciiIdentifierContinue(C);
                      }))});
  }
}

Outline outline(StringRef Text) { return Outliner(Text).run(); }

} // namespace alloclint
