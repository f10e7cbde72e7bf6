#include "analysis/link/FixGroups.h"
#include "analysis/link/Messages.h"
#include "llvm/ADT/IntEqClasses.h"
#include <map>
#include <set>

using namespace llvm;

namespace alloclint {
namespace {

/// One unit's plan, which several of its sites may share.
using PlanId = std::pair<const Summary *, unsigned>;
using EditKey = std::tuple<StringRef, unsigned, unsigned, StringRef>;
using EditList = std::vector<EditKey>;

PlanId planOf(const Network::Site *S) { return {S->Unit, (*S)->Fix}; }

class Assigner {
public:
  Assigner(MutableArrayRef<Cause> Causes, ArrayRef<const Summary *> Units)
      : Causes(Causes), Offered(Causes.size()), Classes(Causes.size()) {
    for (const Summary *Unit : Units)
      if (Unit->Graph)
        for (const Position &At : Unit->Graph->FloatingOperands)
          Floating.emplace(Unit->Files[At.File], At.Offset);
  }

  void agree();
  void group();
  void consult(FixVeto Veto);
  void protectBuffers(BufferTracker &Buffers);
  void hand();

private:
  const EditList &editsOf(PlanId Plan);
  std::vector<Edit> editsOfGroup(unsigned Group);
  void withhold(unsigned Index, const Location &Where, const Twine &Why);

  MutableArrayRef<Cause> Causes;
  BitVector Offered;
  IntEqClasses Classes;
  std::vector<SmallVector<unsigned, 1>> Groups;
  std::map<PlanId, EditList> Plans;
  std::set<std::pair<StringRef, unsigned>> Floating;
  /// Causes whose loss of a fix the copies have yet to hear of.
  std::vector<unsigned> Narrow;
};

const EditList &Assigner::editsOf(PlanId Plan) {
  auto [Entry, IsNew] = Plans.try_emplace(Plan);
  if (IsNew) {
    for (const FlowEdit &E : Plan.first->Graph->Fixes[Plan.second])
      Entry->second.emplace_back(Plan.first->Files[E.File], E.Offset, E.Length,
                                 E.Text);
    llvm::sort(Entry->second);
  }
  return Entry->second;
}

/// Takes the fix from a cause and from the rest of its group.
void Assigner::withhold(unsigned Index, const Location &Where,
                        const Twine &Why) {
  if (!Offered[Index])
    return;
  for (unsigned Member :
       Groups.empty() ? ArrayRef(Index) : ArrayRef(Groups[Classes[Index]]))
    if (std::optional<Finding> &F = Causes[Member].Reported) {
      Offered.reset(Member);
      Narrow.push_back(Member);
      F->Notes.push_back({Note::Obstacle, Where, ("no fix: " + Why).str()});
    }
}

/// Offers a fix only where every view of a cause plans the same one.
void Assigner::agree() {
  std::map<PlanId, Location> Refused;
  for (const Cause &C : Causes)
    for (const Network::Site *S : C.Sites)
      if (std::optional<Location> At = locate(S->Unit, (*S)->Where);
          C.Suppressed && At)
        Refused.try_emplace(planOf(S), *At);

  std::map<PlanId, bool> Truncates;
  std::map<std::pair<PlanId, PlanId>, bool> Differs;
  for (auto [Index, C] : enumerate(Causes)) {
    const auto *Blocked = find_if(
        C.Sites, [](const Network::Site *S) { return (*S)->Fix == NoIndex; });
    if (!C.Reported || Blocked != C.Sites.end()) {
      Narrow.push_back(Index);
      if (C.Reported)
        for (const Remark &Why : (**Blocked)->Obstacles)
          addNote(*C.Reported, Note::Obstacle, (*Blocked)->Unit,
                  {Why.Where, "no fix: " + Why.Text});
      continue;
    }
    Offered.set(Index);
    PlanId Plan = planOf(C.Chosen);
    auto [Known, IsNew] = Truncates.try_emplace(Plan);
    if (IsNew)
      Known->second = any_of(editsOf(Plan), [&](const EditKey &E) {
        return Floating.count({std::get<0>(E), std::get<1>(E)});
      });
    bool Disputed = any_of(C.Sites, [&](const Network::Site *S) {
      auto [Entry, IsFirst] = Differs.try_emplace({Plan, planOf(S)});
      if (IsFirst)
        Entry->second = editsOf(planOf(S)) != editsOf(Plan);
      return Entry->second;
    });
    if (auto Found = Refused.find(Plan); Found != Refused.end())
      withhold(Index, Found->second,
               "it would also change this suppressed expression");
    else if (Disputed || Known->second)
      withhold(Index, C.Reported->Where,
               "no one edit suits every file and instantiation that uses this");
  }
}

/// Joins causes that share an edit, and drops a fix that overlaps another.
void Assigner::group() {
  std::map<EditKey, unsigned> Taken;
  std::map<PlanId, unsigned> Owners;
  auto Overlaps = [](const EditKey &Before, const EditKey &After) {
    auto [File, Offset, Length, Text] = Before;
    return File == std::get<0>(After) &&
           Offset + std::max(Length, 1U) > std::get<1>(After);
  };
  for (unsigned Index : Offered.set_bits()) {
    PlanId Plan = planOf(Causes[Index].Chosen);
    if (auto Owner = Owners.find(Plan); Owner != Owners.end()) {
      Classes.join(Index, Owner->second);
      continue;
    }
    bool Clashes = any_of(editsOf(Plan), [&](const EditKey &E) {
      auto Next = Taken.lower_bound(E);
      if (Next != Taken.end() && Next->first == E)
        return false;
      return (Next != Taken.end() && Overlaps(E, Next->first)) ||
             (Next != Taken.begin() && Overlaps(std::prev(Next)->first, E));
    });
    if (const std::optional<Finding> &F = Causes[Index].Reported;
        Clashes && F) {
      withhold(Index, F->Where, "it would overlap another fix");
      continue;
    }
    Owners[Plan] = Index;
    for (const EditKey &E : editsOf(Plan))
      Classes.join(Index, Taken.try_emplace(E, Index).first->second);
  }
  Classes.compress();
  Groups.resize(Classes.getNumClasses());
  for (unsigned Index : Offered.set_bits())
    Groups[Classes[Index]].push_back(Index);
}

std::vector<Edit> Assigner::editsOfGroup(unsigned Group) {
  std::set<PlanId> Seen;
  std::set<EditKey> All;
  for (unsigned Member : Groups[Group])
    if (PlanId Plan = planOf(Causes[Member].Chosen); Seen.insert(Plan).second)
      All.insert(editsOf(Plan).begin(), editsOf(Plan).end());
  std::vector<Edit> Edits;
  Edits.reserve(All.size());
  for (const auto &[File, Offset, Length, Text] : All)
    Edits.push_back({File.str(), Offset, Length, Text.str()});
  return Edits;
}

void Assigner::consult(FixVeto Veto) {
  for (unsigned Group = 0; Veto && Group < Groups.size(); ++Group) {
    std::vector<Edit> Edits = editsOfGroup(Group);
    for (unsigned Member : Groups[Group])
      if (const std::optional<Finding> &F = Causes[Member].Reported)
        if (std::optional<std::string> Why = Veto(*F, Edits))
          withhold(Member, F->Where, *Why);
  }
}

void Assigner::protectBuffers(BufferTracker &Buffers) {
  DenseMap<unsigned, SmallVector<unsigned, 1>> ByNode;
  for (unsigned Index : Offered.set_bits())
    for (const Network::Site *S : Causes[Index].Sites)
      ByNode[S->Node].push_back(Index);
  for (size_t Next = 0; Next < Narrow.size() && !ByNode.empty(); ++Next)
    for (const Network::Site *S : Causes[Narrow[Next]].Sites)
      for (unsigned Node : Buffers.copiesLimitedBy(S->Node))
        for (unsigned Index : ByNode.lookup(Node))
          if (std::optional<Location> At = locate(S->Unit, (*S)->Where))
            withhold(Index, *At,
                     "a copy or memset would outgrow its buffer, whose size "
                     "stays narrow here");
}

void Assigner::hand() {
  unsigned Count = 0;
  for (auto [Group, Members] : enumerate(Groups)) {
    if (Members.empty() || !Offered[Members.front()])
      continue;
    const Finding *First = nullptr;
    for (unsigned Member : Members) {
      std::optional<Finding> &F = Causes[Member].Reported;
      if (!F)
        continue;
      F->FixGroup = Count;
      if (First) {
        F->Notes.push_back({Note::Advice, First->Where,
                            "the fix for the warning here repairs this too"});
      } else {
        F->Edits = editsOfGroup(Group);
        First = &*F;
      }
    }
    ++Count;
  }
}

} // namespace

void assignFixes(MutableArrayRef<Cause> Causes, ArrayRef<const Summary *> Units,
                 BufferTracker &Buffers, FixVeto Veto) {
  Assigner Fixes(Causes, Units);
  Fixes.agree();
  Fixes.group();
  Fixes.consult(Veto);
  Fixes.protectBuffers(Buffers);
  Fixes.hand();
}

} // namespace alloclint
