// cuda-alloc-all-free-memory: the free memory reaches an allocation whole, and
// no retry with less.

#include "checks/Messages.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace alloclint {

static bool isWhole(Scale By, double UnitBytes = 1) {
  return By.Known <= Scale::Chosen && By.keepsBytes(UnitBytes);
}

namespace {

/// The routes from one read of the free memory to device allocations.
struct AllFreeRoutes {
  std::vector<Route> Whole, Less;
};

/// Searches forward from each query. Many queries may meet in one variable, and
/// what lies beyond it is the same for all, so it is searched only once.
class Search {
public:
  explicit Search(Solution &S) : S(S) {}

  AllFreeRoutes from(const Quantity *Query);
  bool isRetry(const Route &First, const Route &Less);

private:
  Solution &S;
  DenseSet<std::pair<unsigned, unsigned>> Seen;
  DenseMap<const Use *, SmallVector<unsigned, 1>> Holders;
};

AllFreeRoutes Search::from(const Quantity *Query) {
  AllFreeRoutes Found;
  std::deque<std::pair<Visit, Route>> Work = {{{Query}, {}}};
  for (; !Work.empty(); Work.pop_front()) {
    const auto &[At, SoFar] = Work.front();
    for (unsigned Index : S.Net.usesOf(At.At))
      if (const Use &U = S.P.Uses[Index]; U->For == Purpose::DeviceAlloc)
        (isWhole(SoFar.By, U->UnitBytes) ? Found.Whole : Found.Less)
            .emplace_back(SoFar)
            .To = &U;
    for (unsigned Index : S.Net.out(At.At)) {
      const Network::Edge &E = S.Net.Edges[Index];
      std::optional<Visit> To = Network::advance(At, E);
      if (!To || E.IsLimit || !S.Paths.reaches(*To, Purpose::DeviceAlloc))
        continue;
      Route Further = SoFar.then(E);
      if (Seen.insert({To->key(), isWhole(Further.By)}).second)
        Work.emplace_back(*To, std::move(Further));
    }
  }
  return Found;
}

/// Whether Less asks again for the buffer of First, with a smaller size.
bool Search::isRetry(const Route &First, const Route &Less) {
  if (First.To == Less.To)
    return true;
  if (First.To->Home != Less.To->Home ||
      (*Less.To)->Where.Offset <= (*First.To)->Where.Offset)
    return false;
  if (Holders.empty())
    for (const Program::Part &Part : S.P.Parts)
      for (const SizedPointer &Each : Part.Data->Buffers.Uses)
        Holders[Part.Uses[Each.Sink]].push_back(Each.Holder);
  SmallVector<unsigned, 1> Earlier = Holders.lookup(First.To);
  return any_of(Holders.lookup(Less.To),
                [&](unsigned Each) { return is_contained(Earlier, Each); });
}

} // namespace

static std::optional<Finding> report(const Quantity *Query,
                                     const Description &Read, const Route &R) {
  // Point at the call that the user wrote, which may be of a wrapper.
  const Module *Home = R.To->Home;
  Position At = (*R.To)->Where;
  bool Allowed = (*R.To)->AllowsAllFree;
  const auto *Entry = find_if(
      R.Steps, [](const Quantity *V) { return V->Crosses == Crossing::Into; });
  if (Entry != R.Steps.end()) {
    Home = (*Entry)->Home;
    At = (*Entry)->Step->Where;
    Allowed = (*Entry)->Step->AllowsAllFree;
  }
  std::optional<Location> Where = Home->locate(At);
  Finding F;
  F.Kind = Check::AllFreeMemory;
  F.Level = R.By.Known == Scale::Exact ? Risk::High : Risk::Medium;
  if (!Where || Allowed || !Home->Settings.shows(F.Kind, F.Level))
    return std::nullopt;

  F.Where = F.End = *Where;
  F.Function = Read.Function;
  F.Expression = Read.Tokens;
  F.BreaksAt = "all free memory";
  F.Reason = F.Level == Risk::High ? "it always asks for all of it"
                                   : "it asks for all of it on some paths";
  F.Message = "'" + (*R.To)->Api + "' " +
              (F.Level == Risk::High ? "is" : "can be") +
              " asked for exactly the memory that '" + Read.Text +
              "' reported free, which fails" + riskSuffix(F.Level);
  addNote(F, noteAt(*Query->Home, Read.Where, "the free memory is read here",
                    Note::Step));
  addRouteNotes(F, R);
  F.Notes.push_back(
      {Note::Advice, F.Where,
       "leave a margin, or retry with less until it succeeds and call "
       "'cudaGetLastError()' after each failed try to clear the error"});
  return F;
}

std::vector<Finding> checkAllFreeMemory(Solution &S) {
  std::vector<Finding> Findings;
  Search Routes(S);
  for (auto [Query, Read] : S.MemoryQueries) {
    AllFreeRoutes Found = Routes.from(Query);
    for (const Route &R : Found.Whole)
      if (none_of(Found.Less,
                  [&](const Route &Less) { return Routes.isRetry(R, Less); }))
        if (std::optional<Finding> F = report(Query, *Read, R))
          Findings.push_back(std::move(*F));
  }
  return Findings;
}

} // namespace alloclint
