#include "extract/lower/Facts.h"
#include "clang/AST/Attr.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace alloclint {

static constexpr size_t MaxBriefChanges = 256;
static constexpr size_t MaxZeros = 8;
/// Paths times places. Beyond it, a merge forgets what the paths changed.
static constexpr size_t MaxMergeWork = 1 << 16;

const Place *Facts::child(const Place *Base, const void *Key, int64_t Index,
                          const Place &Properties) {
  const Place *&Slot = Children[{Base, Key, Index}];
  if (!Slot)
    Slot = &Places.emplace_back(Properties);
  return Slot;
}

const Place *Facts::variable(const VarDecl *V) {
  V = V->getCanonicalDecl();
  QualType Type = V->getType();
  bool Refers =
      Type->isReferenceType() && !(Type->getPointeeType().isConstQualified() &&
                                   Type->getPointeeType()->isArithmeticType());
  return child(nullptr, V, 0, {nullptr, V, nullptr, Refers});
}

const Place *Facts::peersOf(const FieldDecl *F) {
  // The members of a union overlay one another.
  const Decl *Key = F;
  if (F->getParent()->isUnion())
    Key = F->getParent();
  return child(nullptr, Key, 0, {});
}

const Place *Facts::field(const Place *Base, const FieldDecl *F) {
  if (!Base)
    return nullptr;
  bool Indirect = Base->Indirect || F->getType()->isReferenceType() ||
                  F->getParent()->isUnion();
  return child(Base, F, 0, {Base, Base->Root, peersOf(F), Indirect});
}

const Place *Facts::element(const Place *Base, int64_t Index, bool Indirect) {
  if (!Base)
    return nullptr;
  return child(Base, nullptr, Index,
               {Base, Base->Root, &AnyElement, Indirect || Base->Indirect});
}

unsigned Facts::factor(const Value *V) {
  if (V->ReadFrom && !V->ReadFrom->Stores)
    V->ReadFrom->Stores = temporary();
  return FactorSources.insert({V->Origin, V->ReadFrom});
}

const Place *Facts::product(std::vector<unsigned> Factors, bool Create) {
  llvm::sort(Factors);
  if (auto Found = Products.find(Factors); Found != Products.end())
    return Found->second;
  if (!Create)
    return nullptr;
  Place &New = Places.emplace_back();
  New.Indirect = llvm::any_of(Factors, [&](unsigned Factor) {
    auto [Origin, From] = FactorSources[Factor];
    return !From && Origin->Shared;
  });
  New.Factors = Products.emplace(std::move(Factors), &New).first->first;
  return &New;
}

void Facts::setZero(const Value *Factor) {
  if (!Zero)
    Zero = P.constant(0);
  set(product({factor(Factor)}, true), Zero);
}

bool Facts::isShared(const Place *At) const {
  if (At->Indirect || !At->Root)
    return At->Indirect;
  return !At->Root->getType().isConstQualified() &&
         (At->Root->hasGlobalStorage() || Exposed.contains(At->Root));
}

bool Facts::isReachedSince(const Place *At, unsigned Stamp) const {
  bool Shared = isShared(At);
  if ((At->Root && Distrusted.contains(At->Root)) ||
      isNewer(&Anything, Stamp) || (Shared && isNewer(&AnyShared, Stamp)))
    return true;
  if (Shared && At->Root && isNewer(&AnyOnDevice, Stamp) &&
      (At->Root->hasAttr<CUDADeviceAttr>() ||
       At->Root->hasAttr<HIPManagedAttr>()))
    return true;
  for (const Place *Step = At; Step; Step = Step->Base)
    if (isNewer(Step->Base, Stamp) || (Shared && isNewer(Step->Peers, Stamp)))
      return true;
  return false;
}

Value *Facts::get(const Place *At) const {
  Fact Known = At ? Current.lookup(At) : Fact();
  if (!Known.Holds || isReachedSince(At, Known.Stamp))
    return nullptr;
  for (unsigned Factor : At->Factors)
    if (const Place *From = FactorSources[Factor].second;
        From && (isNewer(From->Stores, Known.Stamp) ||
                 isReachedSince(From, Known.Stamp)))
      return nullptr;
  return Known.Holds;
}

void Facts::record(const Place *At, Fact F) {
  Fact &Slot = Current[At];
  Log.emplace_back(At, Slot);
  Slot = F;
}

void Facts::refine(const Place *At, Value *V) {
  if (At)
    record(At, {V, ++Clock});
}

void Facts::set(const Place *At, Value *V) {
  if (At)
    refine(At->Stores, nullptr);
  refine(At, V);
}

void Facts::store(const Place *At, Value *V) {
  if (At && isShared(At)) {
    if (At->Peers)
      set(At->Peers, nullptr);
    else if (At->Indirect || Exposed.contains(At->Root))
      forgetElements();
  }
  set(At, V);
}

void Facts::rollBack(Mark To) {
  for (; Log.size() > To.LogSize; Log.pop_back())
    Current[Log.back().first] = Log.back().second;
  Dead = To.Dead;
}

Facts::Path Facts::since(Mark From) const {
  Path Result;
  Result.Dead = Dead;
  llvm::SmallPtrSet<const Place *, 16> Seen;
  for (const Change &Old : ArrayRef(Log).drop_front(From.LogSize))
    if (Seen.insert(Old.first).second)
      Result.Changes.emplace_back(Old.first, Current.lookup(Old.first));
  return Result;
}

Facts::Path Facts::since(Mark From, const Path &More) {
  Mark Here = mark();
  apply(More);
  Path Result = since(From);
  rollBack(Here);
  return Result;
}

Facts::Path Facts::take(Mark From) {
  Path Result = since(From);
  rollBack(From);
  return Result;
}

Facts::Path Facts::briefSince(Mark From) {
  if (Log.size() - From.LogSize <= MaxBriefChanges)
    return since(From);
  return {{{&Anything, {nullptr, ++Clock}}}, Dead};
}

void Facts::apply(const Path &Changes) {
  for (const Change &C : Changes.Changes)
    record(C.first, C.second);
  Dead = Changes.Dead;
}

SmallVector<ArrayRef<unsigned>, 2>
Facts::zerosAfter(const Path &Applied) const {
  SmallVector<ArrayRef<unsigned>, 2> Zeros;
  for (const Change &C : Applied.Changes)
    if (Zero && Zeros.size() < MaxZeros && !C.first->Factors.empty() &&
        get(C.first) == Zero)
      Zeros.push_back(C.first->Factors);
  return Zeros;
}

Facts::Path Facts::merge(ArrayRef<Path> Paths) {
  SmallVector<const Path *, 2> Live;
  llvm::SetVector<const Place *> Changed;
  for (const Path &Each : Paths)
    if (!Each.Dead)
      Live.push_back(&Each);
  if (Live.size() <= 1)
    return Live.empty() ? Path{{}, true} : *Live[0];
  for (const Path *Each : Live)
    for (const Change &C : Each->Changes)
      Changed.insert(C.first);

  std::vector<SmallVector<Value *, 2>> Held(Changed.size());
  // If each path has a factor that is zero, so is the product of them all.
  std::vector<unsigned> OneIsZero;
  if (Live.size() <= 2 || Live.size() * Changed.size() <= MaxMergeWork) {
    bool Always = true;
    for (const Path *Each : Live) {
      Mark Start = mark();
      apply(*Each);
      auto Zeros = zerosAfter(*Each);
      for (auto [Values, At] : llvm::zip(Held, Changed)) {
        bool IsZero = llvm::any_of(Zeros, [Of = At->Factors](auto Part) {
          return std::includes(Of.begin(), Of.end(), Part.begin(), Part.end());
        });
        Values.push_back(IsZero ? Zero : get(At));
      }
      Always &= !Zeros.empty() && OneIsZero.size() < MaxZeros;
      if (Always)
        llvm::append_range(OneIsZero, Zeros.back());
      rollBack(Start);
    }
    if (!Always)
      OneIsZero.clear();
  }

  // What survives is stamped later than what is forgotten.
  Path Result;
  unsigned Forgotten = ++Clock, Kept = ++Clock;
  for (auto [Values, At] : llvm::zip(Held, Changed)) {
    if (Values.empty() || llvm::is_contained(Values, nullptr)) {
      Result.Changes.push_back({At, {nullptr, Forgotten}});
      continue;
    }
    Value *Joined = Values[0];
    // The limits on one product may each have a different type.
    if (!llvm::all_equal(Values))
      Joined =
          P.make(Op::Select, At->Factors.empty() ? Joined->Type : NumberType(),
                 nullptr, Values);
    Result.Changes.push_back({At, {Joined, Kept}});
  }
  if (!OneIsZero.empty())
    Result.Changes.push_back(
        {product(std::move(OneIsZero), true), {Zero, Kept}});
  return Result;
}

} // namespace alloclint
