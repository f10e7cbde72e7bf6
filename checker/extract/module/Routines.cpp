#include "extract/module/Routines.h"
#include "extract/Types.h"
#include "extract/lower/Expressions.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"
#include "clang/AST/Stmt.h"

using namespace clang;

namespace alloclint {

namespace {

constexpr unsigned MaxInstructions = 400;

class Translator {
public:
  Translator(const FunctionDecl *F, Tables &Lists)
      : Context(F->getASTContext()), Lists(Lists) {
    for (const ParmVarDecl *Parameter : F->parameters())
      Slots.try_emplace(Parameter, Slots.size());
  }

  Instruction statement(const Stmt *S);

  unsigned Count = 0;

private:
  Instruction declaration(const Decl *D);
  Instruction loop(Instruction::Action Does, const Expr *Condition,
                   const Stmt *Body, const Expr *Increment);
  Instruction value(const Expr *E);
  Instruction untyped(const Expr *E);
  Instruction unary(const UnaryOperator *E);
  Instruction binary(BinaryOperatorKind Kind, Instruction Left,
                     Instruction Right);
  Instruction store(const Expr *Target, Instruction New);

  const ASTContext &Context;
  Tables &Lists;
  llvm::SmallDenseMap<const Decl *, int64_t> Slots;
};

Instruction make(Instruction::Action Does, std::vector<Instruction> Parts = {},
                 int64_t Argument = 0) {
  return {Does, {}, Argument, std::move(Parts)};
}
Instruction constant(int64_t N) { return make(Instruction::Constant, {}, N); }
Instruction isZero(Instruction Of) {
  return make(Instruction::Equal, {std::move(Of), constant(0)});
}

Instruction Translator::declaration(const Decl *D) {
  const auto *V = dyn_cast<VarDecl>(D);
  if (!V || !V->hasLocalStorage() || !V->getType()->isIntegerType())
    return {};
  Instruction First = V->getInit() ? value(V->getInit()) : constant(0);
  return make(Instruction::Store, {First},
              Slots.try_emplace(V, Slots.size()).first->second);
}

Instruction Translator::loop(Instruction::Action Does, const Expr *Condition,
                             const Stmt *Body, const Expr *Increment) {
  return make(Does, {Condition ? value(Condition) : constant(1),
                     statement(Body), statement(Increment)});
}

Instruction Translator::statement(const Stmt *S) {
  Instruction Block = make(Instruction::Block);
  if (!S || isa<NullStmt>(S) || ++Count > MaxInstructions)
    return Block;
  if (const auto *List = dyn_cast<CompoundStmt>(S)) {
    for (const Stmt *Each : List->body())
      Block.Parts.push_back(statement(Each));
  } else if (const auto *Declared = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : Declared->decls())
      Block.Parts.push_back(declaration(D));
  } else if (const auto *If = dyn_cast<IfStmt>(S)) {
    Block.Parts = {
        statement(If->getInit()),
        make(Instruction::If, {value(If->getCond()), statement(If->getThen()),
                               statement(If->getElse())})};
  } else if (const auto *For = dyn_cast<ForStmt>(S)) {
    Block.Parts = {statement(For->getInit()),
                   loop(Instruction::While, For->getCond(), For->getBody(),
                        For->getInc())};
  } else if (const auto *While = dyn_cast<WhileStmt>(S)) {
    return loop(Instruction::While, While->getCond(), While->getBody(),
                nullptr);
  } else if (const auto *Do = dyn_cast<DoStmt>(S)) {
    return loop(Instruction::DoWhile, Do->getCond(), Do->getBody(), nullptr);
  } else if (const auto *Return = dyn_cast<ReturnStmt>(S)) {
    return make(Instruction::Return, {value(Return->getRetValue())});
  } else if (isa<BreakStmt, ContinueStmt>(S)) {
    return make(isa<BreakStmt>(S) ? Instruction::Break : Instruction::Continue);
  } else {
    return value(dyn_cast<Expr>(S));
  }
  return Block;
}

Instruction Translator::store(const Expr *Target, Instruction New) {
  const auto *Name = dyn_cast<DeclRefExpr>(Target->IgnoreParens());
  if (!Name || !Slots.contains(Name->getDecl()))
    return {};
  return {Instruction::Store,
          numberType(Name->getType(), Context),
          Slots.lookup(Name->getDecl()),
          {std::move(New)}};
}

Instruction Translator::binary(BinaryOperatorKind Kind, Instruction Left,
                               Instruction Right) {
  if (std::optional<Op> Does = operatorOf(Kind))
    return make(Instruction::Compute, {std::move(Left), std::move(Right)},
                static_cast<int64_t>(*Does));
  switch (Kind) {
  case BO_LT:
  case BO_EQ:
    return make(Kind == BO_LT ? Instruction::Less : Instruction::Equal,
                {std::move(Left), std::move(Right)});
  case BO_GT:
    return binary(BO_LT, std::move(Right), std::move(Left));
  case BO_LE:
  case BO_GE:
  case BO_NE:
    return isZero(binary(BinaryOperator::negateComparisonOp(Kind),
                         std::move(Left), std::move(Right)));
  case BO_LAnd:
    return make(
        Instruction::Choose,
        {std::move(Left), isZero(isZero(std::move(Right))), constant(0)});
  case BO_LOr:
    return make(Instruction::Choose, {std::move(Left), constant(1),
                                      isZero(isZero(std::move(Right)))});
  case BO_Comma:
    return make(Instruction::Choose, {std::move(Left), Right, Right});
  default:
    return {};
  }
}

Instruction Translator::unary(const UnaryOperator *E) {
  Instruction Old = value(E->getSubExpr());
  if (E->isIncrementDecrementOp()) {
    Instruction New =
        store(E->getSubExpr(),
              binary(E->isIncrementOp() ? BO_Add : BO_Sub, Old, constant(1)));
    return E->isPrefix() ? New : make(Instruction::First, {Old, New});
  }
  switch (E->getOpcode()) {
  case UO_Minus:
    return binary(BO_Sub, constant(0), Old);
  case UO_Not:
    return make(Instruction::Compute, {Old}, static_cast<int64_t>(Op::Not));
  case UO_LNot:
    return isZero(Old);
  default:
    return {};
  }
}

Instruction Translator::untyped(const Expr *E) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(E);
      Name && Slots.contains(Name->getDecl()))
    return make(Instruction::Load, {}, Slots.lookup(Name->getDecl()));
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return E->getType()->isBooleanType()
               ? isZero(isZero(value(Cast->getSubExpr())))
               : make(Instruction::Convert, {value(Cast->getSubExpr())});
  if (const auto *Binary = dyn_cast<BinaryOperator>(E)) {
    BinaryOperatorKind Kind = Binary->getOpcode();
    if (Kind == BO_Assign)
      return store(Binary->getLHS(), value(Binary->getRHS()));
    bool Updates = Binary->isCompoundAssignmentOp();
    Instruction Result = binary(
        Updates ? BinaryOperator::getOpForCompoundAssignment(Kind) : Kind,
        value(Binary->getLHS()), value(Binary->getRHS()));
    return Updates ? store(Binary->getLHS(), std::move(Result)) : Result;
  }
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return unary(Unary);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
    return make(Instruction::Choose,
                {value(Choice->getCond()), value(Choice->getTrueExpr()),
                 value(Choice->getFalseExpr())});
  if (const auto *Call = dyn_cast<CallExpr>(E)) {
    if (!Call->getDirectCallee() || isLibraryFunction(Call->getDirectCallee()))
      return {};
    Instruction Result =
        make(Instruction::Call, {}, Lists.function(Call->getDirectCallee()));
    for (const Expr *Argument : Call->arguments())
      Result.Parts.push_back(value(Argument));
    return Result;
  }
  Expr::EvalResult Known;
  if (E->EvaluateAsInt(Known, Context) &&
      Known.Val.getInt().isRepresentableByInt64())
    return constant(Known.Val.getInt().getExtValue());
  return {};
}

Instruction Translator::value(const Expr *E) {
  if (!E || !hasType(E) || E->isValueDependent() || ++Count > MaxInstructions)
    return {};
  NumberType Type = numberType(E->getType(), Context);
  Instruction Result =
      Type.isInteger() ? untyped(E->IgnoreParens()) : Instruction();
  Result.Type = Type;
  return Result;
}

} // namespace

Instruction routineOf(const FunctionDecl *F, Tables &Lists) {
  const auto *Method = dyn_cast<CXXMethodDecl>(F);
  auto IsInteger = [](const ParmVarDecl *P) {
    return P->getType().getNonReferenceType()->isIntegerType() &&
           !allowsWrites(P->getType());
  };
  if (!F->getReturnType()->isIntegerType() || F->param_empty() ||
      F->isTemplated() || (Method && !Method->isStatic()) ||
      !llvm::all_of(F->parameters(), IsInteger))
    return {};
  Translator Code(F, Lists);
  Instruction Body = Code.statement(F->getBody());
  return Code.Count > MaxInstructions ? Instruction() : Body;
}

} // namespace alloclint
