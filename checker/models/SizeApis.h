// Which arguments of a library's function are sizes, and what they are for.

#ifndef ALLOCLINT_MODELS_SIZEAPIS_H
#define ALLOCLINT_MODELS_SIZEAPIS_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace alloclint {

/// What a size is for. A hazard that feeds several is reported for the first.
enum class Purpose : uint8_t {
  DeviceAlloc,
  /// Pinned, managed or reserved: not limited by the device's free memory.
  OtherGpuAlloc,
  /// Compared with the device's memory capacity.
  Capacity,
  GpuCopy,
  /// memcpy and its kin. They count only where they touch a buffer whose own
  /// size is a finding.
  HostCopy,
  HostAlloc,
  /// A host allocation in a unit that does not use a GPU. It counts only for
  /// hazards in units that do, or if its buffer holds a GPU's data.
  PlainHostAlloc,
  /// Dynamic shared memory, which no GPU has more than a few 100 KiB of.
  SharedMemory,
  /// A field of an extent or position whose consumer is not in sight.
  LooseExtent,
  LoosePosition,
  /// A count or stride for a library such as cuBLAS, which indexes with it.
  LibraryCount,
  /// The i of `p[i]` or `p + i`.
  Subscript,
  /// The sides of a launch's grid.
  GridX,
  GridYZ,
};
inline constexpr unsigned PurposeCount =
    static_cast<unsigned>(Purpose::GridYZ) + 1;

inline bool isAllocation(Purpose For) {
  return For == Purpose::DeviceAlloc || For == Purpose::OtherGpuAlloc ||
         For == Purpose::HostAlloc || For == Purpose::PlainHostAlloc;
}

/// What a size counts.
enum class Measure : uint8_t { Bytes, RowBytes, Elements, Rows };

/// How a model points at the arguments of a call.
enum class Pick : uint8_t {
  /// The one at an index.
  At,
  /// The first or last integer from an index on, or each of them. These serve
  /// for overloads, and for families of functions such as cuBLAS's.
  First,
  Last,
  All,
  /// No argument: what the user's override of the function returns.
  Result,
};

/// How an argument makes up the size.
enum class SizeForm : uint8_t {
  Whole,
  /// The library multiplies it, in 64 bits, with the call's other sides.
  Side,
  /// It lists such sides, as `{rows, columns}` does.
  Shape,
};

struct SizeParameter {
  unsigned Index = 0;
  /// For a structure such as cudaExtent, that of its width.
  Measure Counts = Measure::Bytes;
  /// Bytes per element, or 0 where the model cannot know.
  unsigned UnitBytes = 0;
  Pick Picks = Pick::At;
  SizeForm Form = SizeForm::Whole;
};

/// Where a call shows the type of the elements that it counts.
enum class ElementFrom : uint8_t {
  Nowhere,
  /// The T of `vector<T>::resize(n)`.
  Class,
  /// The T of `device_new<T>(n)`.
  Function,
  /// The T of `make_unique<T[]>(n)`. With a plain T, the call takes no size.
  Array,
  /// The T of the `device_ptr<T>` that is returned.
  Result,
  /// Each of calloc's two sizes is the other's element size.
  OtherSize,
};

struct SizeApi {
  Purpose For = Purpose::DeviceAlloc;
  /// A global function of CUDA's or HIP's kind. The coverage counts its calls.
  bool IsGpuCall = false;
  llvm::SmallVector<SizeParameter, 2> Parameters;
  ElementFrom Element = ElementFrom::Nowhere;
  /// If not 0, only the overload with this many arguments takes the sizes.
  unsigned Arguments = 0;
  /// The width of the size parameters, for a declaration that ends in `...`,
  /// as the bundled ones do; or 0. Those in WideParameters have 64 bits.
  unsigned Bits = 0;
  llvm::SmallVector<unsigned, 0> WideParameters;
  /// The function that takes 64-bit counts instead, if there is one. A `*`
  /// stands for this function's name.
  std::string Wide;
  /// The edition of the models that brought it; 0 for the first release's.
  uint8_t Edition = 0;

  /// Wide, for the function called Name.
  std::string wideName(llvm::StringRef Name) const;
};

/// Undoes what a library's headers add to a name by macro, such as _v2.
llvm::StringRef nameAsWritten(llvm::StringRef Name);

/// Looks up a global function in the built-in models.
const SizeApi *findSizeApi(llvm::StringRef Name);

/// What a field of an extent or copy descriptor counts, given what the API
/// that consumes it takes a width to be.
Measure measureOfField(llvm::StringRef Field, Measure Width);

} // namespace alloclint

#endif
