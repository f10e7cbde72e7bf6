#include "extract/Types.h"
#include "extract/library/Guesses.h"
#include "extract/library/ModelOf.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace alloclint {

StringRef nameOf(const NamedDecl *D) {
  return D && D->getIdentifier() ? D->getName() : StringRef();
}

StringRef topNamespace(const Decl *D) {
  StringRef Name = isa<NamespaceDecl>(D) ? nameOf(cast<NamedDecl>(D)) : "";
  for (const DeclContext *C = D->getDeclContext(); C; C = C->getParent())
    if (const auto *Namespace = dyn_cast<NamespaceDecl>(C))
      Name = nameOf(Namespace);
  return Name;
}

bool isGlobalName(const Decl *D) {
  return D->getDeclContext()->getRedeclContext()->isTranslationUnit();
}

bool inSystemHeader(const Decl *D) {
  return D->getASTContext().getSourceManager().isInSystemHeader(
      D->getLocation());
}

bool inModelledNamespace(const Decl *D) { return isModelled(D); }

bool isDeviceFunction(const FunctionDecl *F) {
  const auto *Device = F->getAttr<CUDADeviceAttr>();
  return F->hasAttr<CUDAGlobalAttr>() || (Device && !Device->isImplicit());
}

bool hasUnlistedParameters(const FunctionDecl *F) {
  return !F->getMostRecentDecl()->hasPrototype() && !F->isDefined();
}

bool isLibraryFunction(const FunctionDecl *F) {
  if (F->getBuiltinID())
    return true;
  const FunctionDecl *Definition = F->getDefinition();
  const SourceManager &Sources = F->getASTContext().getSourceManager();
  if (inModelledNamespace(F))
    return !Definition || !Sources.isInMainFile(Definition->getLocation());
  if (!inSystemHeader(Definition ? Definition : F))
    return false;
  // A third party's inline function may wrap an allocation.
  StringRef Name = nameOf(F);
  if (!Definition || !Definition->getBody() || Name.starts_with("__") ||
      functionModel(F) || Name.starts_with("make_") || Name.starts_with("cuda"))
    return true;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(F))
    if (isPlainLibraryRecord(Method->getParent()))
      return true;
  return llvm::none_of(F->parameters(), [](const ParmVarDecl *P) {
    return P->getType().getNonReferenceType()->isIntegerType();
  });
}

bool hasType(const Expr *E) { return !E->getType().isNull(); }

QualType exprType(const Expr *E, const ASTContext &Context) {
  return hasType(E) ? E->getType() : Context.DependentTy;
}

const RecordDecl *recordOf(QualType T) {
  if (T.isNull())
    return nullptr;
  T = T.getNonReferenceType();
  if (const RecordDecl *Record = T->getAsRecordDecl())
    return Record;
  if (const auto *Specialization = T->getAs<TemplateSpecializationType>())
    if (const auto *Template = dyn_cast_or_null<ClassTemplateDecl>(
            Specialization->getTemplateName().getAsTemplateDecl()))
      return Template->getTemplatedDecl();
  return nullptr;
}

QualType typeArgument(QualType T, unsigned Index) {
  if (T.isNull())
    return {};
  T = T.getNonReferenceType();
  ArrayRef<TemplateArgument> Arguments;
  if (const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
          T->getAsRecordDecl()))
    Arguments = Class->getTemplateArgs().asArray();
  else if (const auto *Written = T->getAs<TemplateSpecializationType>())
    Arguments = Written->template_arguments();
  if (Index < Arguments.size() &&
      Arguments[Index].getKind() == TemplateArgument::Type)
    return Arguments[Index].getAsType();
  return {};
}

bool isKind(QualType T, ClassKind Kind) { return isKind(recordOf(T), Kind); }

/// The `value_type` of an iterator, or null.
static QualType valueType(const RecordDecl *Record, unsigned Depth = 0) {
  static constexpr unsigned MaxBases = 8;
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(
      Record && Depth < MaxBases ? Record->getDefinition() : nullptr);
  if (!Class)
    return {};
  for (const NamedDecl *D :
       Class->lookup(&Class->getASTContext().Idents.get("value_type")))
    if (const auto *Alias = dyn_cast<TypedefNameDecl>(D))
      return Alias->getUnderlyingType();
  for (const CXXBaseSpecifier &Base : Class->bases())
    if (QualType Found =
            valueType(Base.getType()->getAsRecordDecl(), Depth + 1);
        !Found.isNull())
      return Found;
  return {};
}

QualType containedType(QualType T) {
  const RecordDecl *Record = recordOf(T);
  const ClassModel *Model = classModel(Record);
  if (!Model || (!Model->holdsElements() && Model->Kind != ClassKind::Shape))
    return {};
  QualType Held = typeArgument(T, Model->Holds);
  // std::any, std::variant and a tensor's shape name no one element type.
  if (Model->Kind != ClassKind::View)
    return Held.isNull() ? Record->getASTContext().LongLongTy : Held;
  // The first argument of a transform_iterator is its function.
  if (!Held.isNull() && !isNumber(innermostType(Held)))
    if (QualType Value = valueType(Record); isNumber(Value))
      return Value;
  return Held;
}

QualType containerBase(const RecordDecl *Record) {
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(
      Record && !isModelled(Record) ? Record->getDefinition() : nullptr);
  if (Class)
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (!containedType(Base.getType()).isNull())
        return Base.getType();
  return {};
}

SmallVector<QualType, 4> tupleElements(QualType T) {
  SmallVector<QualType, 4> Elements;
  const auto *Class =
      dyn_cast_or_null<ClassTemplateSpecializationDecl>(recordOf(T));
  if (isKind(Class, ClassKind::Tuple))
    for (const TemplateArgument &Pack : Class->getTemplateArgs().asArray())
      if (Pack.getKind() == TemplateArgument::Pack)
        for (const TemplateArgument &Element : Pack.pack_elements())
          if (Element.getKind() == TemplateArgument::Type)
            Elements.push_back(Element.getAsType());
  return Elements;
}

QualType innermostType(QualType T) {
  while (!T.isNull()) {
    QualType Inner;
    if (T->isReferenceType() || T->isPointerType())
      Inner = T->getPointeeType();
    else if (const ArrayType *Array = T->getAsArrayTypeUnsafe())
      Inner = Array->getElementType();
    else if (!T->isBuiltinType())
      Inner = containedType(T);
    if (Inner.isNull())
      return T;
    T = Inner;
  }
  return T;
}

const FunctionProtoType *signatureOf(QualType T) {
  T = innermostType(T);
  if (isKind(T, ClassKind::Function))
    T = typeArgument(T);
  return T.isNull() ? nullptr : T->getAs<FunctionProtoType>();
}

bool isPlainLibraryRecord(const RecordDecl *R) {
  R = R ? R->getDefinition() : nullptr;
  return R && !R->isInvalidDecl() && isKind(R, ClassKind::Record);
}

bool isGuessed(QualType T) {
  if (T->containsErrors())
    return true;
  while (const auto *Alias = T->getAs<TypedefType>()) {
    if (Alias->getDecl()->isInvalidDecl() || isMarkedUnknown(*Alias->getDecl()))
      return true;
    T = Alias->desugar();
  }
  const RecordDecl *Class = T->getAsRecordDecl();
  return Class && isMarkedUnknown(*Class);
}

bool isNumber(QualType T) {
  return !T.isNull() &&
         (T->isIntegralOrEnumerationType() || T->isRealFloatingType());
}

NumberType numberType(QualType T, const ASTContext &Context) {
  if (T.isNull())
    return {};
  T = T.getNonReferenceType();
  if (T->isDependentType() || !isNumber(T) || isGuessed(T))
    return {};
  if (T->isRealFloatingType())
    return {static_cast<uint8_t>(Context.getTypeSize(T) <= 32 ? 32 : 64), true,
            true};
  return {static_cast<uint8_t>(std::min(Context.getIntWidth(T), 128U)),
          T->isSignedIntegerOrEnumerationType(), false};
}

bool isNarrow(QualType T, const ASTContext &Context) {
  NumberType Type = numberType(T, Context);
  return Type.isInteger() &&
         Type.Bits < Context.getTypeSize(Context.getSizeType());
}

double sizeInBytes(QualType T, const ASTContext &Context) {
  if (T.isNull() || T->isDependentType() || T->isIncompleteType() ||
      T->isUndeducedType() || !T->isConstantSizeType() ||
      isGuessed(Context.getBaseElementType(T)) ||
      isGuessedFrom(T, GuessedFrom::Template))
    return 0;
  const RecordDecl *Record = T->getBaseElementTypeUnsafe()->getAsRecordDecl();
  if (Record && Record->isInvalidDecl())
    return 0;
  return static_cast<double>(Context.getTypeSizeInChars(T).getQuantity());
}

bool allowsWrites(QualType T) {
  if (T.isNull())
    return false;
  if (T->isLValueReferenceType() || T->isPointerType()) {
    QualType Target = T->getPointeeType();
    return !Target.isConstQualified() || allowsWrites(Target);
  }
  if (!isKind(T->getAsRecordDecl(), ClassKind::View))
    return false;
  QualType Held = containedType(T);
  return !Held.isNull() && (Held->isPointerType() ? allowsWrites(Held)
                                                  : !Held.isConstQualified());
}

} // namespace alloclint
