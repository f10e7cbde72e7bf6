#include "driver/Only.h"
#include "ir/Assumption.h"
#include "support/Paths.h"

using namespace llvm;

namespace alloclint {

void Only::add(StringRef Name, const Checked &Found) {
  unsigned Line = 0;
  const auto [Before, After] = Name.rsplit(':');
  const std::string File =
      realPath(After.getAsInteger(10, Line) ? Name : Before);
  const auto Limit = find_if(Found.Rest.Limits,
                             [&](const auto &Each) { return Each.Id == Name; });
  auto IsAt = [&](const Location &From, const Location &To) {
    return From.File == File &&
           (!Line ||
            (From.Line <= Line && Line <= std::max(From.Line, To.Line)));
  };
  auto IsNamed = [&](const Finding &F) {
    return F.LimitId == Name || endsName(Name, F.Function) ||
           IsAt(F.Where, F.End);
  };
  // A line may also be one that a note points to, and a limit that of an entry.
  auto IsNear = [&](const Finding &F) {
    return IsNamed(F) ||
           (Line &&
            any_of(F.Notes,
                   [&](const Note &N) { return IsAt(N.Where, N.Where); })) ||
           (Limit != Found.Rest.Limits.end() &&
            Limit->Next.Where.File == F.Where.File &&
            Limit->Next.Where.Offset == F.Where.Offset);
  };
  for (const bool IsExact : {true, false}) {
    bool HasMatch = false;
    for (const PlacedFinding &Each : Found.Findings)
      if (const Finding &F = Each.Shown;
          IsExact ? Each.IsReported && IsNamed(F)
                  : (Each.IsReported || F.InLedger.IsHidden) && IsNear(F)) {
        HasMatch = true;
        Repairs.insert(F);
        Others.insert(identityOf(F));
        Files.insert(F.Where.File);
      }
    for (const Finding &F : Found.Rest.Findings)
      if (IsNamed(F)) {
        HasMatch = true;
        Others.insert(identityOf(F));
      }
    if (HasMatch) {
      Matched.insert(Name);
      return;
    }
  }
}

void Only::select(Checked &Found, bool IsOriginal) {
  if (Names.empty())
    return;
  if (IsOriginal)
    for (const std::string &Name : Names)
      add(Name, Found);
  Repairs.complete(Found.Rest);
  for (PlacedFinding &Each : Found.Findings)
    Each.Shown.IsLeftAlone |= !keeps(Each.Shown);
}

bool Only::keeps(const Finding &F) const {
  return Names.empty() || (F.InLedger.Repair ? Repairs.contains(F)
                                             : Others.count(identityOf(F)));
}

Error Only::check() const {
  for (const std::string &Name : Names)
    if (!Matched.contains(Name))
      return createStringError("--only: '" + Name +
                               "' matches no finding; it takes a limit's id, a "
                               "function, FILE or FILE:LINE");
  return Error::success();
}

} // namespace alloclint
