#include "driver/coverage/Problems.h"
#include "driver/sources/Condition.h"
#include "driver/sources/LibraryNames.h"
#include "driver/sources/Macros.h"
#include "driver/sources/Submodules.h"
#include "support/Paths.h"
#include "support/Words.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace alloclint {

/// A name in capitals that nothing declares is usually a -D of the build's.
static std::string remedyFor(const FileTrace::Fault &Error) {
  if (Error.Why == FileTrace::Fault::Undeclared && !Error.Names.empty() &&
      none_of(Error.Names.front(), isLower))
    return "; if the build defines it, add '-- -D" + Error.Names.front() +
           "=VALUE'";
  return "; give the build's flags after '--', or its database with -p";
}

static std::string blame(const Submodule &Empty) {
  return "the submodule '" + Empty.Path + "' is empty: " + Empty.howToFill();
}

static std::string remedyFor(StringRef Header, StringRef Includer,
                             const Unit &U, const Toolchain &Tools) {
  const std::vector<Submodule> Empty = emptySubmodules(Includer);
  for (const Submodule &Each : Empty)
    if (Each.mayHold(Header, Includer))
      return blame(Each);
  const bool NeedsToolkit =
      !Tools.Cuda && (vendorOfHeader(Header) == GpuVendor::Cuda ||
                      startsWithAny(Header, {"cuda", "npp", "nv"}));
  std::string Remedy =
      std::string(NeedsToolkit ? "name a toolkit with --cuda-path=DIR, or "
                               : "") +
      "add its directory with '-- -I DIR'";
  for (const Submodule &Each : Empty)
    if (Each.isSearchedBy(U))
      return blame(Each) + ", or " + Remedy;
  return Remedy;
}

/// Where a stand-in takes the place of a submodule's header, none is missing,
/// and only the errors show that more is needed.
static std::optional<Submodule> replacedSubmodule(const Unit &U,
                                                  const Toolchain &Tools) {
  for (const Submodule &Each : emptySubmodules(U.main().Path))
    for (StringRef Header : U.LibraryHeaders)
      if (Each.mayHold(Header, U.main().Path) && Tools.finds(Header) &&
          !Tools.bundles(Header) && !Tools.toolkitHas(Header) &&
          !Tools.isInstalled(Header))
        return Each;
  return std::nullopt;
}

std::vector<std::string> describeFaults(const Unit &U,
                                        ArrayRef<FileTrace> Files,
                                        const Toolchain &Tools) {
  auto Place = [&](const FileTrace &File, unsigned Line) {
    if (Line == 0)
      return std::string("the command line");
    return (&File == Files.data() ? "line " : shown(File.Path) + ":") +
           utostr(Line);
  };
  std::vector<std::string> Problems;
  std::set<StringRef> Named;
  unsigned Errors = 0;
  const FileTrace *First = nullptr;
  for (const FileTrace &File : Files) {
    for (const FileTrace::Fault &Header : File.MissingHeaders)
      if (Named.insert(Header.Text).second)
        Problems.push_back("header '" + Header.Text + "' not found (" +
                           Place(File, Header.Line) + "); " +
                           remedyFor(Header.Text, File.Path, U, Tools));
    Errors += File.ErrorCount;
    // The main file's errors often follow from a header's.
    if (File.ErrorCount && (!First || First == Files.data()))
      First = &File;
  }
  if (First) {
    const FileTrace::Fault &Error = First->Errors.front();
    std::string Remedy = Named.empty() ? remedyFor(Error) : "";
    if (auto Empty = replacedSubmodule(U, Tools))
      Remedy = "; " + blame(*Empty);
    Problems.push_back(counted(Errors, "error") +
                       (Errors == 1 ? " at " : ", as at ") +
                       Place(*First, Error.Line) + ": " + Error.Text + Remedy);
  }
  return Problems;
}

/// Whether another branch of the same #if was compiled, and has a size call or
/// kernel code of its own.
static bool hasCompiledAlternative(const Outline &Text, const FileTrace &Trace,
                                   const Outline::Branch &Skipped) {
  return any_of(concat<const Outline::Call>(Text.SizeCalls, Text.DeviceCode),
                [&](const Outline::Call &Call) {
                  for (int B = Call.In; B != Outline::Unconditional;
                       B = Text.Branches[B].Parent)
                    if (Text.Branches[B].OpeningLine == Skipped.OpeningLine)
                      return !Trace.skipping(Call.Offset);
                  return false;
                });
}

std::string describeSkipped(const Unit &U, const SourceFile &File,
                            const FileTrace &Trace, int Branch,
                            SkippedCode Code) {
  const unsigned SizeCalls = Code.SizeCalls;
  int Outermost = Trace.outermostSkipped(File.Text, Branch);
  const Outline::Branch *Failed =
      &File.Text
           .Branches[Outermost == Outline::Unconditional ? Branch : Outermost];
  std::string Text = (SizeCalls            ? counted(SizeCalls, "size call")
                      : Code.CallsWrappers ? "code that allocates or copies"
                                           : "GPU code") +
                     " behind " + Failed->Condition + " (line " +
                     utostr(Failed->Line) + ") " +
                     (SizeCalls > 1 ? "were" : "was") + " not analysed";
  std::vector<std::string> Flags =
      missingFlags(U, Trace.flagsToReach(File.Text, Branch));
  for (StringRef Given : reverse(U.Command.Flags))
    if (!is_contained(U.InferredMacros, Given) &&
        any_of(Flags,
               [&](StringRef F) { return macroOf(F) == macroOf(Given); }))
      return Text + ": the given flag '" + Given.str() +
             "' leaves it out, so nothing is missing from that build";
  // The device side is tried without being asked for.
  const bool OnDevice = any_of(Flags, deviceSideOf);
  erase_if(Flags, [&](StringRef F) {
    return deviceSideOf(F) || definesInSource(U, macroOf(F));
  });
  if (Flags.empty())
    return Text +
           (OnDevice ? ": no file that reaches it is compiled for that GPU"
                     : ": the sources or the toolchain decide that condition");
  return Text + "; add '-- " + join(Flags, " ") + "'" +
         (hasCompiledAlternative(File.Text, Trace, *Failed)
              ? " in a second run, since that hides the branch which was "
                "analysed"
              : "");
}

std::string describeLost(ArrayRef<const Outline::Call *> Calls,
                         bool HadErrors) {
  constexpr size_t MaxLinesShown = 5;
  std::string Lines =
      join(map_range(Calls.take_front(MaxLinesShown),
                     [](const Outline::Call *C) { return utostr(C->Line); }),
           ", ");
  bool One = Calls.size() == 1;
  bool InMacros =
      all_of(Calls, [](const Outline::Call *C) { return C->Macro; });
  return counted(Calls.size(), "size call") + (One ? " (line " : " (lines ") +
         Lines + (Calls.size() > MaxLinesShown ? ", ...) " : ") ") +
         (One ? "was" : "were") + " not analysed: " +
         (InMacros ? "no code that was parsed uses the macro"
          : HadErrors
              ? "errors made Clang drop the code"
              : "a macro discards the code, or the name is not the GPU API's");
}

} // namespace alloclint
