#include "fix/survey/Recorder.h"
#include "extract/SourceText.h"
#include "extract/Types.h"
#include "fix/survey/Ascent.h"
#include "fix/survey/Carriers.h"
#include "fix/survey/Dialects.h"
#include "fix/survey/Queries.h"
#include "fix/survey/Terms.h"
#include "support/Stack.h"

using namespace clang;

namespace alloclint::fix {

Recorder::Recorder(const ValueGraph &Graph, SyntaxIndex &Syntax,
                   FeedsSize IsSize, FixLevel Level, FileTable &Files)
    : Graph(Graph), Context(Graph.Context), Sources(Context.getSourceManager()),
      Syntax(Syntax), Files(Files), IsSize(IsSize),
      WholeProgram(Level == FixLevel::WholeProgram),
      HasProgram(Level != FixLevel::Plain), Hidden(Graph, Syntax, HasProgram) {}

bool Recorder::mayChange(SourceLocation Where) const {
  return WholeProgram || (HasProgram && !isInHeader(Where, Sources) &&
                          Sources.isInMainFile(Where));
}

/// Describing an entry can add others, so its place is taken first.
template <class Entry, class Describer>
static unsigned record(llvm::DenseMap<const Expr *, unsigned> &Known,
                       std::vector<Entry> &List, const Expr *E,
                       Describer Describe) {
  auto [Found, IsNew] = Known.try_emplace(E, List.size());
  unsigned Index = Found->second;
  if (IsNew) {
    List.emplace_back();
    Entry Described = withStack([&] { return Describe(Index); });
    List[Index] = std::move(Described);
  }
  return Index;
}

unsigned Recorder::term(const Expr *E) {
  E = withoutWrappers(E, Context);
  return record(Terms, Result.Terms, E,
                [&](unsigned Index) { return describeTerm(*this, E, Index); });
}

unsigned Recorder::flow(const Expr *From, Origin Why) {
  return record(Why == Origin::Use ? UseFlows : HazardFlows, Result.Flows, From,
                [&](unsigned) { return ascend(*this, From, Why); });
}

unsigned Recorder::bareFlow(const Expr *E) {
  Flow Bare;
  Bare.From = span(Sources.getFileLoc(E->getExprLoc()));
  Bare.Start = Bare.Top = term(E);
  const NamedDecl *Unit = Syntax.definitionOf(E);
  Bare.InPattern = Unit && Unit->isTemplated();
  Result.Flows.push_back(std::move(Bare));
  return Result.Flows.size() - 1;
}

static std::pair<const void *, const void *> keyOf(Holder &H) {
  if (const auto *D = dyn_cast<const ValueDecl *>(H.What))
    H.What = representative(D);
  return {H.What.getOpaqueValue(), H.Product};
}

unsigned Recorder::carrier(Holder H) {
  auto [Found, IsNew] = Carriers.try_emplace(keyOf(H), Holders.size());
  if (IsNew)
    Holders.push_back(H);
  return Found->second;
}

unsigned Recorder::counter(const ValueDecl *D) {
  Counters.insert(representative(D));
  return carrier({D});
}

unsigned Recorder::obstacle(SourceLocation Where, const Twine &Why) {
  Result.Obstacles.push_back({Files.position(Where), Why.str()});
  return Result.Obstacles.size() - 1;
}

unsigned Recorder::interface(SourceLocation Where, const Twine &Why) {
  unsigned Index = obstacle(Where, Why + "; --fix --whole-program changes it");
  Result.Obstacles[Index].IsInterface = true;
  return Index;
}

Span Recorder::span(SourceLocation InFile, unsigned Length) {
  if (InFile.isInvalid() || InFile.isMacroID())
    return {};
  auto [File, Offset] = Sources.getDecomposedLoc(InFile);
  Touched.insert(File);
  return {Files.indexOf(File), Offset, Length};
}

Span Recorder::span(CharSourceRange Range) {
  return Range.isValid() ? span(Range.getBegin(), textOf(Range, Context).size())
                         : Span();
}

std::string Recorder::quoted(const Expr *E) const {
  return "'" + quote(E, Context) + "'";
}

void Recorder::addNodes(ArrayRef<const Value *> Nodes) {
  for (auto [Index, V] : llvm::enumerate(Nodes)) {
    // A guard or a join has an expression only to say where it is.
    if (!V || !V->Source || V->IsShare || V->Kind == Op::Bound ||
        (V->Kind == Op::Copy && V->Via.Does != Step::None &&
         V->Via.Does != Step::Received))
      continue;
    const Expr *Bare = withoutWrappers(V->Source, Context);
    if (auto Found = Terms.find(Bare); Found != Terms.end()) {
      Term &T = Result.Terms[Found->second];
      (V->Kind == Op::Convert && Bare != V->Source ? T.Conversions : T.Nodes)
          .push_back(Index);
    }
  }
  for (auto [E, Index] : Terms) {
    Term &T = Result.Terms[Index];
    for (unsigned Part : T.Parts)
      Result.Terms[Part].Above = Index;
    if (!T.Nodes.empty() || !isNarrow(E->getType(), Context))
      continue;
    // Where the solver has no range, anything is possible.
    if (std::optional<int64_t> Constant = constantOf(E, Context))
      T.Facts = (*Constant < 0 ? GoesNegative : 0) |
                (*Constant > INT32_MAX ? UsesTopBit : 0);
    else if (const auto *Store = dyn_cast<BinaryOperator>(E);
             !Store || Store->getOpcode() != BO_Assign ||
             isa_and_nonnull<Expr>(Syntax.parent(E)))
      T.Facts = GoesNegative | TooLarge | (T.IsUnsigned ? UsesTopBit : 0) |
                (T.IsUnsigned && !T.Parts.empty() ? Wraps : 0);
  }
}

Survey Recorder::finish(ArrayRef<const Value *> Nodes) {
  for (size_t Stepped = 0;;) {
    while (Result.Carriers.size() < Holders.size()) {
      Carrier Next = describeCarrier(*this, Holders[Result.Carriers.size()]);
      Result.Carriers.push_back(std::move(Next));
    }
    if (Stepped == Counters.size())
      break;
    const ValueDecl *Counter = Counters[Stepped++];
    for (const Expr *Stored : storedIn(Counter, Syntax)) {
      unsigned Step = flow(Stored, Origin::Hazard);
      Result.Carriers[carrier({Counter})].Steps.push_back(Step);
    }
  }
  for (auto &[Term, H] : Links)
    if (auto Found = Carriers.find(keyOf(H)); Found != Carriers.end())
      Result.Terms[Term].Carrier = Found->second;
  addNodes(Nodes);
  llvm::append_range(Result.Carriers, Unprototyped);
  for (FileID File : Touched)
    if (unsigned Index = Files.indexOf(File); Index != NoIndex)
      Result.Dialects.push_back(dialectOf(File, Index, Graph));
  return std::move(Result);
}

} // namespace alloclint::fix
