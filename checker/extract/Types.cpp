#include "extract/Types.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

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

bool inModelledNamespace(const Decl *D) {
  StringRef Name = topNamespace(D);
  // Projects have namespaces called cuda too; libcu++ puts a versioned inline
  // namespace inside its own.
  if (Name == "cuda") {
    for (const DeclContext *C = D->getDeclContext(); C; C = C->getParent())
      if (C->isInlineNamespace())
        return true;
    return inSystemHeader(D);
  }
  return llvm::is_contained({"std", "__gnu_cxx", "thrust", "cub", "hipcub",
                             "rmm", "cooperative_groups", "nvcuda"},
                            Name);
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
      Name.starts_with("make_") || Name.starts_with("cuda"))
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

QualType containedType(QualType T) {
  const RecordDecl *Record = recordOf(T);
  StringRef Name = nameOf(Record);
  if (Name.empty() || !inModelledNamespace(Record))
    return {};
  if (Name.ends_with("map"))
    return typeArgument(T, 1);
  if (Name.contains("vector") || Name.ends_with("_ptr") ||
      Name.ends_with("iterator") ||
      llvm::is_contained({"array", "span", "initializer_list", "deque", "list",
                          "optional", "atomic", "valarray", "__wrap_iter",
                          "reference_wrapper"},
                         Name))
    return typeArgument(T);
  return {};
}

SmallVector<QualType, 4> tupleElements(QualType T) {
  SmallVector<QualType, 4> Elements;
  const auto *Class =
      dyn_cast_or_null<ClassTemplateSpecializationDecl>(recordOf(T));
  if (nameOf(Class) == "tuple" && inModelledNamespace(Class))
    for (const TemplateArgument &Pack : Class->getTemplateArgs().asArray())
      if (Pack.getKind() == TemplateArgument::Pack)
        for (const TemplateArgument &Element : Pack.pack_elements())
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
  if (nameOf(recordOf(T)) == "function" && inModelledNamespace(recordOf(T)))
    T = typeArgument(T);
  return T.isNull() ? nullptr : T->getAs<FunctionProtoType>();
}

bool isPlainLibraryRecord(const RecordDecl *R) {
  R = R ? R->getDefinition() : nullptr;
  if (!R || R->isInvalidDecl())
    return false;
  StringRef Name = nameOf(R);
  if (Name.empty())
    Name = nameOf(R->getTypedefNameForAnonDecl());
  if (Name == "pair")
    return inModelledNamespace(R);
  if (!isGlobalName(R))
    return false;
  if (Name.consume_front("cuda") || Name.consume_front("hip"))
    return Name == "Extent" || Name == "Pos" || Name == "PitchedPtr" ||
           Name.starts_with("Memcpy3D") || Name.starts_with("MemsetParams") ||
           Name.starts_with("MemAllocNodeParams") ||
           Name.starts_with("LaunchConfig");
  if (Name.consume_front("CUDA_") || Name.consume_front("HIP_"))
    return Name.starts_with("MEMCPY") || Name.contains("DESCRIPTOR");
  return llvm::is_contained({"dim", "int", "uint", "long", "ulong", "longlong",
                             "ulonglong", "short", "ushort"},
                            Name.drop_back(!Name.empty())) &&
         llvm::isDigit(Name.back());
}

bool isGuessed(QualType T) {
  if (T->containsErrors())
    return true;
  while (const auto *Alias = T->getAs<TypedefType>()) {
    if (Alias->getDecl()->isInvalidDecl())
      return true;
    T = Alias->desugar();
  }
  return false;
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
    return {64, true, true};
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
      T->isUndeducedType() || !T->isConstantSizeType() || isGuessed(T))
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
  StringRef Name = nameOf(T->getAsRecordDecl());
  if (!Name.ends_with("iterator") && !Name.ends_with("_ptr") && Name != "span")
    return false;
  QualType Held = containedType(T);
  return !Held.isNull() && (Held->isPointerType() ? allowsWrites(Held)
                                                  : !Held.isConstQualified());
}

} // namespace alloclint
