#include "analysis/link/Network.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"
#include <map>

using namespace llvm;

namespace alloclint {

std::optional<Location> locate(const Summary *Unit, const Position &At) {
  if (At.File == NoIndex)
    return std::nullopt;
  return Location{Unit->Files[At.File], At.Offset, At.Line, At.Column};
}

static size_t sharedDirectories(StringRef A, StringRef B) {
  auto Differs = std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first;
  return std::count(A.begin(), Differs, '/');
}

/// A tree may hold many programs that reuse a name. A declaration belongs with
/// the nearest definition, and with none if that is ambiguous.
static void joinSymbols(ArrayRef<const Summary *> Units,
                        ArrayRef<unsigned> Bases, IntEqClasses &Classes) {
  struct Homes {
    std::map<StringRef, unsigned> Defined, Declared;
  };
  StringMap<Homes> ByKey;
  for (auto [Unit, Base] : zip(Units, Bases))
    for (const FlowSymbol &S : Unit->Graph->Symbols) {
      Homes &All = ByKey[S.Key];
      auto &Nodes = S.Defined ? All.Defined : All.Declared;
      auto First = Nodes.try_emplace(Unit->Files[S.Home], Base + S.Node).first;
      Classes.join(First->second, Base + S.Node);
    }
  for (const auto &Entry : ByKey)
    for (auto [Home, Node] : Entry.second.Declared) {
      SmallVector<std::pair<StringRef, unsigned>, 2> Nearest;
      size_t Best = 0;
      for (const auto &Definition : Entry.second.Defined) {
        bool Beside = sys::path::parent_path(Definition.first) ==
                      sys::path::parent_path(Home);
        size_t Nearness =
            2 * sharedDirectories(Home, Definition.first) + Beside;
        if (Nearness > Best)
          Nearest.clear();
        if (Nearness >= Best)
          Nearest.push_back(Definition);
        Best = std::max(Best, Nearness);
      }
      if (all_equal(map_range(Nearest, [](const auto &Definition) {
            return sys::path::parent_path(Definition.first);
          })))
        for (const auto &Definition : Nearest)
          Classes.join(Node, Definition.second);
    }
}

Network::Network(ArrayRef<const Summary *> All) {
  std::vector<const Summary *> Units;
  std::vector<unsigned> Bases;
  unsigned Total = 0;
  for (const Summary *Unit : All)
    if (Unit->Graph) {
      Units.push_back(Unit);
      Bases.push_back(std::exchange(Total, Total + Unit->Graph->Nodes));
    }
  IntEqClasses Classes(Total);
  joinSymbols(Units, Bases, Classes);
  Classes.compress();
  Nodes = Classes.getNumClasses();
  Out.resize(Nodes);
  In.resize(Nodes);
  Shared.resize(Nodes);

  // A file with a main() of its own is another program.
  std::vector<unsigned> Foreign;
  for (size_t Index = 0; Index < Units.size(); ++Index) {
    const Summary *Unit = Units[Index];
    const FlowGraph &G = *Unit->Graph;
    auto Node = [&](unsigned Own) { return Classes[Bases[Index] + Own]; };
    auto Moved = [&](FlowEdge E) {
      E.From = Node(E.From);
      E.To = Node(E.To);
      return E;
    };
    for (const FlowSymbol &S : G.Symbols)
      if (!G.HasMain)
        Foreign.push_back(Node(S.Node));
    for (unsigned Own : G.Shared)
      Shared.set(Node(Own));
    for (const FlowEdge &E : G.Edges)
      addEdge({Moved(E), Unit});
    for (const FlowEdge &E : G.Aliases)
      AliasesFrom[Node(E.From)].push_back(Moved(E));
    for (const FlowSink &S : G.Sinks) {
      SinksAt[Node(S.Node)].push_back(Sinks.size());
      Sinks.push_back({&S, Unit, Node(S.Node)});
    }
    for (const FlowSite &S : G.Sites)
      Sites.push_back({&S, Unit, Node(S.Node)});
    for (const FlowBuffer &B : G.Buffers) {
      (B.Produces ? Produced : Given)[Node(B.Size)].push_back(Node(B.Buffer));
      if (!B.Produces)
        SizesGivenWith[Node(B.Buffer)].push_back(Node(B.Size));
    }
  }
  addCallShortcuts();
  dropSitesThatFit(std::move(Foreign));
}

/// Keeps a site that fits as its own file calls it only if it is fed by a node
/// that another file of the program shares.
void Network::dropSitesThatFit(std::vector<unsigned> Foreign) {
  BitVector Fed(Nodes);
  for (size_t Next = 0; Next < Foreign.size(); ++Next)
    if (unsigned Node = Foreign[Next]; !Fed[Node]) {
      Fed.set(Node);
      for (unsigned Index : Out[Node])
        Foreign.push_back(Edges[Index].To);
    }
  erase_if(Sites,
           [&](const Site &S) { return S->FitsAsCalled && !Fed[S.Node]; });
}

void Network::addEdge(const Edge &E) {
  Out[E.From].push_back(Edges.size());
  In[E.To].push_back(Edges.size());
  Edges.push_back(E);
}

std::optional<Visit> Network::advance(Visit From, const FlowEdge &E) const {
  if (E.Crosses == Crossing::OutOf && From.Inside)
    return std::nullopt;
  return Visit{E.To,
               !Shared[E.To] && (From.Inside || E.Crosses == Crossing::Into)};
}

/// Where an argument reaches its callee's result, joins it straight to what
/// that one call receives. These are the summary edges of program slicing.
void Network::addCallShortcuts() {
  struct Reached {
    unsigned Exit, Node;
    Scale By;
  };
  std::vector<Reached> Work;
  DenseSet<std::pair<unsigned, unsigned>> Seen, Added;
  DenseMap<unsigned, SmallVector<Reached, 1>> ReachedAt;
  auto Reach = [&](const Reached &R) {
    if (!Shared[R.Node] && Seen.insert({R.Exit, R.Node}).second)
      Work.push_back(R);
  };

  DenseMap<std::tuple<unsigned, const Summary *, unsigned>, Indices> Receivers;
  for (const Edge &E : Edges)
    if (E.Crosses == Crossing::OutOf) {
      Receivers[{E.From, E.Unit, E.Call}].push_back(E.To);
      Reach({E.From, E.From, {}});
    }

  for (size_t Next = 0; Next < Work.size(); ++Next) {
    Reached R = Work[Next];
    ReachedAt[R.Node].push_back(R);
    for (unsigned Index : Indices(In[R.Node])) {
      Edge E = Edges[Index];
      E.By = E.By.then(R.By);
      if (E.Crosses == Crossing::Local)
        Reach({R.Exit, E.From, E.By});
      if (E.Crosses != Crossing::Into)
        continue;
      E.Crosses = Crossing::Local;
      for (unsigned Receiver : Receivers.lookup({R.Exit, E.Unit, E.Call})) {
        if (!Added.insert({E.From, Receiver}).second)
          continue;
        E.To = Receiver;
        addEdge(E);
        for (const Reached &Earlier : ReachedAt.lookup(Receiver))
          Reach({Earlier.Exit, E.From, E.By.then(Earlier.By)});
      }
    }
  }
}

} // namespace alloclint
