// One view of every way to launch a kernel. These are the same launch:
//
//   scale<<<grid, block>>>(data, n);
//
//   void *arguments[] = {&data, &n};
//   cudaLaunchKernel((void *)scale, grid, block, arguments);

#ifndef ALLOCLINT_EXTRACT_LOWER_LAUNCHSHAPE_H
#define ALLOCLINT_EXTRACT_LOWER_LAUNCHSHAPE_H

#include "extract/lower/CallShape.h"
#include "llvm/ADT/DenseSet.h"

namespace alloclint {

struct LaunchShape {
  /// The call of the kernel, as if it were written directly. Its Callee is null
  /// if the kernel is not known.
  CallShape Kernel;
  /// What else a local function pointer may hold.
  llvm::SmallVector<const clang::FunctionDecl *, 1> Alternatives;
  /// One dim3 or integer, or three integers; none if the source is too broken.
  llvm::SmallVector<const clang::Expr *, 3> Grid, Block;
  /// For cudaLaunchKernelEx: the pointer to the structure that holds both.
  const clang::Expr *Configuration = nullptr;
  const clang::Expr *SharedBytes = nullptr;
  /// The stream, and whatever else has no part above.
  llvm::SmallVector<const clang::Expr *, 2> Others;
  /// False if the arguments are in an array that could not be read.
  bool HasArguments = true;
};

/// Whether Call launches a kernel.
bool isLaunch(const CallShape &Call);

/// Reads the local variables through which a launch gets its kernel and its
/// arguments.
class LaunchFinder {
public:
  std::optional<LaunchShape> shapeOf(const CallShape &Call);

  /// Whether Array holds addresses, such as `&n`, only to hand them to a
  /// launch. Then `n` is read at the launch, and nothing can change it.
  bool holdsOnlyArguments(const clang::ValueDecl *Array);

private:
  /// How a function uses one of its local variables.
  struct Usage {
    /// What is assigned, by element; a pointer has element 0 alone.
    llvm::SmallVector<llvm::SmallVector<const clang::Expr *, 1>, 4> Stored;
    unsigned Mentions = 0, Stores = 0, Reads = 0, Launches = 0;
  };
  const Usage *usageOf(const clang::ValueDecl *D);
  void scan(const clang::Stmt *Body);
  bool findKernels(const clang::Expr *E,
                   llvm::SmallVectorImpl<const clang::FunctionDecl *> &Found,
                   unsigned Depth = 0);
  void setKernel(LaunchShape &Launch, const clang::Expr *Named);

  llvm::DenseSet<const clang::Stmt *> Scanned;
  llvm::DenseMap<const clang::Decl *, Usage> Usages;
};

} // namespace alloclint

#endif
