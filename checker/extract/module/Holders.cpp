#include "extract/module/Holders.h"
#include "extract/Types.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/Support/DJB.h"

using namespace clang;

namespace alloclint {

bool Holders::carries(QualType T) {
  if (T.isNull())
    return false;
  T = T.getNonReferenceType();
  // The driver API's device pointers are integers, and so is a uintptr_t.
  if (const auto *Alias = T->getAs<TypedefType>();
      Alias && (nameOf(Alias->getDecl()).contains("deviceptr") ||
                nameOf(Alias->getDecl()).ends_with("intptr_t")))
    return true;
  if (T->isPointerType()) {
    QualType Target = T->getPointeeType();
    return !Target->isFunctionType() &&
           !(Target.isConstQualified() &&
             Target->isSpecificBuiltinType(BuiltinType::Char_S));
  }
  if (T->isArrayType() || !containedType(T).isNull())
    return true;
  const RecordDecl *Record = recordOf(T);
  Record = Record ? Record->getDefinition() : nullptr;
  if (!Record)
    return T->isDependentType();
  if (inModelledNamespace(Record))
    return !Record->isInStdNamespace();
  // A class that contains itself finds the default here.
  if (auto [Entry, IsNew] = Records.try_emplace(Record); !IsNew)
    return Entry->second;
  const auto *Class = dyn_cast<CXXRecordDecl>(Record);
  bool Has = (Class && Class->getNumBases()) ||
             llvm::any_of(Record->fields(), [&](const FieldDecl *F) {
               QualType Part = F->getType();
               return carries(Part->isArrayType()
                                  ? F->getASTContext().getBaseElementType(Part)
                                  : Part);
             });
  return Records[Record] = Has;
}

unsigned Holders::make(PointerHolder Like) {
  Out.Holders.push_back(std::move(Like));
  return Out.Holders.size() - 1;
}

void Holders::describe(PointerHolder &Holder, const ValueDecl *D) {
  Holder.Name = nameOf(D).str();
  Holder.Where = Lists.Files.position(D->getLocation());
  const QualType Type = D->getType().getNonReferenceType(),
                 Element = Type->isPointerType() ? Type->getPointeeType()
                                                 : containedType(Type);
  if (!Element.isNull() && !Element->isPointerType())
    Holder.ElementBytes = sizeInBytes(Element, D->getASTContext());
}

unsigned Holders::variable(const VarDecl *V) {
  const auto *Parameter = dyn_cast<ParmVarDecl>(V);
  if (const auto *F = dyn_cast<FunctionDecl>(V->getDeclContext());
      F && Parameter)
    return slot(F, static_cast<int>(Parameter->getFunctionScopeIndex()));
  auto [Entry, IsNew] =
      Declared.try_emplace({V->getCanonicalDecl(), 0}, NoIndex);
  if (IsNew && carries(V->getType())) {
    PointerHolder New;
    New.Key = subKey(Lists.keyOf(V), "holder");
    New.Shared = V->hasGlobalStorage();
    New.IsArray = V->getType()->isArrayType();
    describe(New, V);
    Entry->second = make(New);
  }
  return Entry->second;
}

unsigned Holders::slot(const FunctionDecl *F, int Index) {
  auto [Entry, IsNew] =
      Declared.try_emplace({F->getCanonicalDecl(), Index}, NoIndex);
  if (!IsNew)
    return Entry->second;
  F = F->getMostRecentDecl();
  QualType Type;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(F); Index == Self)
    Type = Method && Method->isInstance()
               ? Method->getFunctionObjectParameterType()
               : QualType();
  else if (Index == Result)
    Type = F->getReturnType();
  else if (Index < static_cast<int>(F->getNumParams()))
    Type = F->getParamDecl(Index)->getType();
  else if (hasUnlistedParameters(F))
    Type = F->getASTContext().VoidPtrTy;
  if (!carries(Type))
    return NoIndex;
  PointerHolder New;
  New.Key = subKey(Lists.keyOf(F), "holder" + Twine(Index));
  New.Function = Lists.function(F);
  New.IsResult = Index == Result;
  New.IsSelf = Index == Self;
  // A prototype may leave a parameter unnamed.
  if (const FunctionDecl *Named = F->getDefinition() ? F->getDefinition() : F;
      Index >= 0 && Index < static_cast<int>(Named->getNumParams()))
    describe(New, Named->getParamDecl(Index));
  if (const RecordDecl *Class = recordOf(innermostType(Type));
      Class && !inSystemHeader(Class))
    New.Class = subKey(1, "class " + Class->getQualifiedNameAsString());
  return Entry->second = make(New);
}

unsigned Holders::part(unsigned Object, uint32_t Field) {
  if (Object == NoIndex)
    return NoIndex;
  auto [Entry, IsNew] = Parts.try_emplace({Object, Field}, Out.Holders.size());
  if (IsNew) {
    PointerHolder New;
    New.Key = subKey(Out.Holders[Object].Key, Twine(Field));
    Out.Members.push_back({Object, make(New), Field});
  }
  return Entry->second;
}

unsigned Holders::member(unsigned Object, const FieldDecl *F) {
  if (!carries(F->getType()))
    return NoIndex;
  if (F->getType()->isArrayType() &&
      !carries(F->getASTContext().getBaseElementType(F->getType()))) {
    PointerHolder Array;
    Array.IsArray = true;
    return make(Array);
  }
  // A cudaPitchedPtr stands for its own `ptr`.
  if (isPlainLibraryRecord(F->getParent()) && nameOf(F->getParent()) != "pair")
    return Object;
  const size_t Known = Out.Holders.size();
  const unsigned Part = part(Object, (llvm::djbHash(nameOf(F)) >> 1) | 2);
  if (Out.Holders.size() == Known)
    return Part;
  PointerHolder &New = Out.Holders[Part];
  describe(New, F);
  // People call a container's buffer `position`, and not `position.data_`.
  const bool IsContained =
      F->getAccess() != AS_public &&
      isa<ClassTemplateSpecializationDecl>(F->getParent()) &&
      llvm::count_if(F->getParent()->fields(), [&](const FieldDecl *Each) {
        return carries(Each->getType());
      }) == 1;
  const std::string &Whole = Out.Holders[Object].Name;
  if (IsContained)
    New.Name = Whole;
  else if (!Whole.empty())
    New.Name = Whole + "." + New.Name;
  return Part;
}

unsigned Holders::addressOf(unsigned Pointer) {
  if (Pointer == NoIndex)
    return NoIndex;
  auto [Entry, IsNew] = Addresses.try_emplace(Pointer, Out.Holders.size());
  if (IsNew)
    Out.Members.push_back({make(), Pointer, Member::Pointee});
  return Entry->second;
}

void Holders::move(unsigned From, unsigned To, QualType T, Crossing Crosses,
                   unsigned Call) {
  if (From == NoIndex || To == NoIndex || From == To)
    return;
  Out.Moves.push_back({From, To, Crosses, Call, Lists.function(Function)});
  if (QualType Target = T.isNull() ? T : T->getPointeeType();
      !Target.isNull() && !Target.isConstQualified() && carries(Target))
    Out.Moves.push_back({To, From,
                         Crosses == Crossing::Into    ? Crossing::OutOf
                         : Crosses == Crossing::OutOf ? Crossing::Into
                                                      : Crossing::Local,
                         Call, Lists.function(Function)});
}

} // namespace alloclint
