#include "driver/FixVetoes.h"
#include "driver/apply/Fixes.h"
#include "driver/commands/SourceCommand.h"
#include "support/Paths.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace alloclint {

static bool includes(const Unit &U, StringRef File) {
  return any_of(U.Files, [&](const SourceFile *F) { return F->Path == File; });
}

static bool mentions(const Unit &U, StringRef Name) {
  return any_of(U.Files, [Id = nameId(Name)](const SourceFile *File) {
    return File->Text.mentions(Id);
  });
}

bool dependsOn(const Unit &U, const Edit &E) {
  return includes(U, E.File) ||
         (!E.Interface.empty() && mentions(U, E.Interface));
}

std::string FixVetoes::whyOffLimits(const std::string &File) const {
  std::string Name = "'" + shown(File) + "'";
  if (!Layout.isUnderPaths(File))
    return Name + " is outside the given paths; add it to them";
  if (Layout.isExcluded(File))
    return Name + " is excluded; run without that --exclude";
  if (const StringRef Folder = Layout.vendoredFolderOf(File);
      !Folder.empty() && !Wanted.names(File))
    return Name + " is vendored code; to edit it all the same, give '" +
           shown(Folder) + "' as a path, or name it with --only";
  if (isSourceOrHeader(File) && !Layout.files().count(File))
    return Name + " is build output or in a hidden directory; change what it "
                  "is made from";
  if (std::optional<std::string> Reason = whyNotWritable(File))
    return Name + " cannot be rewritten: " + *Reason;
  for (const ParsedUnit &Parsed : Units)
    if (!Parsed.Result.Failure.empty() && includes(Parsed.U, File))
      return Name + " is also part of '" + shown(Parsed.U.main().Path) +
             "', which could not be analysed; mend that first";
  return "";
}

/// The first thing that the parse of a unit missed, or "".
static std::string firstFault(const ParseResult &Result) {
  for (const FileTrace &File : Result.Files) {
    if (!File.MissingHeaders.empty())
      return "'" + File.MissingHeaders.front().Text + "' was not found";
    if (!File.Errors.empty())
      return shown(File.Path) + ":" + std::to_string(File.Errors.front().Line) +
             ": " + File.Errors.front().Text;
  }
  return Result.Failure;
}

/// An interface may change only if all of its users were seen.
std::string FixVetoes::whyNotUnderstood(const Edit &E) const {
  bool HasMain = any_of(Units, [&](const ParsedUnit &Parsed) {
    return Parsed.U.main().Text.hasMain() && includes(Parsed.U, E.File);
  });
  for (const ParsedUnit &Parsed : Units) {
    const Unit &U = Parsed.U;
    std::string Fault = U.IsVariant ? "" : firstFault(Parsed.Result);
    // Where the declaration is in sight, the survey finds each use that an
    // error hides. Only a missing header can have more.
    if (Fault.empty() || !mentions(U, E.Interface) ||
        (includes(U, E.File) && Parsed.Result.Failure.empty() &&
         !Parsed.Result.missingHeaders()))
      continue;
    // Without the edited file, it can only have a declaration of its own, or
    // lack the header. Two programs share no name.
    const Outline &Own = U.main().Text;
    bool MayUseIt =
        includes(U, E.File) ||
        (!(HasMain && Own.hasMain()) && Own.mentions(nameId(E.Interface)) &&
         (!Parsed.Result.Failure.empty() ||
          is_contained(U.LibraryHeaders, sys::path::filename(E.File).str()) ||
          is_contained(Own.Prototypes, nameId(E.Interface)) ||
          is_contained(Own.Externs, nameId(E.Interface))));
    if (MayUseIt)
      return "'" + E.Interface + "' would change, but '" +
             shown(U.main().Path) + "' uses it and was not fully understood (" +
             Fault + "); give that file its flags and headers";
  }
  return "";
}

const std::string &FixVetoes::whyNot(const Edit &E) {
  auto [Entry, IsNew] = Known.try_emplace({E.File, E.Interface});
  std::string &Why = Entry->second;
  if (IsNew)
    Why = whyOffLimits(E.File);
  if (IsNew && Why.empty() && !E.Interface.empty())
    Why = whyNotUnderstood(E);
  return Why;
}

} // namespace alloclint
