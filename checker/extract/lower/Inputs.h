// Where the numbers that a program reads come from.
//
//   std::string text = argv[1];      argv ─> text ─> text.c_str() ─> atoi(...)
//   int n = atoi(text.c_str());      so n enters from the command line
//
// Text and streams have cells, as numbers do. The lowering notes each copy from
// one to another, and the origins are spread along those copies at the end, so
// the order in which functions are read does not matter.

#ifndef ALLOCLINT_EXTRACT_LOWER_INPUTS_H
#define ALLOCLINT_EXTRACT_LOWER_INPUTS_H

#include "extract/ValueGraph.h"
#include "extract/lower/CallShape.h"
#include "extract/lower/Operand.h"

namespace alloclint {

class InputTracer {
public:
  explicit InputTracer(ValueGraph &P) : P(P) {}

  /// Recognises `argv`, `optarg`, `stdin` and the like.
  void noteVariable(const clang::VarDecl *V, Cell *Holder);
  /// To holds what From holds, or was made from it. Either may be null.
  void noteCopy(Value *From, Value *To);
  /// For a call whose body is not read.
  void noteCall(const CallShape &Call, const Operand &Self,
                llvm::ArrayRef<Operand> Arguments, const Operand &Result);
  /// For `Stream >> Target`, where Target has the given type.
  void noteExtraction(Cell *Stream, Cell *Target, clang::QualType Type);
  /// Sets Value::Enters wherever an origin reaches.
  void finish();

private:
  /// Target gets the origin of Source, or else Default.
  void derive(Value *Target, Value *Source, InputOrigin Default);
  /// As derive(), and also for each member if Type is a class.
  void fill(Cell *Target, clang::QualType Type, Value *Source,
            InputOrigin Default, unsigned Depth = 0);
  void spread(std::vector<Value *> Work);

  ValueGraph &P;
  llvm::DenseMap<const Value *, llvm::SmallVector<Value *, 2>> Copies;
  std::vector<Value *> Seeds;
  std::vector<std::pair<Value *, InputOrigin>> Defaults;
  /// Filled by another process, which got the number as this one does.
  std::vector<Cell *> Broadcasts;
};

} // namespace alloclint

#endif
