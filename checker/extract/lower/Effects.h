// What a statement or a call may change, judged from its syntax.

#ifndef ALLOCLINT_EXTRACT_LOWER_EFFECTS_H
#define ALLOCLINT_EXTRACT_LOWER_EFFECTS_H

#include "clang/AST/Expr.h"
#include "llvm/ADT/SetVector.h"

namespace alloclint {

struct Effects {
  /// Variables that are used for more than reading their value.
  llvm::SetVector<const clang::VarDecl *> Changed;
  /// A member, or an integer behind a pointer or reference, may change.
  bool ChangesShared = false;
  /// An array element, or what a pointer argument points to, may change.
  bool ChangesElements = false;
  /// That element is behind a pointer which is no parameter or local array.
  bool ChangesOuterElements = false;
  /// A kernel is launched, which may change a __managed__ variable.
  bool ChangesDeviceMemory = false;
  /// A global that is not marked as the device's may change.
  bool ChangesHostGlobal = false;
  bool Returns = false;
};

/// The lvalue that S assigns or steps, or null.
const clang::Expr *targetOf(const clang::Stmt *S);

/// The x of S, if S is `&x`, or null.
const clang::Expr *addressOperand(const clang::Stmt *S);

/// E without the parentheses, std::forward and std::move around it.
const clang::Expr *withoutForwarding(const clang::Expr *E);

class EffectScanner {
public:
  explicit EffectScanner(const clang::ASTContext &Context) : Context(Context) {}

  Effects scan(const clang::Stmt *S);

  /// Whether a call may change a global, a member or an escaped variable.
  bool changesShared(const clang::FunctionDecl *F);

  bool changesDeviceMemory(const clang::FunctionDecl *F);
  bool changesOuterElements(const clang::FunctionDecl *F);

  /// As changesShared(), for a function or lambda that is handed to a library.
  bool callbackChangesShared(const clang::Expr *Argument);
  /// As changesShared(), for the end of an object of this type.
  bool destructorChangesShared(clang::QualType Type);
  /// The same for V, which may also have a `cleanup` attribute.
  bool cleanupChangesShared(const clang::VarDecl *V);

  /// Whether a call of F may store integers through a pointer argument.
  bool storesThrough(const clang::FunctionDecl *F, const clang::Expr *Argument);

  /// Also true of a function such as usage() that ends by calling exit().
  bool neverReturns(const clang::FunctionDecl *F);

  /// Whether F is like `require(bool ok) { if (!ok) abort(); }`.
  bool requiresFirstArgument(const clang::FunctionDecl *F);

  // IsValidator.cpp

  /// Whether F is a short function that compares numbers and assigns nothing.
  bool isValidator(const clang::FunctionDecl *F);

  // ParameterUses.cpp

  /// Whether F does no more with a pointer or reference to an integer than read
  /// and assign that integer.
  bool isPlainOutput(const clang::FunctionDecl *F, unsigned Index);

  /// Whether F takes an integer by a reference that could be constant.
  bool onlyReads(const clang::FunctionDecl *F, unsigned Index);

  /// Whether F takes a function and does nothing with it but call it.
  bool onlyCalls(const clang::FunctionDecl *F, unsigned Index);

private:
  void visit(const clang::Stmt *S, Effects &Found);
  bool endsProgram(const clang::Stmt *S);
  void visitRead(const clang::Expr *E, Effects &Found);

  enum class Use : uint8_t { ReadOrAssigned, Read, Called };
  bool usesOnly(const clang::FunctionDecl *F, unsigned Index, Use Allowed);
  bool isAllowed(const clang::Stmt *User, const clang::Expr *Used,
                 const clang::ParmVarDecl *Parameter, Use Allowed);

  struct Behaviour {
    bool ChangesShared = true, ChangesElements = true, NeverReturns = false;
    bool ChangesDeviceMemory = false, ChangesHostGlobal = false;
    bool ChangesOuterElements = false;
  };
  Behaviour behaviourOf(const clang::FunctionDecl *F);

  const clang::ASTContext &Context;
  llvm::DenseMap<const clang::FunctionDecl *, Behaviour> Functions;
  llvm::DenseMap<const clang::Decl *, bool> Destructors;
  llvm::DenseMap<const clang::FunctionDecl *, bool> Validators;
  llvm::DenseMap<std::pair<const clang::ParmVarDecl *, Use>, bool> Uses;
};

} // namespace alloclint

#endif
