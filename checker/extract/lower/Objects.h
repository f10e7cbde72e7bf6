// Variables, members and elements, and the numbers that move between them.
//
//   shape.rows = n;        write(member(variable(shape), rows), n)
//   int r = shape.rows;    load(member(variable(shape), rows))
//
// A write adds the value to the object's cell, and records the fact that the
// place now holds it. A load takes that fact if it still stands, or else the
// cell.

#ifndef ALLOCLINT_EXTRACT_LOWER_OBJECTS_H
#define ALLOCLINT_EXTRACT_LOWER_OBJECTS_H

#include "extract/lower/Builder.h"
#include "extract/lower/Inputs.h"
#include "extract/lower/WorkList.h"

namespace alloclint {

/// Only so many elements of an array, or members of a class that is copied, get
/// facts of their own. Longer lists are data.
inline constexpr unsigned MaxTrackedParts = 64;

class Objects : Builder {
public:
  Objects(const Builder &Base, WorkList &Work, InputTracer &Inputs)
      : Builder(Base), Work(Work), Inputs(Inputs) {}

  Operand variable(const clang::VarDecl *V);
  Operand member(const Operand &Object, const clang::FieldDecl *F);
  Operand tupleElement(Cell *Tuple, size_t Index, QualType Type);
  /// The elements of every object of a class that derives from a container.
  Operand containerIn(const clang::RecordDecl *Class);
  Operand pointee(const Operand &Pointer);
  Operand temporary(QualType Type);
  /// What calls through a function pointer pass for one parameter, or get back
  /// if Index is Cell::Result.
  Cell *callbackPart(Cell *Callback, int Index);

  /// E is the expression that reads, or null.
  Value *load(const Operand &From, NumberType Type, const Expr *E);
  /// A null value only forgets what To held.
  void write(const Operand &To, Value *V);
  /// Converts V, which From computes, to Type and writes it.
  Value *storeNumber(Value *V, const Expr *From, const Operand &To,
                     QualType Type, Step How);
  /// Copies a pointer, reference, container or structure of the given type.
  void transfer(const Operand &From, const Operand &To, QualType Type,
                Step How);
  /// Adds to what a cell may hold, and changes no fact.
  void connect(Value *From, Cell *To, Step How = {});

  /// Unseen code may store to Object now; and later too, if it has Retained the
  /// address.
  void escape(const Operand &Object, bool Retained);
  /// Unseen code may fill in any object of this class. If that is the body of
  /// Writer, linking may yet reveal it.
  void openRecord(QualType Type, const clang::FunctionDecl *Writer = nullptr);
  /// Adds a class, and those inside it, to ValueGraph::RawRecords.
  void noteRawBytes(QualType Type);
  /// One piece of memory is used as both of these types.
  void noteReinterpreted(QualType One, QualType Other);

private:
  WorkList &Work;
  InputTracer &Inputs;
  llvm::DenseMap<const clang::RecordDecl *, Cell *> ContainerBases;
};

} // namespace alloclint

#endif
