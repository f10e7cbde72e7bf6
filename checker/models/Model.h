// What a model says of one function, class or number. Each struct mirrors an
// entry of the YAML files in libraries/, which docs/libraries.md describes.

#ifndef ALLOCLINT_MODELS_MODEL_H
#define ALLOCLINT_MODELS_MODEL_H

#include "models/Origins.h"
#include "models/SizeApis.h"
#include <optional>

namespace alloclint {

/// A number that a library hands out: a result, an output, a field or a global.
struct NumberModel {
  std::optional<int64_t> Min, Max;
  Meaning Means = Meaning::Plain;
  /// Also set for a source of text, such as `getenv` or `stdin`.
  InputOrigin From = InputOrigin::Unknown;
};

/// The numbers that a call stores through its pointer or reference arguments.
struct OutputModel {
  unsigned Index = 0;
  /// At, or All for every argument from Index on, as for `scanf`.
  Pick Picks = Pick::At;
  NumberModel Number;
};

/// What a function does, beyond taking sizes. Examples are in the YAML files.
enum class Role : uint8_t {
  None,

  // Arithmetic on its arguments.
  Min,
  Max,
  Clamp,
  CeilDiv,
  Pow,
  Round,
  Abs,
  Sqrt,
  /// Multiplies the low 24 bits of its arguments: `__mul24`.
  Multiply24,
  /// Returns what another thread passes as its value: `__shfl_sync`.
  Shuffle,
  /// Adds to, subtracts from or may replace what its first argument points to,
  /// and returns what that held.
  AtomicAdd,
  AtomicSubtract,
  AtomicStore,

  /// Returns its first argument, or a pointer or iterator to what that holds.
  Pass,
  /// A member that returns an element, or a pointer or iterator to them.
  Access,
  /// A member that stores its argument as a new element.
  Append,
  /// The same, or builds the element from its arguments.
  Emplace,
  /// Builds its result from its arguments: `make_pair`, `make_cudaExtent`.
  Make,
  /// Builds what its result points to: `make_unique`.
  MakePointer,
  /// `std::get<1>(tuple)`
  Get,
  Swap,

  /// Returns what its first argument returns for the others.
  Invoke,
  /// Stores its callback's results, or else its first sequence, in its last
  /// one.
  Transform,
  /// As Transform, and adds numbers up on the way: `std::partial_sum`.
  Scan,
  /// Sums or multiplies a sequence.
  Fold,
  /// Does arithmetic on its object or its arguments: `std::atomic::fetch_add`.
  Compute,
  /// Calls a lambda on the GPU for each index of a range.
  ParallelFor,

  /// Members of a tensor: `numel()`, `size(1)` or `stride(1)`, and one that
  /// returns only if 32 bits can index the tensor.
  ElementCount,
  Side,
  Require32,

  /// Makes a number from text, which decides the number's origin.
  Parse,
  /// Fills its outputs from text or a stream: the argument Source, or for a
  /// member its object. That decides the origin, unless the output states one.
  Read,
  /// Stores in its first output the property that argument Source names.
  /// Models::variable() knows the properties.
  Attribute,
  /// Fills argument Source with what another process holds there: `MPI_Bcast`.
  Receive,
  /// Turns a number of any width into text.
  Print,

  /// Returns only if its first argument is true.
  Require,
  /// Is true only if 32 bits can index the tensor that is its first argument.
  Fits32,
  /// Takes a kernel, a grid and a block, or a configuration and a kernel.
  Launch,
  /// The number of this thread in its whole grid, and how many there are.
  GridRank,
  GridSize,
  /// Takes a pointer or a kernel, and neither reads nor calls it: `cudaFree`.
  Ignore,
};

struct FunctionModel {
  Role Does = Role::None;
  std::optional<SizeApi> Sizes;
  std::optional<NumberModel> Result;
  llvm::SmallVector<OutputModel, 0> Outputs;
  /// The index of the argument that a Read or an Attribute consults.
  unsigned Source = 0;
  /// A unit that declares this function uses a GPU.
  bool MarksGpu = false;
};

enum class ClassKind : uint8_t {
  /// Owns elements: `vector`, `optional`.
  Container,
  /// Refers to elements, so that a copy can change them: `span`, an iterator,
  /// a smart pointer.
  View,
  /// A container whose length is part of its type.
  Array,
  /// A few integers: the sides of a tensor, or the ends of a range.
  Shape,
  Tuple,
  /// Plain fields, such as cudaExtent's. Programs use one such class for
  /// unrelated purposes, so each object is tracked by itself.
  Record,
  /// `std::function`
  Function,
  /// The function objects `std::multiplies` and `std::plus`.
  Multiplies,
  Plus,
  /// A source of input, such as `ifstream`.
  Stream,
  /// A typedef of an integer that is a device pointer.
  Address,
};

struct ClassModel {
  ClassKind Kind = ClassKind::Container;
  /// The template argument that is the type of the elements.
  unsigned Holds = 0;
  /// For a record: its fields are sizes even where no call takes them.
  std::optional<Purpose> Loose;
  /// For a stream.
  InputOrigin From = InputOrigin::Unknown;

  bool holdsElements() const {
    return Kind == ClassKind::Container || Kind == ClassKind::View ||
           Kind == ClassKind::Array;
  }
};

/// When the functions of a namespace are known by name, and their bodies are
/// left unread.
enum class NamespaceKind : uint8_t {
  NotModelled,
  Always,
  /// Projects put their own code into this namespace too, so only what comes
  /// from an installed header is the library's.
  WhenInstalled,
};

} // namespace alloclint

#endif
