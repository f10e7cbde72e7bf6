// One page that needs no other file. The findings travel in it as JSON, and
// html/list.js draws only the rows that are on screen.

#include "report/Answers.h"
#include "report/Diff.h"
#include "report/Formats.h"
#include "report/Identity.h"
#include "report/Limits.h"
#include "report/Roots.h"
#include "report/Totals.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/ADT/STLExtras.h"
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

namespace {
class PageData {
public:
  explicit PageData(const Report &R) : R(R), Root(projectRoot(R)), Sources(R) {}

  void write(llvm::json::OStream &J) {
    J.attribute("project",
                printable(llvm::sys::path::filename(auditedDirectory(R))));
    J.attribute("version", toolVersion());
    J.attribute("accepted", static_cast<uint64_t>(R.Accepted.size()));
    J.attributeObject("checks", [&] {
      for (Check C : AllChecks) {
        const CheckHelp &Help = helpFor(C);
        J.attribute(checkName(C), Object{{"description", Help.Description},
                                         {"remedy", Help.Remedy}});
      }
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
    J.attribute("deviceBytes", R.Settings.DeviceBytes);
    J.attribute("wholeProgram", R.Settings.Fixes == FixLevel::WholeProgram);
    J.attributeArray("programs", [&] {
      for (const ShownProgram &P : listLimits(R))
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
      const Source *S = Sources.find(N.Where);
      Object Shown =
          place(N.Where, S ? S->wordEnd(N.Where.Offset) : 0, /*Context=*/0);
      Shown["kind"] = roleName(N.Kind);
      Shown["message"] = printable(N.Message);
      Notes.push_back(std::move(Shown));
    }
    Object Shown = place(F.Where, endOf(F).Offset, /*Context=*/3);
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
    Shown["needsWholeProgram"] = F.NeedsWholeProgram;
    Shown["enforced"] = R.isEnforced(F);
    Shown["notes"] = std::move(Notes);
    Shown["fixed"] = R.isFixed(F);
    if (F.FixGroup)
      Shown["fix"] = *F.FixGroup;
    return Shown;
  }

  Object input(const Input &In) const {
    std::optional<uint64_t> Assumed;
    for (const Assumption &A : R.Settings.Assumptions)
      if (A.Name == In.Name)
        Assumed = A.Value;
    return Object{
        {"name", printable(In.Name)},     {"origin", describeOrigin(In.Origin)},
        {"file", name(In.Where.File)},    {"line", In.Where.Line},
        {"default", exactly(In.Default)}, {"assumed", exactly(Assumed)}};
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
      Limits.push_back(Object{{"id", L.Id},
                              {"condition", printable(L.Condition)},
                              {"inputs", std::move(Own)},
                              {"postfix", L.Postfix},
                              {"most", exactly(L.Most)},
                              {"largest", exactly(L.LargestEqual)},
                              {"proved", L.IsProved},
                              {"deviceBytes", L.DeviceBytes},
                              {"summary", describeFindings(Shown)}});
    }
    return Object{{"name", printable(P.Subject->Name)},
                  {"main", name(P.Subject->MainFile)},
                  {"inputs", std::move(Inputs)},
                  {"limits", std::move(Limits)}};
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
