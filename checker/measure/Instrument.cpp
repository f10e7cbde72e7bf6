#include "measure/Instrument.h"
#include "measure/Fingerprints.h"
#include "measure/Rewriter.h"
#include "support/Encoding.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

using namespace llvm;

namespace alloclint {

static constexpr char Runtime[] =
#include "Runtime.inc"
    ;

/// The sites of a probe, in the order of its macro's arguments; 0 for none.
static SmallVector<SiteKey, 4> sitesOf(const Probe &P, const Module &M) {
  auto Side = [&](SitePart Part) {
    return M.keyOf(M.Launches[P.Of].Shown, Part);
  };
  if (P.Is <= Probe::Value)
    return {M.keyOf(M.Hazards[P.Of])};
  if (P.Is == Probe::Subscript)
    return {M.keyOf(M.Subscripts[P.Of], SitePart::Subscript)};
  if (P.Is == Probe::Side)
    return {Side(P.Part)};
  if (P.Is == Probe::Grid)
    return {Side(SitePart::GridX), Side(SitePart::GridY), Side(SitePart::GridZ),
            0};
  if (P.Is == Probe::Block)
    return {0, 0, Side(SitePart::BlockZ), Side(SitePart::Threads)};
  return {};
}

/// Arguments has the numbers that the macro takes before its operands.
static Wrapping wrappingOf(const Probe &P, const std::string &Arguments) {
  static constexpr StringLiteral Macros[] = {
      "ADD",    "SUB",    "MUL",     "SHL",     "ADD_TO",   "SUB_TO",
      "MUL_TO", "SHL_TO", "PRE_INC", "PRE_DEC", "POST_INC", "POST_DEC",
      "VALUE",  "VALUE",  "VALUE",   "SIDES",   "SIDES"};
  static constexpr StringLiteral Hooks[] = {
      "(alloclint_attach(), ", "(alloclint_detach(), ", "ALLOCLINT_ALLOCATE((",
      "ALLOCLINT_INTO((",      "alloclint_bytes(",      "alloclint_freed("};
  Wrapping W = {P.Begin, P.End, 0, 0, P.Is};
  if (P.Is == Probe::Quote)
    return {P.Begin, P.End, P.Begin, P.End, P.Is, "", P.Text, ""};
  if (P.Is == Probe::Braces || P.Is == Probe::FullBlock)
    return {P.Begin, P.End,
            0,       0,
            0,       P.Is == Probe::Braces ? "dim3" : "ALLOCLINT_FULL_BLOCK "};
  if (P.Is >= Probe::Attach) {
    const StringRef Hook = Hooks[P.Is - Probe::Attach];
    W.Before = Hook;
    W.After = Hook.ends_with("((") ? "))" : ")";
    return W;
  }
  W.Before =
      ("ALLOCLINT_" + Macros[P.Is] + "(" + Arguments + ", (" + P.Text).str();
  W.After = "))";
  if (P.Is < Probe::Value) {
    std::tie(W.Operator, W.OperatorEnd) = std::pair(P.Operator, P.OperatorEnd);
    W.Between = P.Is < Probe::PreInc ? "), (" + P.RightText : "";
  }
  return W;
}

/// For a string literal. Octal escapes end by themselves, and `??` is no
/// trigraph.
static std::string escaped(StringRef Text) {
  std::string Result;
  raw_string_ostream OS(Result);
  for (const unsigned char C : Text)
    if (isPrint(static_cast<char>(C)) && !is_contained({'"', '\\', '?'}, C))
      OS << C;
    else
      OS << format("\\%03o", C);
  return Result;
}

namespace {

class Instrumenter {
public:
  Instrumenter(ArrayRef<const Module *> Modules, const Results &Found,
               const std::string &Root);
  Instrumented run();

private:
  struct Wanted {
    Site Known;
    /// Empty once it has a probe, and until then the reason.
    std::string Obstacle = "no probe measures its kind";
    bool IsRefused = false;
    /// As ALLOCLINT_MAY_BE_WIDE.
    bool MayBeWide = false;
    unsigned Number = NoIndex;
  };

  Wanted *find(SiteKey Key);
  void review(const Probe &P, const Module &M);
  void place(const Probe &P, const Module &M);
  std::string sitesHeader() const;

  ArrayRef<const Module *> Modules;
  const std::string &Root;
  const SiteNames Names;
  Rewriter Out;
  std::map<SiteKey, Wanted> Sites;
  /// By Wanted::Number.
  std::vector<const Site *> Numbered;
};

Instrumenter::Instrumenter(ArrayRef<const Module *> Modules,
                           const Results &Found, const std::string &Root)
    : Modules(Modules), Root(Root), Names(Modules), Out(Root) {
  DenseSet<SiteKey> Listed;
  for (const Finding &F : Found.Findings)
    Listed.insert(F.Sites.begin(), F.Sites.end());
  for (const Site &Each : Found.Sites)
    if (Listed.contains(Each.Key))
      Sites.try_emplace(Each.Key, Wanted{Each}).first->second.Known.add(Each);
}

Instrumenter::Wanted *Instrumenter::find(SiteKey Key) {
  const auto Found = Sites.find(Key);
  return Found == Sites.end() || Found->second.IsRefused ? nullptr
                                                         : &Found->second;
}

/// One instantiation or configuration that cannot take a probe rules it out.
void Instrumenter::review(const Probe &P, const Module &M) {
  for (SiteKey Key : sitesOf(P, M))
    if (Wanted *Own = find(Key)) {
      Own->Obstacle =
          P.Obstacle.empty() ? Out.whyNot(P, M.Files).str() : P.Obstacle;
      Own->IsRefused = !Own->Obstacle.empty();
      // `int += size_t` is computed in 64 bits, and then cut.
      Own->MayBeWide |= Own->Known.IsWide ||
                        (P.Is < Probe::Value &&
                         M.Nodes[M.Hazards[P.Of].Node].Kind == Op::Convert);
    }
}

void Instrumenter::place(const Probe &P, const Module &M) {
  SmallVector<Wanted *, 4> Served;
  std::vector<std::string> Arguments;
  for (SiteKey Key : sitesOf(P, M)) {
    Wanted *Own = find(Key);
    if (Own && Own->Number == NoIndex) {
      Own->Number = Numbered.size();
      Numbered.push_back(&Own->Known);
    }
    Arguments.push_back(Own ? utostr(Own->Number) : "-1");
    if (Own)
      Served.push_back(Own);
  }
  if (Arguments.empty() ? !P.Obstacle.empty() || !Out.whyNot(P, M.Files).empty()
                        : Served.empty())
    return;
  if (Arguments.size() == 1)
    Arguments.push_back(
        utostr(Served[0]->Known.MayBeNegative + 2 * Served[0]->MayBeWide));
  if (!Out.add(P, M.Files, wrappingOf(P, join(Arguments, ", "))))
    for (Wanted *Own : Served)
      Own->Obstacle = "two configurations parse it in two ways";
}

std::string Instrumenter::sitesHeader() const {
  std::string Table;
  for (const Site *Each : Numbered) {
    const std::string Line =
        Names.find(Each->Key)->fingerprint(Root) + " " +
        itostr(Each->MayWrap ? INT64_MIN : Each->Least) + " " +
        itostr(Each->MayWrap ? INT64_MAX : Each->Most) + " " +
        printable(relativePath(Each->Where.File, Root) + ":" +
                  utostr(Each->Where.Line) + ": " + Each->Subject);
    Table += " \\\n  \"" + escaped(Line) + "\\0\"";
  }
  return "/* The sites of this copy, for " + RuntimeName.str() +
         ". */\n\n"
         "/* Keeps two copies apart in one process. */\n"
         "#define ALLOCLINT_NAME(name) alloclint_" +
         utohexstr(digest(Table), /*LowerCase=*/true) +
         "_##name\n"
         "#define ALLOCLINT_SITE_COUNT " +
         utostr(std::max<size_t>(Numbered.size(), 1)) +
         "\n#define ALLOCLINT_SITES \"\"" + Table +
         "\n\n/* Each is defined again, with probes, beside the macro that it "
         "stands for. */\n" +
         Out.defaults();
}

Instrumented Instrumenter::run() {
  for (const Module *M : Modules)
    for (const Probe &P : M->Probes)
      review(P, *M);
  for (const Module *M : Modules)
    for (const Probe &P : M->Probes)
      if (P.Is != Probe::Quote)
        place(P, *M);
  for (const Module *M : Modules) {
    for (const Probe &P : M->Probes)
      if (P.Is == Probe::Quote &&
          Out.touches(M->Files[P.Macros[0].Name.File], P.Macros[0].Name.Offset,
                      P.UseEnd))
        place(P, *M);
    // A header may be included in a namespace or a function, where the runtime
    // could not be.
    if (any_of(M->Files, [&](const std::string &File) {
          return Out.touches(File, 0, UINT_MAX);
        }))
      Out.include(M->Files[0]);
  }

  Instrumented Result;
  const std::string Header = Root + "/" + RuntimeName.str();
  Result.Texts = Out.texts(Header);
  Result.Texts[Header] = Runtime;
  Result.Texts[Root + "/alloclint_sites.h"] = sitesHeader();
  for (const Wanted &Each : make_second_range(Sites))
    if (Each.Obstacle.empty())
      ++Result.Probed;
    else
      Result.Refused.push_back(
          {Each.Known.Where, Each.Known.Subject + ": " + Each.Obstacle});
  sort(Result.Refused, [](const CitedEntry &A, const CitedEntry &B) {
    return std::tie(A.Where.File, A.Where.Offset, A.Message) <
           std::tie(B.Where.File, B.Where.Offset, B.Message);
  });
  return Result;
}

} // namespace

Instrumented instrument(ArrayRef<const Module *> Modules, const Results &Found,
                        const std::string &Root) {
  return Instrumenter(Modules, Found, Root).run();
}

} // namespace alloclint
