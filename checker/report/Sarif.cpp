// SARIF 2.1.0, with all that GitHub code scanning requires.

#include "report/Diff.h"
#include "report/Formats.h"
#include "report/Identity.h"
#include "report/Json.h"
#include "report/LineHash.h"
#include "report/Roots.h"
#include "report/Totals.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/JSON.h"

namespace alloclint {

using llvm::StringRef;
using llvm::json::Array;
using llvm::json::Object;

static constexpr llvm::StringLiteral RootId = "%SRCROOT%";

static std::string percentEncode(StringRef Path) {
  std::string Uri;
  for (char C : Path)
    if (llvm::isAlnum(C) || StringRef("/-._~").contains(C))
      Uri += C;
    else
      Uri += "%" + llvm::toHex(StringRef(&C, 1));
  return Uri;
}

/// In a SARIF message, "{0}" is a placeholder and "[a](b)" is a link.
static std::string escape(StringRef Bytes, bool HasLinks) {
  std::string Text;
  for (char C : printable(Bytes)) {
    if (C == '{' || C == '}')
      Text += C;
    else if (HasLinks && StringRef("[]\\").contains(C))
      Text += '\\';
    Text += C;
  }
  return Text;
}

static Object message(StringRef Bytes) {
  return Object{{"text", escape(Bytes, Bytes.contains("]("))}};
}

static StringRef level(Risk Level) {
  if (Level >= Risk::High)
    return "error";
  return Level == Risk::Medium ? "warning" : "note";
}

static Array rules() {
  Array Rules;
  for (Check C : AllChecks) {
    const CheckHelp &Help = helpFor(C);
    Rules.push_back(
        Object{{"id", checkName(C)},
               {"name", Help.Name},
               {"shortDescription", message(Help.Title)},
               {"fullDescription", message(Help.Description)},
               {"help", message((Help.Description + " " + Help.Remedy).str())},
               {"defaultConfiguration", Object{{"level", "warning"}}},
               {"properties", Object{{"tags", Array{"correctness", "cuda"}}}}});
  }
  return Rules;
}

namespace {
class SarifBuilder {
public:
  explicit SarifBuilder(const Report &R)
      : R(R), Root(repositoryRoot(R)), Sources(R) {}

  Object roots() const {
    std::string Uri = "file://" + percentEncode(StringRef(Root).rtrim('/'));
    return Object{{RootId, Object{{"uri", Uri + "/"}}}};
  }

  Object result(const Identified &Item) {
    const Finding &F = *Item.Subject;
    Object Place = location(F.Where, endOf(F));
    if (!F.Function.empty())
      Place["logicalLocations"] = Array{Object{
          {"fullyQualifiedName", printable(F.Function)}, {"kind", "function"}}};
    Object Properties{{"risk", riskName(F.Level)},
                      {"breaksAt", printable(F.BreaksAt)},
                      {"fixable", F.fixable()},
                      {"reason", printable(F.Reason)}};
    if (!F.LimitId.empty())
      Properties["limit"] = F.LimitId;
    Object Result{{"ruleId", checkName(F.Kind)},
                  {"ruleIndex", static_cast<int>(F.Kind)},
                  {"level", level(F.Level)},
                  {"message", messageWithLinks(F)},
                  {"locations", Array{std::move(Place)}},
                  {"partialFingerprints", fingerprints(Item)},
                  {"properties", std::move(Properties)}};
    auto Add = [&](llvm::StringLiteral Key, Array List) {
      if (!List.empty())
        Result[Key] = std::move(List);
    };
    Add("codeFlows", flows(F));
    Add("relatedLocations", related(F));
    Add("fixes", fixes(F));
    return Result;
  }

  /// Says which files were not fully analysed, so that none passes as clean.
  /// In SARIF an error fails the whole run, so it is one only if all failed.
  Object invocation() const {
    const bool AllFailed =
        !R.Files.empty() && R.Findings.empty() &&
        Totals(R).Files[FileCoverage::Failed] == R.Files.size();
    Array Notifications;
    for (const FileCoverage *File : listFiles(R)) {
      if (File->Status == FileCoverage::Complete)
        continue;
      std::string Text = describeCoverage(*File);
      if (!File->Problems.empty())
        Text += ": " + llvm::join(File->Problems, "; ");
      Object Place{{"artifactLocation", artifact(File->File)}};
      Notifications.push_back(
          Object{{"level", AllFailed ? "error" : "warning"},
                 {"message", message(Text)},
                 {"locations",
                  Array{Object{{"physicalLocation", std::move(Place)}}}}});
    }
    return Object{{"executionSuccessful", !AllFailed},
                  {"toolExecutionNotifications", std::move(Notifications)}};
  }

private:
  Object artifact(StringRef File) const {
    if (!isWithin(File, Root))
      return Object{{"uri", "file://" + percentEncode(File)}};
    return Object{{"uri", percentEncode(relativePath(File, Root))},
                  {"uriBaseId", RootId}};
  }

  static Object region(const Source &S, unsigned Begin, unsigned End) {
    return Object{{"startLine", S.lineAt(Begin)},
                  {"startColumn", S.utf16Column(Begin)},
                  {"endLine", S.lineAt(End)},
                  {"endColumn", S.utf16Column(End)}};
  }

  Object location(const Location &Begin, const Location &End) {
    Object Region{{"startLine", Begin.Line},
                  {"startColumn", Begin.Column},
                  {"endLine", End.Line},
                  {"endColumn", End.Column + (End.Offset == Begin.Offset)}};
    // A bare position is shown as the word that starts there.
    if (const Source *S = Sources.find(End))
      Region = region(*S, Begin.Offset,
                      End.Offset > Begin.Offset ? End.Offset
                                                : S->wordEnd(Begin.Offset));
    return Object{
        {"physicalLocation", Object{{"artifactLocation", artifact(Begin.File)},
                                    {"region", std::move(Region)}}}};
  }

  Object location(const Note &N) {
    Object Place = N.Where.Line ? location(N.Where, N.Where) : Object();
    Place["message"] = message(N.Message);
    return Place;
  }

  Object fingerprints(const Identified &Item) {
    Object Prints{{"alloclint/v1", Item.Fingerprint}};
    const Location &Where = Item.Subject->Where;
    if (const Source *S = Sources.find(Where)) {
      std::vector<std::string> &Hashes = LineHashes[Where.File];
      if (Hashes.empty())
        Hashes = lineHashes(S->text());
      Prints["primaryLocationLineHash"] = Hashes[S->lineAt(Where.Offset) - 1];
    }
    return Prints;
  }

  /// One flow from the arithmetic to each size that it feeds.
  Array flows(const Finding &F) {
    Array Flows, Steps;
    auto Finish = [&] {
      Object Start = location(F.Where, endOf(F));
      Start["message"] = message(F.Message);
      Steps.insert(Steps.begin(), Object{{"location", std::move(Start)}});
      Object Thread{{"locations", std::exchange(Steps, Array())}};
      Flows.push_back(Object{{"threadFlows", Array{std::move(Thread)}}});
    };
    for (const Note &N : F.Notes) {
      if (N.Kind == Note::Step || N.Kind == Note::Size)
        Steps.push_back(Object{{"location", location(N)}});
      if (N.Kind == Note::Size)
        Finish();
    }
    // A size that is computed in the call may have no note.
    if (!Steps.empty() || Flows.empty())
      Finish();
    return Flows;
  }

  /// Code scanning shows a related location only where the message links to it.
  Object messageWithLinks(const Finding &F) const {
    if (F.Notes.empty())
      return message(F.Message);
    std::string Text = escape(F.Message, /*HasLinks=*/true);
    for (auto [Index, N] : llvm::enumerate(F.Notes)) {
      Text += '\n';
      if (N.Where.Line)
        Text += "[" +
                escape(relativePath(N.Where.File, Root), /*HasLinks=*/true) +
                ":" + llvm::utostr(N.Where.Line) + "](" +
                llvm::utostr(Index + 1) + "): ";
      Text += escape(N.Message, /*HasLinks=*/true);
    }
    return Object{{"text", std::move(Text)}};
  }

  Array related(const Finding &F) {
    Array Places;
    for (const Note &N : F.Notes) {
      Object Place = location(N);
      Place["id"] = static_cast<uint64_t>(Places.size() + 1);
      Places.push_back(std::move(Place));
    }
    return Places;
  }

  /// Columns and text have no exact meaning in a file that is not UTF-8, so
  /// there an edit is given in bytes.
  Object replacement(const Edit &E) {
    const Source *S = Sources.find(E.File);
    auto [IsText, First] = IsUtf8.try_emplace(E.File);
    if (First)
      IsText->second = S && llvm::json::isUTF8(S->text());
    if (S && IsText->second && llvm::json::isUTF8(E.Text))
      return Object{
          {"deletedRegion", region(*S, E.Offset, E.Offset + E.Length)},
          {"insertedContent", Object{{"text", E.Text}}}};
    return Object{
        {"deletedRegion",
         Object{{"byteOffset", E.Offset}, {"byteLength", E.Length}}},
        {"insertedContent", Object{{"binary", llvm::encodeBase64(E.Text)}}}};
  }

  Array fixes(const Finding &F) {
    Array Changes;
    for (const auto &[File, Edits] : editsByFile(F.Edits)) {
      Array Replacements;
      for (const Edit &E : Edits)
        Replacements.push_back(replacement(E));
      Changes.push_back(Object{{"artifactLocation", artifact(File)},
                               {"replacements", std::move(Replacements)}});
    }
    if (Changes.empty())
      return {};
    return Array{Object{{"description", message("Compute it in 64 bits")},
                        {"artifactChanges", std::move(Changes)}}};
  }

  const Report &R;
  std::string Root;
  SourceIndex Sources;
  llvm::StringMap<std::vector<std::string>> LineHashes;
  llvm::StringMap<bool> IsUtf8;
};
} // namespace

void renderSarif(const Report &R, llvm::raw_ostream &OS) {
  SarifBuilder Build(R);
  llvm::json::OStream J(OS, /*IndentSize=*/2);
  std::vector<Identified> Findings = listFindings(R, Order::Risk);
  auto WriteRun = [&] {
    J.attribute("tool", Object{{"driver", Object{{"name", "alloclint"},
                                                 {"version", toolVersion()},
                                                 {"rules", rules()}}}});
    J.attribute("columnKind", "utf16CodeUnits");
    J.attribute("newlineSequences", Array{"\r\n", "\n", "\r"});
    J.attribute("originalUriBaseIds", Build.roots());
    J.attribute("invocations", Array{Build.invocation()});
    J.attributeArray("results", [&] {
      for (const Identified &Item : Findings)
        J.value(Build.result(Item));
    });
    J.attributeObject("properties", [&] {
      writeLimitsAsJson(J, R, Findings, repositoryRoot(R));
    });
  };
  J.object([&] {
    J.attribute("$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/"
                           "errata01/os/schemas/sarif-schema-2.1.0.json");
    J.attribute("version", "2.1.0");
    J.attributeArray("runs", [&] { J.object(WriteRun); });
  });
  OS << '\n';
}

} // namespace alloclint
