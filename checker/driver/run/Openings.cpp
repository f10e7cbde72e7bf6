#include "driver/run/Openings.h"
#include "driver/parse/Layer.h"
#include "driver/sources/LibraryNames.h"
#include "support/Paths.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace alloclint {

/// Bounds the work for one unit, and the depth of its recursion.
static constexpr size_t MaxHeaders = 256;

static std::vector<std::string> sharedFlagsOf(const Unit &U) {
  std::vector<std::string> Flags;
  copy_if(U.Command.Flags, std::back_inserter(Flags), [&](StringRef Flag) {
    const bool IsQuoted = Flag.consume_front("-iquote");
    if (!IsQuoted && !Flag.consume_front("-I"))
      return true;
    return !(IsQuoted && is_contained(U.Command.Flags, "-I" + Flag.str())) &&
           any_of(U.AnalysedElsewhere, [&](const SourceFile *File) {
             return isWithin(File->Path, Flag);
           });
  });
  return Flags;
}

/// A project's header seldom depends on whether these came first, and leaving
/// them out lets more units share an opening.
static bool goesWithoutSaying(StringRef Header, Language Lang) {
  return isStandardHeader(Header) ||
         (isForGpu(Lang) && (layerFor(Header, Lang) ||
                             startsWithAny(Header, {"cuda_runtime", "cuda.h",
                                                    "hip/hip_runtime"})));
}

/// Adds the openings that end among File's includes. Next is what comes before
/// File. Returns false once the unit has come to a header of its own, whose
/// code nothing shared can follow.
static bool addOpenings(const Unit &U, const SourceFile &File, Opening Next,
                        DenseSet<const SourceFile *> &Seen,
                        std::vector<Opening> &All) {
  for (auto [Header, Name] : U.AlwaysIncluded.lookup(&File)) {
    if (!Header && !goesWithoutSaying(Name, U.Command.Lang))
      Next.Headers.push_back(Name.str());
    if (!Header || !Seen.insert(Header).second)
      continue;
    if (Seen.size() > MaxHeaders || !addOpenings(U, *Header, Next, Seen, All) ||
        !is_contained(U.AnalysedElsewhere, Header))
      return false;
    Next.Headers.push_back(Header->Path);
    Next.Bytes = (All.empty() ? 0 : All.back().Bytes) + Header->Size;
    All.push_back(Next);
  }
  return true;
}

std::vector<Opening> openingsOf(const Unit &U) {
  if (U.AnalysedElsewhere.empty() || U.LacksHeader || !U.Aliases.empty() ||
      !U.Overridden.empty() || is_contained(U.Command.Flags, "-include") ||
      is_contained(U.Command.Flags, "-imacros"))
    return {};
  std::vector<Opening> All;
  DenseSet<const SourceFile *> Seen = {&U.main()};
  addOpenings(U, U.main(), {{}, sharedFlagsOf(U)}, Seen, All);
  return All;
}

} // namespace alloclint
