// Finds what the library models say of a declaration or a call.

#ifndef ALLOCLINT_EXTRACT_LIBRARY_MODELOF_H
#define ALLOCLINT_EXTRACT_LIBRARY_MODELOF_H

#include "ir/Options.h"
#include "models/Models.h"
#include "clang/AST/ASTContext.h"

namespace alloclint {

struct CallShape;

/// While this lives, the user's models apply to everything in one AST. That
/// spares each question about a type an argument for the options.
class UseModels {
public:
  UseModels(const clang::ASTContext &Context, const Options &Settings);
  ~UseModels();
  UseModels(const UseModels &) = delete;
  UseModels &operator=(const UseModels &) = delete;

private:
  const clang::ASTContext *Registered = nullptr;
};

/// The built-in models, with the user's if a UseModels names Context.
const Models &modelsFor(const clang::ASTContext &Context);

/// Whether D belongs to a library whose functions are known by name, and whose
/// bodies are never read: std, thrust, an installed PyTorch and so on.
bool isModelled(const clang::Decl *D);

// Each returns null for what no model has, and for a null declaration.

/// A member is looked up in the class of its object, and then in the bases.
const FunctionModel *functionModel(const CallShape &Call,
                                   const clang::ASTContext &Context);
/// For a member function, that of its own class only.
const FunctionModel *functionModel(const clang::FunctionDecl *F);
/// For a class or a typedef. An unnamed class goes by the name of its typedef,
/// and one inside a plain record is a part of that record.
const ClassModel *classModel(const clang::TypeDecl *D);
/// For a field, a global variable or an enumerator.
const NumberModel *numberModel(const clang::ValueDecl *D);

/// What the call does, or Role::None.
Role roleOf(const CallShape &Call, const clang::ASTContext &Context);
bool isKind(const clang::TypeDecl *D, ClassKind Kind);

/// The model of the member Name, and the type, Class or a base, that has it.
struct MemberModel {
  const FunctionModel *Model = nullptr;
  clang::QualType Class;
};
MemberModel memberModel(clang::QualType Class, llvm::StringRef Name);

} // namespace alloclint

#endif
