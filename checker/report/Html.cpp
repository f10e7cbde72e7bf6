// One page that needs no other file. The findings travel in it as JSON, and
// html/list.js draws only the rows that are on screen.

#include "report/Answers.h"
#include "report/Diff.h"
#include "report/Formats.h"
#include "report/HtmlMeasured.h"
#include "report/Identity.h"
#include "report/Limits.h"
#include "report/Measured.h"
#include "report/Outlook.h"
#include "report/Roots.h"
#include "report/Totals.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include <map>

namespace alloclint {

using llvm::StringRef;
using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

/// html/page.html with its style sheet and script in place.
static constexpr llvm::StringLiteral Page =
#include "Page.inc"
    ;

/// A line is a string, or three of them if the middle one is marked.
static Value toJSON(const Excerpt &E) {
  if (E.Marked.empty())
    return E.Before + E.After;
  return Array{E.Before, E.Marked, E.After};
}

/// As a string, because JavaScript's numbers are exact only up to 2^53.
static Value exactly(std::optional<uint64_t> Number) {
  return Number ? Value(std::to_string(*Number)) : Value(nullptr);
}

/// One printable word that a shell reads as Bytes.
static std::string shellWord(StringRef Bytes) {
  if (llvm::all_of(Bytes, [](char C) {
        return llvm::isAlnum(C) || StringRef("_./:+-=").contains(C);
      }))
    return Bytes.str();
  if (printable(Bytes) == Bytes &&
      Bytes.find_first_of("'\t") == StringRef::npos)
    return "'" + Bytes.str() + "'";
  std::string Word = "$'";
  for (char C : Bytes)
    if (llvm::isPrint(C) && !StringRef("'\\!").contains(C))
      Word += C;
    else
      Word += "\\x" + llvm::toHex(StringRef(&C, 1));
  return Word + "'";
}

/// The keys of FIX_STATES in html/model.js.
static StringRef fixState(const Report &R, const Finding &F) {
  FixCounts Count;
  Count.add(R, F);
  if (Count.Fixed)
    return "fixed";
  if (Count.Fixable)
    return "fixable";
  if (Count.LeftAlone)
    return "leftAlone";
  if (Count.WholeProgram)
    return "wholeProgram";
  return Count.Unsafe ? "unsafe" : "none";
}

/// Where Offset is once the sorted Edits are made. The start and the end of a
/// range both take in the new text that they touch.
static unsigned offsetAfter(llvm::ArrayRef<Edit> Edits, unsigned Offset,
                            bool IsEnd) {
  unsigned Added = 0, Removed = 0;
  for (const Edit &E : Edits) {
    if (E.Offset > Offset)
      break;
    if (!IsEnd && (Offset == E.Offset || Offset < E.Offset + E.Length))
      return E.Offset + Added - Removed;
    Offset = std::max(Offset, E.Offset + E.Length);
    Added += E.Text.size();
    Removed += E.Length;
  }
  return Offset + Added - Removed;
}

/// As listLimits(), without the limits that --fix has done away with.
static std::vector<ShownProgram> listLimitsLeft(const Report &R) {
  std::vector<ShownProgram> Programs = listLimits(R, /*WithProved=*/true);
  for (ShownProgram &P : Programs)
    llvm::erase_if(P.Limits, [](const ShownLimit &L) {
      return !L.Findings.empty() && L.isLifted() && !L.Subject->IsProved;
    });
  llvm::erase_if(Programs,
                 [](const ShownProgram &P) { return P.Limits.empty(); });
  return Programs;
}

/// The findings that runs have seen to break, numbered from the first to do so.
static llvm::DenseMap<const Finding *, unsigned> rankBreaking(const Report &R) {
  llvm::DenseMap<const Finding *, unsigned> Ranks;
  if (R.FollowsRuns)
    for (const Identified &Item : listFindings(R, Order::Risk))
      if (const std::optional<Measurement> &M = Item.Subject->Measured;
          M && M->breaks())
        Ranks.try_emplace(Item.Subject, Ranks.size());
  return Ranks;
}

namespace {
class PageData {
public:
  explicit PageData(const Report &R)
      : R(R), Root(projectRoot(R)), Sources(R), Edits(editsByFile(R.Findings)),
        Ranks(rankBreaking(R)) {}

  void write(llvm::json::OStream &J) {
    J.attribute("project",
                printable(llvm::sys::path::filename(auditedDirectory(R))));
    J.attribute("version", toolVersion());
    J.attribute("accepted", static_cast<uint64_t>(R.Accepted.size()));
    J.attributeObject("checks", [&] {
      for (Check C : AllChecks)
        J.attribute(checkName(C), helpFor(C).Description);
    });
    J.attributeObject("risks", [&] {
      for (Risk Level : RisksDescending)
        J.attribute(riskName(Level), helpFor(Level));
    });
    J.attributeArray("findings", [&] {
      // A fingerprint changes with the directory that alloclint runs in, so the
      // reader's marks also go by one that is taken from the checkout's top.
      for (auto [Item, FromTop] : llvm::zip_equal(
               listFindings(R, Order::Place),
               listFindings(R, Order::Place, checkoutOf(auditedDirectory(R)))))
        J.value(finding(Item, FromTop.Fingerprint));
    });
    J.attribute("run", run());
    if (R.FollowsRuns)
      J.attribute("runs", describeRuns(R));
    if (R.FixedGroups)
      J.attribute("afterFix", afterFix());
    J.attributeArray("programs", [&] {
      for (const ShownProgram &P : listLimitsLeft(R))
        J.value(program(P));
    });
    J.attributeArray("verdicts", [&] {
      for (const Answer &A : listAnswers(R, Root))
        J.value(Object{{"outcome", outcomeName(A.Outcome)},
                       {"headline", A.Headline},
                       {"details", A.Details}});
    });
    J.attributeObject("fixes", [&] {
      for (const auto &[Group, Changes] : showFixes(R, Sources))
        J.attribute(std::to_string(Group), fix(Changes));
    });
    J.attributeArray("files", [&] {
      for (const FileCoverage *File : listFiles(R))
        J.value(coverage(*File));
    });
  }

private:
  std::string name(StringRef File) const {
    return printable(relativePath(File, Root));
  }

  std::string pathWord(StringRef Path) const {
    std::string Near = relativePath(Path, R.WorkingDirectory);
    if (Near.empty())
      Near = ".";
    if (Near.front() == '-')
      Near.insert(0, "./");
    return shellWord(Near);
  }

  /// What the page's commands repeat of this run's command line.
  Object run() const {
    Array Paths, Assumptions;
    for (const std::string &Path : R.Paths)
      Paths.push_back(pathWord(Path));
    // .clang-tidy may name what is not here, and the command line may not.
    for (const Assumption &A : R.Settings.Assumptions)
      if (llvm::none_of(R.UnknownNames, [&](const UnknownName &Unknown) {
            return Unknown.Name == A.Name;
          }))
        Assumptions.push_back(
            Object{{"name", printable(A.Name)},
                   {"value", exactly(A.Value)},
                   {"note", A.Is == Assumption::AtMost    ? "at most"
                            : A.Is == Assumption::AtLeast ? "at least"
                                                          : "assumed"},
                   {"word", shellWord(A.Name +
                                      (A.Is == Assumption::AtMost    ? "<="
                                       : A.Is == Assumption::AtLeast ? ">="
                                                                     : "=") +
                                      std::to_string(A.Value))}});
    Object Shown{{"paths", std::move(Paths)},
                 {"assumptions", std::move(Assumptions)},
                 {"deviceBytes", R.Settings.DeviceBytes},
                 {"wholeProgram", R.Settings.Fixes == FixLevel::WholeProgram}};
    if (R.FollowsRuns && !R.Settings.Runs.empty())
      Shown["runs"] = pathWord(R.Settings.Runs);
    return Shown;
  }

  Object afterFix() const {
    Array Entries;
    for (const CitedEntry &Each : R.Entries)
      Entries.push_back(describeEntry(Each, Root));
    return Object{{"left", static_cast<uint64_t>(Totals(R).Fixes.left() +
                                                 countHiddenLeft(R))},
                  {"entries", std::move(Entries)},
                  {"wholeProgramFinishes", R.LeftByWholeProgram == 0U},
                  {"outlook", describeOutlook(R)}};
  }

  /// The same place in the file as it now is, if --fix has rewritten it.
  Location now(Location Where, bool IsEnd = false) {
    const Source *Fixed = Sources.find(Where.File, /*AfterFix=*/true);
    if (!Fixed || Where.IsAfterFix || !Where.Line)
      return Where;
    Where.IsAfterFix = true;
    Where.Offset = offsetAfter(Edits[Where.File], Where.Offset, IsEnd);
    Where.Line = Fixed->lineAt(Where.Offset);
    Where.Column = Where.Offset - Fixed->lineStart(Where.Line) + 1;
    return Where;
  }

  /// A place with Context lines of code on either side.
  Object place(const Location &Where, unsigned End, unsigned Context) {
    constexpr unsigned MaxMarkedLines = 12;
    Object Place{{"file", name(Where.File)},
                 {"line", Where.Line},
                 {"column", Where.Column}};
    const Source *S = Sources.find(Where);
    if (!S)
      return Place;
    unsigned Line = S->lineAt(Where.Offset);
    unsigned First = Line - std::min(Line - 1, Context);
    unsigned Last =
        std::min(std::min(S->lineAt(End), Line + MaxMarkedLines) + Context,
                 S->lineCount());
    Array Code;
    for (Line = First; Line <= Last; ++Line)
      Code.push_back(toJSON(S->excerpt(Line, Where.Offset, End)));
    Place["first"] = First;
    Place["code"] = std::move(Code);
    return Place;
  }

  Object finding(const Identified &Item, const std::string &MarkId) {
    const Finding &F = *Item.Subject;
    Array Notes;
    for (const Note &N : F.Notes) {
      const Location Where = now(N.Where);
      const Source *S = Sources.find(Where);
      Object Shown =
          place(Where, S ? S->wordEnd(Where.Offset) : 0, /*Context=*/0);
      Shown["kind"] = roleName(N.Kind);
      Shown["message"] = printable(N.Message);
      Notes.push_back(std::move(Shown));
    }
    Object Shown = place(now(F.Where), now(endOf(F), /*IsEnd=*/true).Offset,
                         /*Context=*/3);
    Shown["id"] = Item.Fingerprint;
    Shown["check"] = checkName(F.Kind);
    Shown["risk"] = riskName(F.Level);
    Shown["function"] = printable(F.Function);
    Shown["message"] = printable(F.Message);
    Shown["breaksAt"] = printable(F.BreaksAt);
    Shown["breaksAtBytes"] = F.BreaksAtBytes;
    Shown["markId"] = MarkId;
    Shown["reason"] = printable(F.Reason);
    Shown["limit"] = F.LimitId;
    Shown["enforced"] = R.isEnforced(F);
    Shown["notes"] = std::move(Notes);
    Shown["state"] = fixState(R, F);
    Shown["unsafe"] = F.FixSafety == Safety::Unsafe;
    if (F.FixGroup)
      Shown["fix"] = *F.FixGroup;
    if (F.Measured) {
      Object Measured = measurementData(*F.Measured, Root);
      if (const auto Rank = Ranks.find(&F); Rank != Ranks.end())
        Measured["rank"] = Rank->second;
      Shown["measured"] = std::move(Measured);
    }
    return Shown;
  }

  Object input(const Input &In) const {
    return Object{{"name", printable(In.Name)},
                  {"word", shellWord(In.Name)},
                  {"origin", In.Origin == InputOrigin::Unknown
                                 ? StringRef()
                                 : describeOrigin(In.Origin)},
                  {"file", name(In.Where.File)},
                  {"line", In.Where.Line},
                  {"default", exactly(In.Default)}};
  }

  /// A limit names its inputs by their index among the program's.
  Object program(const ShownProgram &P) const {
    Array Inputs, Limits;
    std::map<InputKey, uint64_t> Indices;
    for (const Input *In : inputsOf(P.Limits)) {
      Indices[keyOf(*In)] = Inputs.size();
      Inputs.push_back(input(*In));
    }
    for (const ShownLimit &Shown : P.Limits) {
      const Limit &L = *Shown.Subject;
      Array Own;
      for (const Input &In : L.Inputs)
        Own.push_back(Indices[keyOf(In)]);
      Object Each{{"id", L.Id},
                  {"text", describeLimit(L, Root)},
                  {"entryPoint", printable(L.EntryPoint)},
                  {"inputs", std::move(Own)},
                  {"postfix", L.Postfix},
                  {"most", exactly(L.Most)},
                  {"largest", exactly(L.LargestEqual)},
                  {"proved", L.IsProved},
                  {"deviceBytes", L.DeviceBytes},
                  {"summary", describeFindings(Shown)}};
      if (L.Measured)
        Each["measured"] = growthData(*L.Measured, Root);
      Limits.push_back(std::move(Each));
    }
    // With assumptions, the doubts belong to the verdict.
    const ProgramSummary &Whole = *P.Subject;
    // Runs may have put other limits before the proved one.
    const bool HasProof =
        llvm::any_of(llvm::ArrayRef(P.Limits).take_front(
                         R.FollowsRuns ? P.Limits.size() : 1),
                     [](const ShownLimit &L) { return L.Subject->IsProved; });
    const bool IsDoubted = !HasProof && !Whole.MainFile.empty() &&
                           !Whole.IsAssumed && !Whole.Cited.empty();
    Object Shown{
        {"name", printable(Whole.Name)},
        {"headline", describeHeadline(P, Root)},
        {"doubt", IsDoubted ? describeEntry(Whole.Cited.front(), Root) : ""},
        {"main", name(Whole.MainFile)},
        {"inputs", std::move(Inputs)},
        {"limits", std::move(Limits)}};
    if (Whole.Measured.Runs)
      Shown["gpuBytes"] = Whole.Measured.GpuBytes;
    return Shown;
  }

  Array fix(llvm::ArrayRef<ShownChange> Changes) const {
    auto Lines = [](llvm::ArrayRef<Excerpt> Shown) {
      return Array(llvm::map_range(
          Shown, [](const Excerpt &Line) { return toJSON(Line); }));
    };
    Array Shown;
    for (const ShownChange &C : Changes)
      Shown.push_back(Object{{"file", name(C.File)},
                             {"line", C.Line},
                             {"old", Lines(C.Old)},
                             {"new", Lines(C.New)}});
    return Shown;
  }

  Object coverage(const FileCoverage &File) const {
    return Object{
        {"file", name(File.File)},
        {"status", outcomeName(File.Status)},
        {"calls", File.SizeCalls},
        {"analysed", File.SizeCallsAnalysed},
        {"problems", Array(llvm::map_range(File.Problems, printable))}};
  }

  const Report &R;
  std::string Root;
  SourceIndex Sources;
  EditsByFile Edits;
  llvm::DenseMap<const Finding *, unsigned> Ranks;
};
} // namespace

void renderHtml(const Report &R, llvm::raw_ostream &OS) {
  std::string Data;
  llvm::raw_string_ostream Stream(Data);
  llvm::json::OStream J(Stream);
  J.object([&] { PageData(R).write(J); });

  auto [Head, Tail] = Page.split("{{data}}");
  OS << Head;
  // Without a '<', nothing in the data can end its script element.
  for (char C : Data)
    if (C == '<')
      OS << "\\u003c";
    else
      OS << C;
  OS << Tail;
}

} // namespace alloclint
