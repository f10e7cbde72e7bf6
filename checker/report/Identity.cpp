#include "report/Identity.h"
#include "report/Roots.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SHA256.h"
#include <map>
#include <numeric>

namespace alloclint {

Identity identify(const Finding &F, llvm::StringRef Root) {
  return {validUtf8(relativePath(F.Where.File, Root)), validUtf8(F.Function),
          validUtf8(F.Expression), checkName(F.Kind).str()};
}

std::vector<size_t> oldestFirst(llvm::ArrayRef<Finding> Findings) {
  std::vector<size_t> Indices(Findings.size());
  std::iota(Indices.begin(), Indices.end(), 0);
  llvm::sort(Indices, [&](size_t A, size_t B) {
    return std::pair(Findings[A].Edition, A) <
           std::pair(Findings[B].Edition, B);
  });
  return Indices;
}

/// Services keep these values between runs: changing the recipe would reopen
/// every finding that their users have dismissed.
static std::string fingerprint(const Identity &Id, unsigned Copy) {
  llvm::SHA256 Hash;
  for (const std::string &Part : {Id.File, Id.Function, Id.Expression,
                                  Id.CheckName, std::to_string(Copy)})
    Hash.update(Part + '\0');
  return llvm::toHex(Hash.final(), /*LowerCase=*/true).substr(0, 32);
}

std::vector<Identified> listFindings(const Report &R, Order By) {
  return listFindings(R, By, projectRoot(R));
}

std::vector<Identified> listFindings(const Report &R, Order By,
                                     llvm::StringRef Root) {
  std::map<Identity, unsigned> Copies;
  // A baseline accepts the first copies.
  for (const Finding &F : R.Accepted)
    ++Copies[identify(F, Root)];

  std::vector<Identified> List(R.Findings.size());
  for (size_t Index : oldestFirst(R.Findings)) {
    Identity Id = identify(R.Findings[Index], Root);
    List[Index] = {&R.Findings[Index], fingerprint(Id, Copies[Id]++)};
  }
  // At one risk, what runs have seen to break comes first.
  auto Rank = [](const Identified &Item) {
    const std::optional<Measurement> &M = Item.Subject->Measured;
    return std::tuple(-static_cast<int>(Item.Subject->Level),
                      M && M->breaks() ? M->order() : Measurement().order(),
                      Item.Subject);
  };
  if (By == Order::Risk)
    llvm::sort(List, [&](const Identified &A, const Identified &B) {
      return Rank(A) < Rank(B);
    });
  return List;
}

} // namespace alloclint
