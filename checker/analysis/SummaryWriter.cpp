#include "analysis/SummaryWriter.h"
#include "analysis/Slice.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "extract/lower/CallShape.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Index/USRGeneration.h"

using namespace clang;

namespace alloclint {

void SummaryWriter::addSymbol(const Cell *C, unsigned Node) {
  std::string Parts;
  for (; C->Owner; C = C->Owner)
    Parts += "." + C->Part;
  const Decl *D = C->Declaration, *Definition = D;
  SmallString<128> Key;
  if (const auto *F = dyn_cast<FunctionDecl>(D))
    Definition = F->getDefinition();
  else if (const auto *V = dyn_cast<VarDecl>(D))
    Definition =
        V->getDefinition() ? V->getDefinition() : V->getActingDefinition();
  unsigned Home = position((Definition ? Definition : D)->getLocation()).File;
  if (Home == NoIndex || index::generateUSRForDecl(D, Key))
    return;
  Graph.Symbols.push_back({Node, (Key + "#" + Twine(C->Index) + Parts).str(),
                           Home, Definition != nullptr});
}

unsigned SummaryWriter::node(const Value *V) {
  auto [Entry, IsNew] = Nodes.try_emplace(V, Graph.Nodes);
  if (!IsNew)
    return Entry->second;
  if (V->Shared)
    Graph.Shared.push_back(Graph.Nodes);
  if (R.WholeProgram && linkageOf(V, P))
    addSymbol(asCell(V), Graph.Nodes);
  return Graph.Nodes++;
}

FlowStep SummaryWriter::step(SourceLocation Where, std::string Text) {
  return {{position(Where), std::move(Text)},
          isSuppressed(Where, Check::AllFreeMemory)};
}

static std::string describe(const Step &How) {
  static constexpr llvm::StringLiteral Verbs[] = {
      "", "stored in", "passed to", "returned from", "received from"};
  if (!How.Target)
    return How.Does == Step::Stored ? "stored here" : "passed on here";
  return (Verbs[How.Does] + " '" + displayName(How.Target) + "' here").str();
}

void SummaryWriter::addFlow(const llvm::BitVector &Kept, Ranges &Known) {
  for (unsigned Id : Kept.set_bits()) {
    const Value *V = P.Values[Id];
    for (auto [Index, Input] : llvm::enumerate(V->inputs())) {
      std::optional<Scale> By =
          Kept[Input->Id] ? scaleOf(V, Index, Known) : std::nullopt;
      if (!By)
        continue;
      unsigned From = node(Input);
      Graph.Edges.push_back({From, node(V), *By, V->Via.Crosses, V->Via.Call});
      if (V->Via.Does != Step::None) {
        Graph.Edges.back().Step = Graph.Steps.size();
        Graph.Steps.push_back(step(V->Via.Where, describe(V->Via)));
      }
    }
  }
  for (const SizeUse &Use : P.Sizes)
    if (Kept[Use.Size->Id])
      Graph.Sinks.push_back(
          {node(Use.Size),
           Use.For == Purpose::HostAlloc && !P.UsesGpu ? Purpose::PlainHostAlloc
                                                       : Use.For,
           Use.Counts, Use.Counts <= Measure::RowBytes ? 1 : Use.UnitBytes,
           step(Use.Where, Use.Api.str())});
  for (const BufferUse &Use : P.Buffers)
    if (Kept[Use.Size->Id])
      Graph.Buffers.push_back({node(Use.Size), node(Use.Buffer), Use.Produces});
  for (const Alias &Copy : P.Aliases)
    Graph.Aliases.push_back({node(Copy.From), node(Copy.To), {}, Copy.Crosses});
}

static FlowSite::Fault faultOf(const Value *Hazard) {
  if (Hazard->Kind != Op::Convert)
    return FlowSite::Computed;
  const Value *Holder = Hazard->Parent;
  if (isa<ExplicitCastExpr>(Hazard->Source) || !Holder ||
      Holder->Kind != Op::Copy)
    return FlowSite::Cast;
  return Holder->Via.Does == Step::Passed     ? FlowSite::Passed
         : Holder->Via.Does == Step::Returned ? FlowSite::Returned
                                              : FlowSite::Stored;
}

static std::string typeNameOf(const Value *Hazard, const ASTContext &Context) {
  QualType Type = Hazard->Source->getType().getUnqualifiedType();
  // Sugar such as uint32_t is the user's word; a template's T is not.
  if (numberType(Type, Context).Bits != Hazard->Type.Bits)
    Type =
        Context.getIntTypeForBitwidth(Hazard->Type.Bits, Hazard->Type.Signed);
  else if (!Type->getAs<TypedefType>() || Hazard->Kind != Op::Convert)
    Type = Type.getCanonicalType();
  return Type.getAsString(Context.getPrintingPolicy());
}

static HazardKind kindOf(const Value *V) {
  return V->Kind == Op::Convert ? HazardKind::Conversion
         : V->Kind == Op::Add   ? HazardKind::Sum
                                : HazardKind::Product;
}

void SummaryWriter::addSites(ArrayRef<Site> Sites, SyntaxIndex &Syntax,
                             FeedsSize IsSize) {
  const ASTContext &Context = P.Context;
  std::vector<Candidate> Candidates;
  for (const Site &S : Sites) {
    const Value *Hazard = S.Primary;
    CharSourceRange Range = visibleRange(Hazard->Source, Context);
    FlowSite Out;
    Out.Where = position(Range.getBegin());
    if (Out.Where.File == NoIndex)
      continue;
    Out.Node = node(Hazard);
    Out.Kind = faultOf(Hazard);
    Out.End = position(Range.getEnd());
    const auto *Cast = dyn_cast<ExplicitCastExpr>(Hazard->Source);
    Out.Text = quote(Cast && Out.Kind == FlowSite::Cast
                         ? Cast->getSubExprAsWritten()->IgnoreParens()
                         : Hazard->Source,
                     Context);
    Out.Tokens = tokensOf(Range, Context);
    Out.Function = displayName(Hazard->Unit, true);
    Out.TypeName = typeNameOf(Hazard, Context);
    Out.Bits = Hazard->Type.Bits;
    Out.Signed = Hazard->Type.Signed;
    Out.Level = S.Level;
    Out.Held = S.Held;
    Out.HasSizeof = S.HasSizeof;
    Out.FitsAsCalled = S.FitsAsCalled;
    if (S.Level == Risk::Certain) {
      Out.Least =
          static_cast<uint64_t>(std::min<Number>(S.Ideal.Lo, INT64_MAX));
      Out.IsExact = S.Ideal.isPoint() && S.Ideal.Lo <= INT64_MAX;
    }
    for (Check C : AllChecks)
      if (isSuppressed(Range.getBegin(), C))
        Out.Suppressed |= bitOf(C);
    for (const Value *Other : outermostHazards(S)) {
      Position At = position(visibleRange(Other->Source, Context).getBegin());
      if (At.Line != Out.Where.Line)
        Out.Also.push_back({At, "'" + quote(Other->Source, Context) +
                                    "' can overflow as well"});
    }
    for (const Value *Each : S.Hazards) {
      Out.Hazards.push_back(Candidates.size());
      Candidates.push_back({kindOf(Each), Each});
    }
    Graph.Sites.push_back(std::move(Out));
  }
  Graph.Uses =
      surveyUnit(P, Syntax, Candidates, IsSize, R.Settings.Fixes, Files);
}

void SummaryWriter::addFreeMemory(const Value *V) {
  FlowSite Out;
  Out.Kind = FlowSite::AllFree;
  CharSourceRange Range = visibleRange(V->Source, P.Context);
  Out.Where = Out.End = position(Range.getBegin());
  if (Out.Where.File == NoIndex)
    return;
  Out.Node = node(V);
  Out.Tokens = tokensOf(Range, P.Context);
  if (std::optional<CallShape> Query = CallShape::of(V->Source))
    Out.Text = nameAsWritten(Query->Name).str();
  Out.Function = displayName(V->Unit, true);
  Graph.Sites.push_back(std::move(Out));
}

Summary SummaryWriter::finish() {
  const SourceManager &Sources = P.Context.getSourceManager();
  std::vector<Position> &Calls = Result.SizeCalls;
  for (SourceLocation Name : P.SizeCalls) {
    // A macro such as cuMemAlloc only renames; the call is where that is used.
    while (Name.isMacroID() &&
           Sources.isInSystemHeader(Sources.getSpellingLoc(Name)))
      Name = Sources.getImmediateMacroCallerLoc(Name);
    if (Position At = position(Sources.getSpellingLoc(Name));
        At.File != NoIndex)
      Calls.push_back(At);
  }
  auto Key = [](const Position &At) { return std::pair(At.File, At.Offset); };
  llvm::sort(Calls, [&](auto &A, auto &B) { return Key(A) < Key(B); });
  Calls.erase(
      llvm::unique(Calls, [&](auto &A, auto &B) { return Key(A) == Key(B); }),
      Calls.end());

  if (Graph.Nodes || !Graph.Uses.FloatingOperands.empty() ||
      !Graph.Uses.Carriers.empty()) {
    Graph.UsesGpu = P.UsesGpu;
    Graph.HasMain = P.HasMain;
    for (Check C : AllChecks) {
      Graph.Enabled |= R.Settings[C].Enabled ? bitOf(C) : 0;
      Graph.MinimumRisk[static_cast<size_t>(C)] = R.Settings[C].MinimumRisk;
    }
    Result.Graph = std::make_shared<FlowGraph>(std::move(Graph));
  }
  Result.Files = Files.Paths;
  if (R.FileIds)
    *R.FileIds = Files.Ids;
  return std::move(Result);
}

} // namespace alloclint
