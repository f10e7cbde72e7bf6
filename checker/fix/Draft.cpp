#include "fix/Draft.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace alloclint {

void Draft::replace(CharSourceRange Range, const Twine &Text) {
  if (Made.emplace(Range.getBegin(), Range.getEnd(), Text.str()).second)
    Edits.push_back({Range.getBegin(),
                     static_cast<unsigned>(textOf(Range, Context).size()),
                     Text.str()});
}

void Draft::surround(CharSourceRange Range, const Twine &Before,
                     const Twine &After) {
  if (!Made.emplace(Range.getBegin(), Range.getEnd(), Before.str()).second)
    return;
  Edits.push_back({Range.getBegin(), 0, Before.str()});
  if (!After.str().empty())
    Edits.push_back({Range.getEnd(), 0, After.str()});
}

StringRef Draft::spaceBefore(CharSourceRange Range) const {
  const SourceManager &Sources = Context.getSourceManager();
  bool Touches =
      Sources.getFileOffset(Range.getBegin()) > 0 &&
      isAsciiIdentifierContinue(Sources.getCharacterData(Range.getBegin())[-1]);
  return Touches ? " " : "";
}

std::string Draft::sizeType() const {
  const SourceManager &Sources = Context.getSourceManager();
  auto Declares = [&](const DeclContext *Scope) {
    for (const NamedDecl *D :
         Scope->lookup(&const_cast<ASTContext &>(Context).Idents.get("size_t")))
      for (const Decl *Each : D->redecls())
        if (Each->getLocation().isValid() &&
            (Edits.empty() || Each->isFromASTFile() ||
             Sources.isBeforeInTranslationUnit(
                 Sources.getFileLoc(Each->getLocation()), Edits[0].Where)))
          return true;
    return false;
  };
  const TranslationUnitDecl *Unit = Context.getTranslationUnitDecl();
  if (Declares(Unit))
    return "size_t";
  for (const NamedDecl *D :
       Unit->lookup(&const_cast<ASTContext &>(Context).Idents.get("std")))
    if (isa<NamespaceDecl>(D) && Declares(cast<NamespaceDecl>(D)))
      return "std::size_t";
  return "unsigned long long";
}

std::vector<TextEdit> Draft::finish() const {
  std::multimap<std::pair<SourceLocation, unsigned>, TextEdit> Sorted;
  for (const TextEdit &E : llvm::reverse(Edits))
    Sorted.emplace(std::pair(E.Where, E.Length), E);
  std::vector<TextEdit> Merged;
  std::string Type = wideType();
  for (TextEdit &E : llvm::make_second_range(Sorted)) {
    for (size_t At; (At = E.Text.find(WideType)) != std::string::npos;)
      E.Text.replace(At, WideType.size(), Type);
    // Tools that apply edits disagree on the order of two at one place.
    if (!Merged.empty() &&
        Merged.back().Where.getLocWithOffset(
            static_cast<int>(Merged.back().Length)) == E.Where) {
      Merged.back().Length += E.Length;
      Merged.back().Text += E.Text;
    } else {
      Merged.push_back(std::move(E));
    }
  }
  return Merged;
}

} // namespace alloclint
