// Makes the holders of ir/Pointers.h for declarations, and joins them.

#ifndef ALLOCLINT_EXTRACT_MODULE_HOLDERS_H
#define ALLOCLINT_EXTRACT_MODULE_HOLDERS_H

#include "extract/module/Tables.h"

namespace alloclint {

/// Every `unsigned` here is a holder, or NoIndex for what holds no pointer.
class Holders {
public:
  /// Stand for a function's result and for `this`, in place of a parameter.
  static constexpr int Result = -1, Self = -2;

  explicit Holders(Tables &Lists) : Lists(Lists), Out(Lists.Out.Buffers) {}

  /// Whether a T is or contains a pointer to data.
  bool carries(clang::QualType T);

  /// Whether a T is itself a pointer, as opposed to an object with members.
  bool isPointerLike(clang::QualType T) {
    return (T->isPointerType() || T->isIntegerType()) && carries(T);
  }

  unsigned make(PointerHolder Like = {});
  unsigned variable(const clang::VarDecl *V);
  unsigned slot(const clang::FunctionDecl *F, int Index);
  unsigned member(unsigned Object, const clang::FieldDecl *F);
  /// What `*p` is for a pointer to pointers, and the reverse.
  unsigned pointee(unsigned Pointer) { return part(Pointer, Member::Pointee); }
  unsigned addressOf(unsigned Pointer);

  /// Copies a T. If the copy lets its holder store pointers in the original, as
  /// a `float **` does, what it stores goes back.
  void move(unsigned From, unsigned To, clang::QualType T,
            Crossing Crosses = Crossing::Local, unsigned Call = NoIndex);

  /// The function whose body is being read.
  const clang::FunctionDecl *Function = nullptr;

private:
  unsigned part(unsigned Object, uint32_t Field);
  void describe(PointerHolder &Holder, const clang::ValueDecl *D);

  Tables &Lists;
  Pointers &Out;
  llvm::DenseMap<std::pair<const clang::Decl *, int>, unsigned> Declared;
  llvm::DenseMap<std::pair<unsigned, uint32_t>, unsigned> Parts;
  llvm::DenseMap<unsigned, unsigned> Addresses;
  llvm::DenseMap<const clang::RecordDecl *, bool> Records;
};

} // namespace alloclint

#endif
