#include "analysis/link/AllFree.h"
#include "analysis/link/Messages.h"
#include "llvm/ADT/DenseSet.h"
#include <cmath>
#include <deque>
#include <set>

using namespace llvm;

namespace alloclint {

static bool isWhole(Scale By, double UnitBytes = 1) {
  return By.Known <= Scale::Chosen &&
         std::abs(By.Factor * UnitBytes - 1) < 1e-9;
}

static bool isRetry(const Network &Net, const Route &First, const Route &Less) {
  if (First.To == Less.To)
    return true;
  Network::Indices Buffers = Net.Produced.lookup(First.To->Node);
  return First.To->Unit == Less.To->Unit &&
         (*Less.To)->Call.Said.Where.Offset >
             (*First.To)->Call.Said.Where.Offset &&
         any_of(Net.Produced.lookup(Less.To->Node),
                [&](unsigned Buffer) { return is_contained(Buffers, Buffer); });
}

static std::optional<Finding> report(const Network::Site &Query, Route R) {
  // Point at the call that the user wrote, which may be of a wrapper.
  const Summary *Unit = R.To->Unit;
  const FlowStep *Call = &(*R.To)->Call;
  const auto *Entry = find_if(R.Steps, [](const Network::Edge *E) {
    return E->Crosses == Crossing::Into;
  });
  if (Entry != R.Steps.end()) {
    Unit = (*Entry)->Unit;
    Call = (*Entry)->step();
  }
  std::optional<Location> Where = locate(Unit, Call->Said.Where);
  Finding F;
  F.Kind = Check::AllFreeMemory;
  F.Level = R.By.Known == Scale::Exact ? Risk::High : Risk::Medium;
  const FlowGraph &Settings = *Unit->Graph;
  if (!Where || Call->AllowsAllFree || !(Settings.Enabled & bitOf(F.Kind)) ||
      F.Level < Settings.MinimumRisk[static_cast<size_t>(F.Kind)])
    return std::nullopt;

  F.Where = F.End = *Where;
  F.Function = Query->Function;
  F.Expression = Query->Tokens;
  F.BreaksAt = "all free memory";
  F.Message = "'" + (*R.To)->Call.Said.Text + "' " +
              (F.Level == Risk::High ? "is" : "can be") +
              " asked for exactly the memory that '" + Query->Text +
              "' reported free, which fails" + riskSuffix(F.Level);
  addNote(F, Note::Step, Query.Unit,
          {Query->Where, "the free memory is read here"});
  addRouteNotes(F, R);
  F.Notes.push_back(
      {Note::Advice, F.Where,
       "leave a margin, or retry with less until it succeeds and call "
       "'cudaGetLastError()' after each failed try to clear the error"});
  return F;
}

void findAllFreeMemory(const Network &Net, const Reach &Paths,
                       std::vector<Finding> &Findings) {
  std::set<std::pair<std::string, unsigned>> Reported;
  for (const Network::Site &Query : Net.Sites) {
    if (Query->Kind != FlowSite::AllFree)
      continue;
    std::vector<Route> Whole, Less;
    std::deque<std::pair<Visit, Route>> Work = {{{Query.Node}, {}}};
    DenseSet<std::pair<unsigned, unsigned>> Seen;
    for (; !Work.empty(); Work.pop_front()) {
      const auto &[At, SoFar] = Work.front();
      for (unsigned Index : Net.SinksAt.lookup(At.Node))
        if (const Network::Sink &S = Net.Sinks[Index];
            S->For == Purpose::DeviceAlloc)
          (isWhole(SoFar.By, S->UnitBytes) ? Whole : Less)
              .emplace_back(SoFar)
              .To = &S;
      for (unsigned Index : Net.Out[At.Node]) {
        std::optional<Visit> To = Net.advance(At, Net.Edges[Index]);
        if (!To || !Paths.reaches(*To, Purpose::DeviceAlloc))
          continue;
        Route Further = extended(SoFar, Net.Edges[Index]);
        if (Seen.insert({To->key(), isWhole(Further.By)}).second)
          Work.emplace_back(*To, std::move(Further));
      }
    }
    for (const Route &R : Whole) {
      if (any_of(Less, [&](const Route &L) { return isRetry(Net, R, L); }))
        continue;
      std::optional<Finding> F = report(Query, R);
      if (F && Reported.emplace(F->Where.File, F->Where.Offset).second)
        Findings.push_back(std::move(*F));
    }
  }
}

} // namespace alloclint
