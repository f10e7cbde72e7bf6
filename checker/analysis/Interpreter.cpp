#include "analysis/Interpreter.h"
#include "extract/Types.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace alloclint {
namespace {

constexpr unsigned MaxSteps = 4096, MaxDepth = 64;

/// Once Failed is set, every value is meaningless and nothing more is run.
class Machine {
public:
  explicit Machine(const ASTContext &Context) : Context(Context) {}

  int64_t call(const FunctionDecl *F, ArrayRef<int64_t> Arguments);
  bool Failed = false;

private:
  enum Flow : uint8_t { Onward, Breaks, Continues, Returns };

  Flow run(const Stmt *S);
  Flow loop(const Expr *Condition, const Stmt *Body, const Expr *Increment,
            bool TestsFirst);
  int64_t value(const Expr *E);
  int64_t unary(const UnaryOperator *E);
  int64_t binary(const BinaryOperator *E);
  int64_t apply(BinaryOperatorKind Kind, int64_t A, int64_t B);
  int64_t store(const Expr *Target, int64_t N);
  int64_t fit(int64_t N, QualType T) {
    NumberType Type = numberType(T, Context);
    return Type.isInteger() && N >= Type.min() && N <= Type.max() ? N : fail();
  }
  int64_t fail() {
    Failed = true;
    return 0;
  }
  bool proceeds() {
    Failed |= ++Steps > MaxSteps || Depth > MaxDepth;
    return !Failed;
  }

  const ASTContext &Context;
  llvm::SmallDenseMap<const Decl *, int64_t> Locals;
  int64_t Result = 0;
  unsigned Steps = 0, Depth = 0;
};

int64_t Machine::call(const FunctionDecl *F, ArrayRef<int64_t> Arguments) {
  if (!F || !F->hasBody(F) || F->getNumParams() != Arguments.size() ||
      (isa<CXXMethodDecl>(F) && !cast<CXXMethodDecl>(F)->isStatic()))
    return fail();
  llvm::SaveAndRestore Frame(Locals, decltype(Locals)());
  for (auto [Parameter, Argument] : llvm::zip(F->parameters(), Arguments))
    Locals[Parameter] = allowsWrites(Parameter->getType()) ? fail() : Argument;
  return run(F->getBody()) == Returns ? Result : fail();
}

Machine::Flow Machine::loop(const Expr *Condition, const Stmt *Body,
                            const Expr *Increment, bool TestsFirst) {
  for (bool Tests = TestsFirst;
       proceeds() && (!Tests || !Condition || value(Condition)); Tests = true) {
    if (Flow Left = run(Body); Left == Breaks || Left == Returns)
      return Left == Breaks ? Onward : Returns;
    run(Increment);
  }
  return Onward;
}

Machine::Flow Machine::run(const Stmt *S) {
  llvm::SaveAndRestore Nested(Depth, Depth + 1);
  if (!S || isa<NullStmt>(S) || !proceeds())
    return Onward;
  if (const auto *Block = dyn_cast<CompoundStmt>(S)) {
    for (const Stmt *Each : Block->body())
      if (Flow Left = run(Each); Left != Onward || Failed)
        return Left;
  } else if (const auto *List = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : List->decls()) {
      const auto *V = dyn_cast<VarDecl>(D);
      if (!V || !V->hasLocalStorage() || !V->getType()->isIntegerType())
        fail();
      else if (int64_t N = V->getInit() ? value(V->getInit()) : 0; !Failed)
        Locals[V] = N;
    }
  } else if (const auto *If = dyn_cast<IfStmt>(S)) {
    run(If->getInit());
    return run(value(If->getCond()) ? If->getThen() : If->getElse());
  } else if (const auto *For = dyn_cast<ForStmt>(S)) {
    run(For->getInit());
    return loop(For->getCond(), For->getBody(), For->getInc(), true);
  } else if (const auto *While = dyn_cast<WhileStmt>(S)) {
    return loop(While->getCond(), While->getBody(), nullptr, true);
  } else if (const auto *Do = dyn_cast<DoStmt>(S)) {
    return loop(Do->getCond(), Do->getBody(), nullptr, false);
  } else if (const auto *Return = dyn_cast<ReturnStmt>(S)) {
    Result = value(Return->getRetValue());
    return Returns;
  } else if (isa<BreakStmt, ContinueStmt>(S)) {
    return isa<BreakStmt>(S) ? Breaks : Continues;
  } else {
    value(dyn_cast<Expr>(S));
  }
  return Onward;
}

int64_t Machine::store(const Expr *Target, int64_t N) {
  const auto *Name = dyn_cast<DeclRefExpr>(Target->IgnoreParens());
  if (!Name || !Locals.contains(Name->getDecl()))
    return fail();
  return Locals[Name->getDecl()] = fit(N, Target->getType());
}

int64_t Machine::apply(BinaryOperatorKind Kind, int64_t A, int64_t B) {
  int64_t N = 0;
  switch (Kind) {
  case BO_Add:
    return llvm::AddOverflow(A, B, N) ? fail() : N;
  case BO_Sub:
    return llvm::SubOverflow(A, B, N) ? fail() : N;
  case BO_Mul:
    return llvm::MulOverflow(A, B, N) ? fail() : N;
  case BO_Div:
    return B > 0 ? A / B : fail();
  case BO_Rem:
    return B > 0 ? A % B : fail();
  case BO_Shl:
    return B >= 0 && B < 63 ? apply(BO_Mul, A, int64_t{1} << B) : fail();
  case BO_Shr:
    return B >= 0 && B < 63 ? A >> B : fail();
  case BO_And:
    return A & B;
  case BO_Or:
    return A | B;
  case BO_Xor:
    return A ^ B;
  case BO_LT:
    return A < B;
  case BO_GT:
    return A > B;
  case BO_LE:
    return A <= B;
  case BO_GE:
    return A >= B;
  case BO_EQ:
    return A == B;
  case BO_NE:
    return A != B;
  case BO_Comma:
    return B;
  default:
    return fail();
  }
}

int64_t Machine::binary(const BinaryOperator *E) {
  BinaryOperatorKind Kind = E->getOpcode();
  if (Kind == BO_Assign)
    return store(E->getLHS(), value(E->getRHS()));
  int64_t Left = value(E->getLHS());
  if (E->isLogicalOp())
    return Kind == BO_LAnd ? Left && value(E->getRHS())
                           : Left || value(E->getRHS());
  int64_t Right = value(E->getRHS());
  if (!E->isCompoundAssignmentOp())
    return apply(Kind, Left, Right);
  return store(
      E->getLHS(),
      apply(BinaryOperator::getOpForCompoundAssignment(Kind), Left, Right));
}

int64_t Machine::unary(const UnaryOperator *E) {
  int64_t Old = value(E->getSubExpr());
  if (E->isIncrementDecrementOp()) {
    int64_t New = store(E->getSubExpr(),
                        apply(E->isIncrementOp() ? BO_Add : BO_Sub, Old, 1));
    return E->isPrefix() ? New : Old;
  }
  NumberType Type = numberType(E->getType(), Context);
  switch (E->getOpcode()) {
  case UO_Minus:
    return apply(BO_Sub, 0, Old);
  case UO_Not:
    return Type.Signed || Type.Bits >= 64
               ? ~Old
               : static_cast<int64_t>(Type.max()) - Old;
  case UO_LNot:
    return !Old;
  default:
    return fail();
  }
}

int64_t Machine::value(const Expr *E) {
  llvm::SaveAndRestore Nested(Depth, Depth + 1);
  if (!E || E->isValueDependent() || !proceeds())
    return fail();
  E = E->IgnoreParens();
  const auto *Name = dyn_cast<DeclRefExpr>(E);
  int64_t N = 0;
  if (Name && Locals.contains(Name->getDecl())) {
    N = Locals.lookup(Name->getDecl());
  } else if (const auto *Cast = dyn_cast<CastExpr>(E)) {
    N = value(Cast->getSubExpr());
    N = E->getType()->isBooleanType() ? N != 0 : N;
  } else if (const auto *Binary = dyn_cast<BinaryOperator>(E)) {
    N = binary(Binary);
  } else if (const auto *Unary = dyn_cast<UnaryOperator>(E)) {
    N = unary(Unary);
  } else if (const auto *Choice = dyn_cast<ConditionalOperator>(E)) {
    N = value(value(Choice->getCond()) ? Choice->getTrueExpr()
                                       : Choice->getFalseExpr());
  } else if (const auto *Call = dyn_cast<CallExpr>(E)) {
    SmallVector<int64_t, 4> Arguments;
    for (const Expr *Argument : Call->arguments())
      Arguments.push_back(value(Argument));
    N = call(Call->getDirectCallee(), Arguments);
  } else if (Expr::EvalResult Constant;
             E->EvaluateAsInt(Constant, Context) &&
             Constant.Val.getInt().isRepresentableByInt64()) {
    N = Constant.Val.getInt().getExtValue();
  } else {
    fail();
  }
  return fit(N, E->getType());
}

} // namespace

std::optional<int64_t> interpret(const FunctionDecl *F,
                                 ArrayRef<int64_t> Arguments) {
  Machine M(F->getASTContext());
  int64_t Result = M.call(F, Arguments);
  return M.Failed ? std::nullopt : std::optional(Result);
}

} // namespace alloclint
