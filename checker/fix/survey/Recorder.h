// What the parts of the survey share: the unit, and the Survey that they fill.
// Each expression and declaration is recorded once, when first asked for.

#ifndef ALLOCLINT_FIX_SURVEY_RECORDER_H
#define ALLOCLINT_FIX_SURVEY_RECORDER_H

#include "fix/survey/Mentions.h"
#include "fix/survey/Surveyor.h"
#include "llvm/ADT/PointerUnion.h"

namespace alloclint::fix {

/// A variable, field or parameter; a function, for its result; an explicit
/// cast; or an operand in a macro body, which comes with its product.
struct Holder {
  llvm::PointerUnion<const clang::ValueDecl *, const clang::Expr *> What;
  const clang::BinaryOperator *Product = nullptr;
};

/// Why an expression becomes wide.
enum class Origin : uint8_t {
  /// It overflows, so nothing can rely on its 32-bit result.
  Hazard,
  /// It reads a carrier, and the code around it must keep its meaning.
  Use
};

class Recorder {
public:
  Recorder(const ValueGraph &Graph, SyntaxIndex &Syntax, FeedsSize IsSize,
           FixLevel Level, FileTable &Files);

  // Each returns an index into one of Result's lists.
  unsigned term(const clang::Expr *E);
  unsigned flow(const clang::Expr *From, Origin Why);
  unsigned carrier(Holder H);
  /// A flow that goes no further than E itself.
  unsigned bareFlow(const clang::Expr *E);
  /// Also has the stores of the variable surveyed.
  unsigned counter(const clang::ValueDecl *D);
  unsigned obstacle(clang::SourceLocation Where, const llvm::Twine &Why);
  /// An obstacle that --whole-program lifts.
  unsigned interface(clang::SourceLocation Where, const llvm::Twine &Why);

  /// Makes a term wide whenever H is, without having H surveyed for that.
  void link(unsigned Term, Holder H) { Links.emplace_back(Term, H); }
  /// Surveys every carrier that has been asked for, and hands the result over.
  /// Nodes has the value of each of the module's nodes.
  Survey finish(llvm::ArrayRef<const Value *> Nodes);

  /// Whether the level lets a fix change, for all its users, what is written
  /// there.
  bool mayChange(clang::SourceLocation Where) const;

  /// Invalid unless Range is valid and in a file.
  Span span(clang::CharSourceRange Range);
  Span span(clang::SourceLocation InFile, unsigned Length = 0);
  /// E's text between apostrophes.
  std::string quoted(const clang::Expr *E) const;

  const ValueGraph &Graph;
  const clang::ASTContext &Context;
  const clang::SourceManager &Sources;
  SyntaxIndex &Syntax;
  FileTable &Files;
  FeedsSize IsSize;
  /// The level is FixLevel::WholeProgram; it is that or FixLevel::Program.
  const bool WholeProgram, HasProgram;
  Mentions Hidden;
  Survey Result;

  llvm::DenseMap<const clang::Expr *, const Value *> Hazards;
  /// What lists in braces store in each member.
  llvm::DenseMap<const clang::Decl *, llvm::SmallVector<const clang::Expr *, 1>>
      Listed;
  /// For each class: an `offsetof` or `sizeof` that takes it in, and is no size
  /// of a buffer.
  llvm::DenseMap<const clang::Decl *, clang::SourceLocation> Measured;
  /// For each argument in the array of a `cudaLaunchKernel`, its parameter.
  llvm::DenseMap<const clang::Expr *, const clang::ParmVarDecl *> Launched;
  /// Those calls, by kernel.
  llvm::DenseMap<const clang::Decl *, llvm::SmallVector<const CallSite *, 1>>
      IndirectLaunches;
  /// For a launch through an `auto` pointer: the kernels that it may hold.
  llvm::DenseMap<const clang::Expr *,
                 llvm::SmallVector<const clang::FunctionDecl *, 2>>
      Kernels;
  /// For a read behind `i < n`: that `n`.
  llvm::DenseMap<const clang::Expr *, const clang::Expr *> Limits;
  /// The `extern "C"` functions that take each class.
  llvm::DenseMap<const clang::Decl *, std::vector<std::string>> ExportedRecords;
  /// Members and globals, by the place where their declaration begins.
  llvm::DenseMap<std::pair<const clang::DeclContext *, clang::SourceLocation>,
                 llvm::SmallVector<const clang::Decl *, 1>>
      Neighbours;
  llvm::DenseSet<const clang::DeclContext *> ScannedScopes;
  /// The parameters of functions that this unit calls without knowing them.
  std::vector<Carrier> Unprototyped;
  /// By file: whether casts there are written as in C.
  llvm::DenseMap<clang::FileID, bool> PrefersCCasts;

private:
  void addNodes(llvm::ArrayRef<const Value *> Nodes);
  llvm::DenseMap<const clang::Expr *, unsigned> Terms, HazardFlows, UseFlows;
  llvm::DenseMap<std::pair<const void *, const void *>, unsigned> Carriers;
  std::vector<Holder> Holders;
  std::vector<std::pair<unsigned, Holder>> Links;
  llvm::SetVector<const clang::ValueDecl *> Counters;
  llvm::SetVector<clang::FileID> Touched;
};

} // namespace alloclint::fix

#endif
