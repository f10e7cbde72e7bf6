// cuda-alloc-size-overflow, cuda-copy-size-overflow and
// cuda-host-size-overflow, which differ only in the kind of call that takes the
// size.

#include "checks/GpuData.h"
#include "checks/Hashes.h"
#include "checks/Messages.h"
#include "checks/Replay.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace alloclint {

/// In order of precedence. A fallback counts only if nothing before it does.
static constexpr Purpose SizePurposes[] = {
    Purpose::DeviceAlloc,   Purpose::OtherGpuAlloc, Purpose::Capacity,
    Purpose::GpuCopy,       Purpose::HostCopy,      Purpose::HostAlloc,
    Purpose::PlainHostAlloc};
static constexpr Purpose Fallbacks[] = {
    Purpose::SharedMemory, Purpose::LooseExtent, Purpose::LoosePosition};

static Check checkOf(Purpose For) {
  switch (For) {
  case Purpose::GpuCopy:
  case Purpose::HostCopy:
  case Purpose::LoosePosition:
    return Check::Copy;
  case Purpose::HostAlloc:
  case Purpose::PlainHostAlloc:
    return Check::Host;
  default:
    return Check::Alloc;
  }
}

/// The oldest edition among the sinks of one purpose that a hazard feeds.
static uint8_t editionOf(Solution &S, const Hazard &At, Purpose For) {
  uint8_t Oldest = (*S.Paths.shortest(At.Primary, For).To)->Edition;
  // Once the device's memory is cut to 32 bits, no comparison adds to that.
  if (Oldest > 0 && For != Purpose::Capacity)
    for (const Route &Each : S.Paths.nearby(At.Primary, For))
      Oldest = std::min(Oldest, (*Each.To)->Edition);
  return Oldest;
}

/// Every purpose that a hazard feeds and that is checked, the main one first.
static SmallVector<Purpose, 4> purposesFedBy(Solution &S, const Hazard &At,
                                             bool WithHost) {
  const Module &Home = *At.Primary->Home;
  SmallVector<Purpose, 4> Feeds;
  for (Purpose For : SizePurposes)
    if (S.Paths.reaches({At.Primary}, For) &&
        (WithHost ||
         (For != Purpose::PlainHostAlloc && For != Purpose::HostCopy)))
      Feeds.push_back(For);
  for (Purpose For : Fallbacks)
    if (Feeds.empty() && S.Paths.reaches({At.Primary}, For) &&
        (For != Purpose::SharedMemory ||
         (At.Kind == HazardKind::Product &&
          S.WrittenFactors.of(At.Primary).risk() > Risk::Low)))
      Feeds.push_back(For);
  // A buffer and the memset that clears it have one finding: its size.
  if (Feeds.size() > 1 && Feeds[0] == Purpose::HostCopy)
    std::swap(Feeds[0], Feeds[1]);
  erase_if(Feeds,
           [&](Purpose For) { return !Home.Settings.isEnabled(checkOf(For)); });
  // The check is part of a fingerprint, so a new model must not change it.
  auto *Oldest = min_element(Feeds, [&](Purpose A, Purpose B) {
    return editionOf(S, At, A) < editionOf(S, At, B);
  });
  if (Oldest != Feeds.end())
    std::rotate(Feeds.begin(), Oldest, Oldest + 1);
  return Feeds;
}

/// Whether V is just a length, such as v.size() or strlen(s) + 1.
static bool isLength(const Quantity *V) {
  for (unsigned Steps = 0; Steps < 8; ++Steps) {
    if (V->Means == Meaning::Length ||
        (!V->isStore() && V->name().ends_with_insensitive("len")))
      return true;
    if (V->Operands.empty() || V->isProduct() || V->Kind == Op::Cell)
      return false;
    V = V->Operands[0];
  }
  return false;
}

/// In `total - index * chunk` the product is an offset into what fits.
static bool isSubtracted(const Quantity *Product) {
  const Quantity *Above = Product->Parent;
  while (Above && Above->Kind == Op::Convert && !Above->isNarrow())
    Above = Above->Parent;
  return Above && Above->Kind == Op::Sub && Product->Kind == Op::Mul &&
         Above->Operands[1]->Origin == Product;
}

/// The risk from the shape of the arithmetic, for when no input is known.
static void judgeShape(Solution &S, DraftFinding &V) {
  const Hazard &At = *V.Of;
  Factors Most;
  bool HasSizeof = false;
  for (const Quantity *Step : At.outermost()) {
    Factors Found = S.WrittenFactors.of(Step);
    if (Found.risk() >= Most.risk())
      Most = Found;
    HasSizeof |= Found.HasSizeof;
  }
  V.Level = Most.risk();
  V.Reason = Most.RunTime >= 2
                 ? std::to_string(Most.RunTime) + " run-time factors"
             : V.Level > Risk::Low
                 ? "a constant factor of " + formatCount(Most.Constant)
                 : "one run-time factor, and no large constant";
  if (isSubtracted(At.Primary) && Most.Constant == 1)
    V.Level = std::min(V.Level, Risk::Medium);

  const Use &End = *V.Main.To;
  const Quantity *Holder = At.Top->Parent;
  bool Held =
      (At.Kind == HazardKind::Conversion || At.Kind == HazardKind::Parse ||
       (Holder && Holder->Kind == Op::Copy && Holder->isNarrow())) &&
      !isLength(At.Primary);
  // The bytes of one row, or of one item among many, are not the byte count.
  bool IsWhole =
      V.Main.By.Known != Scale::AtLeast && End->Counts != Measure::RowBytes;
  if (Held && IsWhole && (HasSizeof || V.Main.By.keepsBytes(End->UnitBytes))) {
    V.Level = Risk::High;
    V.Reason = "a byte count is held in 32 bits";
  }
  if (End->For == Purpose::SharedMemory || At.Primary->HasOpenType) {
    V.Level = Risk::Low;
    V.StaysLow = true;
    V.Reason = At.Primary->HasOpenType
                   ? "nothing instantiates this template"
                   : "shared memory is far smaller than this";
  }
}

/// An unsigned product that is then held in an int breaks at half its own
/// limit.
static Number mostOnTheWay(Solution &S, const DraftFinding &V) {
  std::vector<const Network::Edge *> Edges;
  S.Paths.path(V.Quoted, (*V.Main.To)->For, Edges);
  for (const Network::Edge *E : Edges) {
    if (E->By.Factor != 1 || E->By.Known > Scale::Offset)
      break;
    if (E->To->Kind == Op::Convert && E->To->Type.isInteger() &&
        E->To->Type.max() == INT32_MAX)
      return std::min<Number>(V.Of->most(), INT32_MAX);
  }
  return V.Of->most();
}

/// Whether a hazard feeds the allocation or a memcpy of a GPU's data on the
/// host.
static bool sizesGpuData(Solution &S, GpuData &Data, const Hazard &At,
                         ArrayRef<const Buffer *> Sized) {
  if (any_of(Sized, [&](const Buffer *B) { return Data.includes(*B); }))
    return true;
  return S.Paths.reaches({At.Primary}, Purpose::HostCopy) &&
         any_of(S.Paths.nearby(At.Primary, Purpose::HostCopy),
                [&](const Route &R) {
                  return any_of(
                      S.buffers().touchedBy(*R.To),
                      [&](const Touch &T) { return Data.includes(*T.Of); });
                });
}

static std::optional<DraftFinding> judge(Solution &S, GpuData &Data,
                                         const Hazard &At,
                                         ArrayRef<const Buffer *> Sized) {
  if (At.Kind == HazardKind::Counter || At.Kind == HazardKind::GridSide)
    return std::nullopt;
  SmallVector<Purpose, 4> Feeds =
      purposesFedBy(S, At, At.Primary->Home->UsesGpu);
  const bool IsPlain = Feeds.empty() && !At.Primary->Home->UsesGpu &&
                       sizesGpuData(S, Data, At, Sized);
  if (IsPlain)
    Feeds = purposesFedBy(S, At, /*WithHost=*/true);
  if (Feeds.empty())
    return std::nullopt;
  DraftFinding V = {&At, checkOf(Feeds[0]),
                    S.Paths.shortest(At.Primary, Feeds[0])};
  V.Quoted = At.Primary;
  // The first release reported no such size, so its numbering must not count
  // these.
  V.Edition = std::max<uint8_t>(editionOf(S, At, Feeds[0]), IsPlain);
  V.Buffers = to_vector(Sized);
  // `int n = atoi(text)` is how every dimension is read. Only bytes run out.
  if (At.Kind == HazardKind::Parse &&
      (V.Kind == Check::Host || (*V.Main.To)->Counts == Measure::RowBytes ||
       V.Main.By.Known > Scale::Chosen ||
       !V.Main.By.keepsBytes((*V.Main.To)->UnitBytes)))
    return std::nullopt;
  V.Others = S.Paths.nearby(At.Primary, Feeds);
  V.Most = mostOnTheWay(S, V);
  judgeShape(S, V);
  return V;
}

std::vector<DraftFinding> checkSizes(Solution &S, GpuData &Data,
                                     Hashes &Hashed) {
  if (S.Hazards.empty())
    return {};
  DenseMap<const Hazard *, SmallVector<const Buffer *, 2>> Sized;
  for (const Buffer &B : S.buffers().All)
    for (const Hazard *At : S.hazardsSizing(B))
      Sized[At].push_back(&B);
  std::vector<DraftFinding> Drafted;
  for (const Hazard &At : S.Hazards)
    if (std::optional<DraftFinding> V = judge(S, Data, At, Sized[&At])) {
      if (Hashed.isHashedSize(At))
        V->takeForHash();
      Drafted.push_back(std::move(*V));
    }
  for (DraftFinding &V : Drafted)
    if (ArrayRef<Touch> Touched = S.buffers().touchedBy(*V.Main.To);
        V.Buffers.empty() && Touched.size() == 1)
      V.Buffers.push_back(Touched[0].Of);
  return Drafted;
}

static std::string formatAmount(Number Count, const Sink &S) {
  if (S.UnitBytes > 0)
    return formatBytes(static_cast<double>(Count) * S.UnitBytes);
  return formatCount(Count) +
         (S.Counts == Measure::Rows ? " rows" : " elements");
}

static std::string subjectOf(const Sink &S) {
  if (S.Counts == Measure::RowBytes)
    return "a row";
  switch (S.For) {
  case Purpose::Capacity:
    return S.Api.empty() ? "the size compared with device memory" : S.Api;
  case Purpose::GpuCopy:
  case Purpose::HostCopy:
    return StringRef(S.Api).contains_insensitive("memcpy") ? "the copy"
                                                           : "the region";
  case Purpose::SharedMemory:
    return "the shared memory size";
  case Purpose::LooseExtent:
    return "the extent";
  case Purpose::LoosePosition:
    return "the offset";
  default:
    return "the allocation";
  }
}

/// ": 'cudaMalloc' is asked for 2 GiB instead of 10 GiB", if that is known.
static std::string consequenceOf(Solution &S, const DraftFinding &V) {
  const Sink &End = *V.Main.To->Data;
  if (V.Main.By.Known != Scale::Exact || End.For == Purpose::Capacity ||
      End.For == Purpose::LooseExtent || End.For == Purpose::LoosePosition)
    return "";
  std::optional<Replayed> Given = replay(S, V);
  if (!Given || Given->Actual == Given->Intended)
    return "";
  // A container multiplies by its element's size in size_t too.
  Number Actual = End.UnitBytes > 1
                      ? std::min<Number>(Given->Actual, 0x1p64L / End.UnitBytes)
                      : Given->Actual;
  // C++ does not define what a signed overflow gives.
  const bool IsDefined =
      !V.Quoted->Type.Signed || V.Quoted->Kind == Op::Convert;
  return ": '" + End.Api +
         (IsDefined ? "' is asked for " : "' is usually asked for ") +
         formatAmount(Actual, End) + " instead of " +
         formatAmount(Given->Intended, End);
}

void describeSize(Solution &S, const DraftFinding &V, Finding &F) {
  const Sink &End = *V.Main.To->Data;
  Number Limit = V.Most + 1, Factor = V.Main.By.Factor;
  bool Scaled = V.Main.By.Known != Scale::Unknown && Factor > 0 &&
                std::isfinite(Factor) && Limit * Factor >= 1;
  F.BreaksAt = Scaled ? formatAmount(Limit * Factor, End) : formatCount(Limit);
  F.BreaksAtBytes =
      Scaled ? static_cast<double>(Limit * Factor) * End.UnitBytes : 0;
  std::string Once =
      " once " + (Scaled ? subjectOf(End) : "it") + " reaches " + F.BreaksAt;

  F.Message = openingOf(V);
  if (V.Level != Risk::Certain)
    F.Message +=
        (Scaled && V.Main.By.Known == Scale::AtLeast ? " and can overflow"
                                                     : " and overflows") +
        Once;
  else if (std::string Asked = consequenceOf(S, V); !Asked.empty())
    F.Message += Asked;
  else if (Scaled)
    F.Message += ", which overflows" + Once;
}

} // namespace alloclint
