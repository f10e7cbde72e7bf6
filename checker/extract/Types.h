// What the analysis needs to know of a type, and of who owns a declaration.

#ifndef ALLOCLINT_EXTRACT_TYPES_H
#define ALLOCLINT_EXTRACT_TYPES_H

#include "ir/Interval.h"
#include "models/Model.h"
#include "clang/AST/ASTContext.h"

namespace alloclint {

/// The declaration's identifier, or "" for operators, constructors and null.
llvm::StringRef nameOf(const clang::NamedDecl *D);

/// The outermost namespace around D, or "" if there is none.
llvm::StringRef topNamespace(const clang::Decl *D);

bool isGlobalName(const clang::Decl *D);

/// Whether D is in std, thrust, cub, rmm or a like namespace. What matters of
/// those is modelled by name, so their bodies are never read.
bool inModelledNamespace(const clang::Decl *D);

bool inSystemHeader(const clang::Decl *D);

/// Whether F is a kernel, or is declared `__device__`. Clang's own marks, as on
/// a constexpr function, do not count.
bool isDeviceFunction(const clang::FunctionDecl *F);

/// Whether a call of F is modelled or ignored, rather than followed.
bool isLibraryFunction(const clang::FunctionDecl *F);

/// Whether only a call's arguments tell what F's parameters are. In C, a
/// function of another file may be declared as `int f();`, or not at all.
bool hasUnlistedParameters(const clang::FunctionDecl *F);

/// The type of E, which is never null. Clang gives none to some expressions in
/// a template, such as the `(n)` of `count(n)`; they get the dependent type.
/// Call this instead of Expr::getType().
clang::QualType exprType(const clang::Expr *E,
                         const clang::ASTContext &Context);
bool hasType(const clang::Expr *E);

/// The class T names. For a dependent type, that of the primary template.
const clang::RecordDecl *recordOf(clang::QualType T);

/// A template argument of T or of the class it derives from, or null.
clang::QualType typeArgument(clang::QualType T, unsigned Index = 0);

/// Whether the models say that T is a class of this kind.
bool isKind(clang::QualType T, ClassKind Kind);

/// What a library container, iterator or smart pointer holds, or null.
clang::QualType containedType(clang::QualType T);

/// The library container that a user's class derives from, or null.
clang::QualType containerBase(const clang::RecordDecl *Record);

/// The element types of a std::tuple or thrust::tuple; none for anything else.
llvm::SmallVector<clang::QualType, 4> tupleElements(clang::QualType T);

/// What is left of T without references, pointers, arrays and containers.
clang::QualType innermostType(clang::QualType T);

/// The signature of a function, a pointer to one or a std::function, or null.
const clang::FunctionProtoType *signatureOf(clang::QualType T);

/// Whether R is a plain library structure such as cudaExtent or dim3. Programs
/// use those for unrelated purposes, so each object has its own cells.
bool isPlainLibraryRecord(const clang::RecordDecl *R);

/// Whether T, or a part of it, was made up while recovering from an error.
bool isGuessed(clang::QualType T);

bool isNumber(clang::QualType T);
NumberType numberType(clang::QualType T, const clang::ASTContext &Context);

/// Whether T is an integer type with fewer bits than size_t.
bool isNarrow(clang::QualType T, const clang::ASTContext &Context);

/// sizeof(T), or 0 if that is not known.
double sizeInBytes(clang::QualType T, const clang::ASTContext &Context);

/// Whether the holder of a T can change what it refers to.
bool allowsWrites(clang::QualType T);

} // namespace alloclint

#endif
