#include "driver/parse/MissingConstants.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Sema/ExternalSemaSource.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Scope.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace alloclint {

/// Single letters are usually template parameters that an error has lost.
static bool isInCapitals(StringRef Name) {
  return Name.size() > 1 && isUppercase(Name.front()) &&
         llvm::none_of(Name, isLowercase);
}

static StringRef lastWord(StringRef Text) {
  size_t Start = Text.size();
  while (Start > 0 && isAsciiIdentifierContinue(Text[Start - 1]))
    --Start;
  return Text.drop_front(Start);
}

/// Judges by the text around a name. Clang also looks a name up to learn
/// whether it is a type, and cannot tell us which of the two it expects.
static bool standsForNumber(StringRef Before, StringRef After, bool InBody) {
  constexpr StringRef Blanks = " \t\r\n\\";
  Before = Before.rtrim(Blanks);
  const StringRef SameLine = After.ltrim(" \t");
  After = After.ltrim(Blanks);
  if (Before.empty() || After.empty())
    return false;
  const char Last = Before.back(), Next = After.front();
  const StringRef Word = lastWord(Before.drop_back().rtrim(Blanks));
  // A call, a scope, an object, or a type before the name that it declares.
  if (StringRef("({.[").contains(Next) || After.starts_with("::") ||
      After.starts_with("->") ||
      (!SameLine.empty() && isAsciiIdentifierStart(SameLine.front())))
    return false;
  const bool StartsComment = After.starts_with("//") || After.starts_with("/*");
  if ((StringRef("/%+-").contains(Next) && !StartsComment) ||
      After.starts_with("<<"))
    return true;
  if ((StringRef("*/%+-[").contains(Last) && !Before.ends_with("*/")) ||
      Before.ends_with("<<") || lastWord(Before) == "return")
    return true;
  // "using T = NAME" and "template <class T = NAME>" give a type.
  if (Last == '=')
    return !llvm::is_contained({"using", "class", "typename"},
                               lastWord(Before.drop_back()
                                            .rtrim(Blanks)
                                            .drop_back(Word.size())
                                            .rtrim(Blanks)));
  if (Next == '*') {
    // "NAME * 4" and "NAME * OTHER" multiply; "(NAME *)p" and "NAME *p;" do
    // not.
    const StringRef Rest = After.drop_front().ltrim(Blanks);
    const StringRef Operand =
        Rest.take_while([](char C) { return isAsciiIdentifierContinue(C); });
    if (Operand.empty())
      return Rest.starts_with("(") && !Rest.starts_with("(*");
    return isDigit(Operand.front()) || Operand == "sizeof" ||
           isInCapitals(Operand) || (InBody && StringRef("(),").contains(Last));
  }
  // An argument of a call, or what a cast converts.
  const bool IsArgument = Last == ',' || Last == ')' ||
                          (Last == '(' && !Word.empty() &&
                           !llvm::is_contained({"sizeof", "alignof", "decltype",
                                                "typeid", "catch", "return"},
                                               Word));
  return InBody && IsArgument && StringRef("),;").contains(Next);
}

namespace {
class Guesser : public ExternalSemaSource {
public:
  Guesser(Sema &S, FileRoles &Roles, Tracer &Trace)
      : S(S), Roles(Roles), Trace(Trace) {}

  /// Clang calls this when it has found no declaration.
  bool LookupUnqualified(LookupResult &R, Scope *Where) override {
    const IdentifierInfo *Name = R.getLookupName().getAsIdentifierInfo();
    const SourceLocation Use = R.getNameLoc();
    if (!Name || !Where || R.getLookupKind() != Sema::LookupOrdinaryName ||
        R.isForRedeclaration() || !isInCapitals(Name->getName()) ||
        !Roles.inProject(Use) ||
        !isUsedAsNumber(Use, Where->getFnParent() != nullptr))
      return false;
    // No scope holds the variable, so a later declaration does not clash.
    VarDecl *&Constant = Constants[Name];
    if (!Constant) {
      const SourceLocation At = S.getSourceManager().getFileLoc(Use);
      Constant = VarDecl::Create(
          S.Context, S.Context.getTranslationUnitDecl(), At, At, Name,
          S.Context.IntTy,
          S.Context.getTrivialTypeSourceInfo(S.Context.IntTy, At), SC_Extern);
      Constant->setImplicit();
    }
    Trace.noteGuess(Name->getName(), Use);
    R.addDecl(Constant);
    return true;
  }

private:
  /// With "#define N GRID_ROWS", the text around N counts as well.
  bool isUsedAsNumber(SourceLocation Use, bool InBody) const {
    const SourceManager &Sources = S.getSourceManager();
    for (;; Use = Sources.getImmediateMacroCallerLoc(Use)) {
      auto [File, Offset] = Sources.getDecomposedSpellingLoc(Use);
      const StringRef Text = Sources.getBufferData(File);
      const StringRef Before = Text.take_front(Offset);
      const StringRef After = Text.drop_front(Offset).drop_while(
          [](char C) { return isAsciiIdentifierContinue(C); });
      if (standsForNumber(Before, After, InBody))
        return true;
      if (Use.isFileID() || After.starts_with("("))
        return false;
    }
  }

  Sema &S;
  FileRoles &Roles;
  Tracer &Trace;
  llvm::DenseMap<const IdentifierInfo *, VarDecl *> Constants;
};
} // namespace

void guessMissingConstants(Sema &S, FileRoles &Roles, Tracer &Trace) {
  S.addExternalSource(
      llvm::makeIntrusiveRefCnt<Guesser>(S, Roles, Trace).get());
}

} // namespace alloclint
