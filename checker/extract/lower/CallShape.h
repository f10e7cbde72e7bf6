// One view of every kind of call: plain, member, operator and constructor,
// resolved, dependent, or left over from an error.

#ifndef ALLOCLINT_EXTRACT_LOWER_CALLSHAPE_H
#define ALLOCLINT_EXTRACT_LOWER_CALLSHAPE_H

#include "ir/Options.h"
#include "models/Model.h"
#include "clang/AST/ExprCXX.h"

namespace alloclint {

struct CallShape {
  const clang::Expr *Whole = nullptr;
  /// Null if overload resolution has not chosen one and several could match.
  const clang::FunctionDecl *Callee = nullptr;
  /// For an indirect call: the pointer or std::function.
  const clang::Expr *Target = nullptr;
  /// The object of a member call, which is not among the arguments.
  const clang::Expr *Self = nullptr;
  /// The type of that object, or the type being constructed.
  clang::QualType SelfType;
  llvm::SmallVector<const clang::Expr *, 4> Arguments;
  /// For a constructor, the name of its class.
  llvm::StringRef Name;
  /// The outermost namespace of the callee, if it is a modelled one.
  llvm::StringRef Library;
  clang::SourceLocation NameLocation;
  bool IsGlobal = false, Constructs = false;
  /// What the library models say of the callee, or null.
  const FunctionModel *Model = nullptr;

  /// Nothing if E is not a call. The arguments, object and target of a
  /// CallShape all have a type.
  static std::optional<CallShape> of(const clang::Expr *E);
  /// T(Arguments), where T depends on a template parameter.
  static CallShape
  dependentConstruction(const clang::Expr *Whole, clang::QualType T,
                        llvm::ArrayRef<const clang::Expr *> Arguments);

  /// That of the argument itself where the parameter is not known.
  clang::QualType parameterType(unsigned Index) const;
  /// The entry in the table of size APIs, if there is one.
  const SizeApi *api() const;
  Role role() const { return Model ? Model->Does : Role::None; }
  /// Whether this builds an object from its arguments, as `dim3(x, y)` and
  /// `make_pair(a, b)` do.
  bool builds() const { return Constructs || role() == Role::Make; }
  /// Whether this takes a number from an option parser or a document, as
  /// `options["n"].as<int>()` does. Such a call is not followed: in the
  /// library, one member holds every number that the program reads.
  bool readsFromParser() const;
  /// Whether this is min or max of two numbers.
  bool isMinOrMax() const;
  /// Whether this turns a lambda into a function pointer.
  bool convertsLambda() const;
  /// Whether values flow into the callee, rather than being modelled by name.
  bool isFollowed() const;
  /// Whether nothing is known of the callee.
  bool isUnresolved() const;
};

struct SizeArgument {
  unsigned Index;
  Purpose For;
  Measure Counts;
  double UnitBytes;
};

/// The arguments that are sizes by the table, a library's known interface, the
/// user's options, an attribute, or the name and signature of a function with
/// no body. Wrappers with a body need no rule: their parameters flow to these.
llvm::SmallVector<SizeArgument, 2>
sizeArguments(const CallShape &Call, const Options &Settings,
              const clang::ASTContext &Context);

} // namespace alloclint

#endif
