#include "tidy/Fixes.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace alloclint {

static bool matches(const std::optional<std::string> &Pattern, StringRef Name) {
  return Pattern && !Pattern->empty() && llvm::Regex(*Pattern).match(Name);
}

static bool passesLineFilter(ArrayRef<tidy::FileFilter> Filters, StringRef Name,
                             unsigned Line) {
  for (const tidy::FileFilter &Filter : Filters)
    if (Name.ends_with(Filter.Name))
      return Filter.LineRanges.empty() ||
             llvm::any_of(Filter.LineRanges, [&](const auto &Range) {
               return Range.first <= Line && Line <= Range.second;
             });
  return Filters.empty();
}

std::optional<std::string> whyFiltered(SourceLocation Where,
                                       const SourceManager &Sources,
                                       const tidy::ClangTidyContext &Tidy) {
  const tidy::ClangTidyOptions &Options = Tidy.getOptions();
  StringRef Name = Sources.getFilename(Where);
  if (!Sources.isInMainFile(Where)) {
    if (!matches(Options.HeaderFilterRegex, Name))
      return "this header is outside the header filter; add it to "
             "--header-filter";
    if (matches(Options.ExcludeHeaderFilterRegex, Name))
      return "--exclude-header-filter hides this header; run without it";
  }
  if (!passesLineFilter(Tidy.getGlobalOptions().LineFilter, Name,
                        Sources.getSpellingLineNumber(Where)))
    return "--line-filter hides this line; run without it";
  return std::nullopt;
}

Edit asReplacement(Edit E, StringRef Text) {
  if (E.Length)
    return E;
  auto Continues = [&](size_t At) {
    return At < Text.size() && (Text[At] & 0xC0) == 0x80;
  };
  if (E.Offset < Text.size() && Text[E.Offset] != '\r' &&
      Text[E.Offset] != '\n') {
    for (E.Length = 1; Continues(E.Offset + E.Length);)
      ++E.Length;
    E.Text += Text.substr(E.Offset, E.Length);
  } else if (E.Offset > 0) {
    --E.Offset;
    for (E.Length = 1; Continues(E.Offset) && E.Offset > 0; --E.Offset)
      ++E.Length;
    E.Text.insert(0, Text.substr(E.Offset, E.Length));
  }
  return E;
}

} // namespace alloclint
