#include "extract/lower/Facts.h"
#include "extract/Types.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace alloclint {

static constexpr size_t MaxBriefChanges = 256;
static constexpr size_t MaxZeros = 8;
/// A merge may always handle SmallMerge changes. Beyond that it draws on a
/// budget, to which each change adds as much as MergesPerChange nested branches
/// would take.
static constexpr size_t SmallMerge = 64, MergesPerChange = 16;
/// Paths times places. Beyond it, a merge forgets what the paths changed.
static constexpr size_t MaxMergeWork = 1 << 16;

const Place *Facts::child(const Place *Base, const void *Key, int64_t Index,
                          const Place &Properties) {
  const Place *&Slot = Children[{Base, Key, Index}];
  if (!Slot)
    Slot = &P.Places.emplace_back(Properties);
  return Slot;
}

bool refersToChangingNumber(const VarDecl *V) {
  QualType Type = V->getType();
  if (!Type->isLValueReferenceType() || !isNumber(Type->getPointeeType()) ||
      !V->isLocalVarDecl() || V->isCXXForRangeDecl() || !V->getInit())
    return false;
  const Expr *Object = V->getInit()->IgnoreParens();
  while (const auto *Cast = dyn_cast<ImplicitCastExpr>(Object))
    Object = Cast->getSubExpr()->IgnoreParens();
  return Object->isLValue() && !isa<FullExpr, MaterializeTemporaryExpr>(Object);
}

const Place *Facts::variable(const VarDecl *V) {
  V = V->getCanonicalDecl();
  QualType Type = V->getType();
  bool Refers =
      Type->isReferenceType() && !(Type->getPointeeType().isConstQualified() &&
                                   isNumber(Type->getPointeeType()));
  Refers = Refers || refersToChangingNumber(V);
  bool IsAlias = Refers && isNumber(Type->getPointeeType());
  return child(nullptr, V, 0, {nullptr, V, nullptr, Refers, IsAlias});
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
  bool IsAlias = F->getType()->isReferenceType();
  // A constant member function can change a mutable member.
  bool Indirect =
      Base->Indirect || IsAlias || F->getParent()->isUnion() || F->isMutable();
  // After `resize(shape, &shape->rows)`, in any file, the callee has two names
  // for one number.
  bool IsAddressed = Base->Indirect && F->getType()->isIntegerType();
  return child(
      Base, F, 0,
      {Base, Base->Root, peersOf(F), Indirect, IsAlias, IsAddressed, F});
}

const Place *Facts::element(const Place *Base, int64_t Index, bool Indirect) {
  if (!Base)
    return nullptr;
  return child(
      Base, nullptr, Index,
      {Base, Base->Root, &AnyElement, Indirect || Base->Indirect, Indirect});
}

void Facts::noteRead(Value *Read) {
  ReadStamps[Read] = Clock;
  if (!Read->ReadFrom->Stores)
    Read->ReadFrom->Stores = temporary();
  Read->Version = std::max(lastReached(Read->ReadFrom),
                           Current.lookup(Read->ReadFrom->Stores).Stamp);
}

/// The value that took V from its cell.
static const Value *readOf(const Value *V) {
  static constexpr unsigned MaxSteps = 64;
  for (unsigned Steps = 0; Steps < MaxSteps && V->Operands[0] != V->Origin;
       ++Steps)
    V = V->Operands[0];
  return V;
}

unsigned Facts::factor(const Value *V) {
  const Cell *Source = V == V->Origin ? nullptr : asCell(V->Origin);
  const Place *From = V->ReadFrom;
  // A parameter and a template argument have one value throughout a call.
  bool IsFixed = !Source || (!From && Source->Index >= 0 && !Source->Open) ||
                 isa_and_nonnull<NonTypeTemplateParmDecl>(Source->Declaration);
  if (!IsFixed) {
    // Two reads from a cell are equal only if they are of one place, which has
    // not changed in between.
    const Value *Read = readOf(V);
    unsigned Stamp = ReadStamps.lookup(Read);
    if (!From || isReachedSince(From, Stamp) || isNewer(From->Stores, Stamp))
      return FactorSources.insert({Read, nullptr});
  }
  return FactorSources.insert({V->Origin, From});
}

const Place *Facts::product(std::vector<unsigned> Factors, bool Create) {
  llvm::sort(Factors);
  if (auto Found = Products.find(Factors); Found != Products.end())
    return Found->second;
  if (!Create)
    return nullptr;
  Place &New = P.Places.emplace_back();
  New.Indirect = llvm::any_of(Factors, [&](unsigned Factor) {
    auto [Origin, From] = FactorSources[Factor];
    return !From && Origin->Shared;
  });
  New.Factors.assign(Factors.begin(), Factors.end());
  Products.emplace(std::move(Factors), &New);
  return &New;
}

void Facts::setZero(const Value *Factor) {
  if (!Zero)
    Zero = P.constant(0);
  set(product({factor(Factor)}, true), Zero);
}

void Facts::address(const Place *At) {
  if (!At || At->IsAlias)
    return;
  if (At->Root && !At->Indirect)
    expose(At->Root);
  // `&a->n` may be the address of `b->n` as well.
  (At->Peers && At->Peers != &AnyElement ? At->Peers : At)->IsAddressed = true;
}

static bool isAddressed(const Place *At) {
  return At->IsAddressed || (At->Peers && At->Peers->IsAddressed) ||
         (At->Base && At->Base->IsAddressed);
}

bool Facts::isShared(const Place *At) const {
  if (At->Indirect || !At->Root)
    return At->Indirect;
  return !At->Root->getType().isConstQualified() &&
         (At->Root->hasGlobalStorage() || Exposed.contains(At->Root));
}

unsigned Facts::lastReached(const Place *At) const {
  if (At->Root && Distrusted.contains(At->Root))
    return AnyTime;
  unsigned Last = 0;
  auto Note = [&](bool Reaches, const Place *Changed) {
    if (Reaches && Changed)
      Last = std::max(Last, Current.lookup(Changed).Stamp);
  };
  const bool Shared = isShared(At),
             IsReference = At->IsAlias && At->Peers != &AnyElement;
  Note(true, &Anything);
  Note(Shared, &AnyShared);
  Note(At->IsAlias, &AnyAlias);
  Note(IsReference, &AnyElement);
  Note(IsReference || isAddressed(At), &AnyAddressed);
  Note(Shared && At->Root &&
           (At->Root->hasAttr<CUDADeviceAttr>() ||
            At->Root->hasAttr<HIPManagedAttr>()),
       &AnyOnDevice);
  for (const Place *Step = At; Step; Step = Step->Base) {
    Note(true, Step->Base);
    Note(Shared, Step->Peers);
  }
  return Last;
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
  if (!At)
    return;
  record(At, {V, ++Clock});
  MergeBudget += MergesPerChange;
}

void Facts::set(const Place *At, Value *V) {
  if (At)
    refine(At->Stores, nullptr);
  refine(At, V);
}

void Facts::forgetFields(QualType Type) {
  static constexpr size_t MaxFields = 64;
  size_t Count = 0;
  for (SmallVector<QualType, 4> Work = {Type}; !Work.empty();) {
    const RecordDecl *Record =
        Work.pop_back_val()->getBaseElementTypeUnsafe()->getAsRecordDecl();
    if (!Record || !Record->getDefinition() || inModelledNamespace(Record))
      continue;
    for (const FieldDecl *Field : Record->fields()) {
      if (++Count > MaxFields)
        return forgetShared();
      forgetField(Field);
      Work.push_back(Field->getType());
    }
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
      for (const CXXBaseSpecifier &Base : Class->bases())
        Work.push_back(Base.getType());
  }
}

void Facts::store(const Place *At, Value *V) {
  // Any function may have taken the address of a global.
  if (At && (isAddressed(At) ||
             (At->Root && !At->Indirect && At->Root->hasGlobalStorage() &&
              isNumber(At->Root->getType()))))
    set(&AnyAlias, nullptr);
  if (At && isShared(At)) {
    if (At->Peers)
      set(At->Peers, nullptr);
    else if (At->Indirect || Exposed.contains(At->Root))
      forgetElements();
    if (At->Root && !At->Base)
      forgetFields(At->Root->getType());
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
  size_t Work = 0;
  for (const Path *Each : Live)
    Work += Each->Changes.size();
  if (Work > SmallMerge && Work > MergeBudget)
    return {{{&Anything, {nullptr, ++Clock}}}};
  MergeBudget -= std::min(Work, MergeBudget);
  for (const Path *Each : Live)
    for (const Change &C : Each->Changes)
      Changed.insert(C.first);

  std::vector<SmallVector<Value *, 2>> Held(Changed.size());
  // After `if (a == 0 || b == 0)`, `a * b` is zero whichever path was taken.
  std::vector<unsigned> OneIsZero;
  if (Live.size() <= 2 || Live.size() * Changed.size() <= MaxMergeWork) {
    bool Always = true;
    for (const Path *Each : Live) {
      Mark Start = mark();
      apply(*Each);
      auto Zeros = zerosAfter(*Each);
      for (auto [Values, At] : llvm::zip(Held, Changed)) {
        bool IsZero =
            llvm::any_of(Zeros, [Of = ArrayRef(At->Factors)](auto Part) {
              return std::includes(Of.begin(), Of.end(), Part.begin(),
                                   Part.end());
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

  // Forgetting `s` outdates older facts about `s.n`, so a fact that holds on
  // every path needs the later stamp.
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
