#include "measure/Fingerprints.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SHA256.h"
#include <map>

using namespace llvm;

namespace alloclint {

/// Users commit their runs: to change this recipe needs a new version of the
/// run's file, and a way to read the old one.
std::string SiteNames::Name::fingerprint(StringRef Root) const {
  SHA256 Hash;
  Hash.update(File.drop_front(Root.size()).ltrim('/'));
  Hash.update(Rest);
  return toHex(Hash.final(), /*LowerCase=*/true).substr(0, FingerprintSize);
}

SiteNames::SiteNames(ArrayRef<const Module *> Modules) {
  // Sites that read the same, each in the order of the text.
  using Place = std::tuple<unsigned, unsigned, std::vector<unsigned>>;
  std::map<std::pair<StringRef, std::string>, std::map<Place, SiteKey>> Alike;
  for (const Module *M : Modules) {
    auto Add = [&](const Description &D, SitePart Part) {
      if (!D.Where.isValid())
        return;
      const std::string Kind = Part == SitePart::Subscript ? "subscript"
                               : Part != SitePart::Whole
                                   ? "launch " + utostr(unsigned(Part))
                               : D.IsOperator ? "operator"
                                              : "value";
      Alike[{M->Files[D.Where.File],
             '\0' + D.Function + '\0' + D.Tokens + '\0' + Kind + '\0'}]
           [{D.Where.Offset, D.End.Offset, D.Written}] = M->keyOf(D, Part);
    };
    for (const Description &D : M->Hazards)
      Add(D, SitePart::Whole);
    for (const Description &D : M->Subscripts)
      Add(D, SitePart::Subscript);
    for (const LaunchEntry &Launch : M->Launches)
      for (SitePart Part : {SitePart::GridX, SitePart::GridY, SitePart::GridZ,
                            SitePart::BlockZ, SitePart::Threads})
        Add(Launch.Shown, Part);
  }
  // "The second of three" is no longer found once one of them is removed, where
  // "the second" would take another's values.
  for (const auto &[Text, Copies] : Alike)
    for (auto [Index, Key] : enumerate(make_second_range(Copies))) {
      Indices[Key] = All.size();
      All.push_back(
          {Key, Text.first,
           Text.second + utostr(Index) + "/" + utostr(Copies.size())});
    }
}

} // namespace alloclint
