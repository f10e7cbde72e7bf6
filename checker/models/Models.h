// All that is known of libraries by name: the YAML files in libraries/, which
// are built into the programs, and those of the user's `Models` option.
//
//   - names: cudaMallocPitch            function({"", "", "cudaMallocPitch"})
//     for: device-memory                  ->Sizes->Parameters
//     sizes: {2: row-bytes, 3: rows}
//
// Code that has an AST asks through extract/library/ModelOf.h.

#ifndef ALLOCLINT_MODELS_MODELS_H
#define ALLOCLINT_MODELS_MODELS_H

#include "models/Model.h"
#include "models/NameTable.h"
#include "models/SizeApiNames.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include "llvm/Support/StringSaver.h"
#include <deque>
#include <memory>

namespace alloclint {

/// The name under which a class's constructors are found among its members.
inline constexpr llvm::StringRef ConstructorName = "constructor";

/// What one field of a descriptor such as cudaMemcpy3DParms counts.
struct FieldUnit {
  /// Nothing for a width, whose unit the function that takes it decides.
  std::optional<Measure> Counts;
};

/// Never changes once it is made, so threads may share it.
class Models {
public:
  /// Read at the first call. Call it before forking workers.
  static const Models &builtIn();
  /// The user's files, ahead of the built-in ones. An error reads
  /// "FILE:LINE:COLUMN: cause".
  static llvm::Expected<std::shared_ptr<const Models>>
  read(llvm::ArrayRef<llvm::MemoryBufferRef> Files);

  // Each lookup returns null for a name that no model has.

  /// A function or member function, by the name that it is declared with.
  const FunctionModel *function(Symbol S) const;
  /// A class or typedef. S.Class is empty.
  const ClassModel *type(const Symbol &S) const;
  /// A field, a global variable or an enumerator.
  const NumberModel *variable(const Symbol &S) const;
  const FieldUnit *descriptorField(llvm::StringRef Name) const;

  NamespaceKind namespaceKind(llvm::StringRef Outermost) const;
  /// Whether the header lies where a modelled library is installed.
  bool isInstalledHeader(llvm::StringRef Path) const;

  /// "cuMemAlloc" for cuMemAlloc_v2, which a macro has made of it.
  llvm::StringRef nameAsWritten(llvm::StringRef Name) const;
  /// The global functions that are spelled out and satisfy Wanted, sorted.
  std::vector<std::string>
  globalFunctions(llvm::function_ref<bool(const FunctionModel &)> Wanted) const;
  /// The functions with MarksGpu.
  llvm::ArrayRef<llvm::StringRef> gpuMarkers() const { return GpuMarkers; }

  /// The functions and classes that take a size, without the built-in ones.
  llvm::ArrayRef<llvm::StringRef> ownSizeNames() const { return SizeNames; }

  /// A hash of the user's files, for cache keys; 0 for the built-in models.
  uint64_t hash() const { return Hash; }

private:
  friend class ModelReader;
  friend GpuVendor vendorOfHeader(llvm::StringRef Name);
  friend GpuVendor vendorOfIdentifier(llvm::StringRef Name);

  /// How the names of a GPU library's headers or functions begin.
  struct Start {
    llvm::StringRef Text;
    GpuVendor Vendor;
  };

  /// For names that start with Prefix, macros put Declared for Written.
  struct Renaming {
    llvm::StringRef Prefix, Declared, Written;
  };

  template <typename T>
  const T *find(NameTable<T> Models::*Table, const Symbol &S) const;

  /// Asked for what these models lack.
  const Models *Base = nullptr;
  uint64_t Hash = 0;

  NameTable<FunctionModel> Functions;
  NameTable<ClassModel> Types;
  NameTable<NumberModel> Variables;
  NameTable<FieldUnit> DescriptorFields;
  llvm::StringMap<NamespaceKind> Namespaces;
  std::vector<Renaming> Renamings;
  std::vector<Start> GpuHeaders, GpuPrefixes;
  std::vector<llvm::StringRef> InstalledUnder, GpuMarkers, SizeNames;

  // What the tables point to.
  llvm::BumpPtrAllocator Text;
  std::deque<FunctionModel> FunctionStore;
  std::deque<ClassModel> TypeStore;
  std::deque<NumberModel> VariableStore;
  std::deque<FieldUnit> FieldStore;
};

} // namespace alloclint

#endif
