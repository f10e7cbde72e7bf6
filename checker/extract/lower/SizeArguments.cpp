// Decides which arguments of a call are sizes.

#include "extract/Types.h"
#include "extract/lower/CallShape.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace alloclint {

using Sizes = SmallVector<SizeArgument, 2>;

static bool isCount(const CallShape &Call, unsigned Index) {
  if (Index >= Call.Arguments.size())
    return false;
  QualType Type = Call.parameterType(Index);
  if (Type->isDependentType())
    Type = Call.Arguments[Index]->getType();
  if (allowsWrites(Type))
    return false;
  Type = Type.getNonReferenceType();
  return Type->isIntegerType() && !Type->isBooleanType() &&
         !Type->isEnumeralType();
}

static Sizes firstCount(const CallShape &Call, Purpose For, double UnitBytes,
                        unsigned From = 0) {
  for (unsigned Index = From; Index < Call.Arguments.size(); ++Index)
    if (isCount(Call, Index))
      return {{Index, For, Measure::Elements, UnitBytes}};
  return {};
}

static QualType firstTemplateType(const FunctionDecl *F) {
  const auto *Arguments = F ? F->getTemplateSpecializationArgs() : nullptr;
  if (Arguments && Arguments->size() &&
      Arguments->get(0).getKind() == TemplateArgument::Type)
    return Arguments->get(0).getAsType();
  return {};
}

/// Members of Thrust, CUB, RMM and standard containers and allocators.
static Sizes memberSizes(const CallShape &Call, const ASTContext &Context) {
  // The object's own type tells device_vector from host_vector, which share
  // the base class that has the members. A user's subclass has only that base.
  QualType Self = Call.SelfType;
  const RecordDecl *Record = recordOf(Self);
  if (Call.Self && (!Record || !inModelledNamespace(Record)))
    Record = recordOf(Self = innermostType(Call.Self->getType()));
  StringRef Class = nameOf(Record), Name = Call.Name;
  double Element = sizeInBytes(typeArgument(Self), Context);
  bool OnHost = Call.Library == "std" || Class == "host_vector" ||
                (Class == "vector_base" && !typeArgument(Self, 1).isNull() &&
                 nameOf(recordOf(typeArgument(Self, 1))) == "allocator");
  Purpose For = OnHost ? Purpose::HostAlloc : Purpose::DeviceAlloc;

  if (Class == "device_buffer" || Class.ends_with("vector") ||
      Class == "vector_base" || Class == "valarray") {
    if (Class == "device_buffer")
      return Call.Constructs || Name == "resize" || Name == "reserve"
                 ? firstCount(Call, For, 1)
                 : Sizes();
    unsigned Index = Name == "insert";
    if ((Call.Constructs || Name == "resize" || Name == "reserve" ||
         Name == "assign" || (Index && Call.Arguments.size() == 3)) &&
        isCount(Call, Index))
      return {{Index, For, Measure::Elements, Element}};
    return {};
  }
  if (Name == "DeviceAllocate")
    return firstCount(Call, For, 1, 1);
  if (Name == "allocate" || Name == "allocate_sync" ||
      Name == "allocate_async" || Name == "do_allocate")
    return firstCount(Call, For, Class.contains("allocator") ? Element : 1);
  return {};
}

static Sizes librarySizes(const CallShape &Call, const ASTContext &Context) {
  if (!Call.SelfType.isNull())
    return memberSizes(Call, Context);
  QualType Argument = firstTemplateType(Call.Callee);
  if (Call.Library == "std") {
    if (Call.Name.starts_with("make_") && !Argument.isNull() &&
        Argument->isIncompleteArrayType())
      return firstCount(
          Call, Purpose::HostAlloc,
          sizeInBytes(Argument->getAsArrayTypeUnsafe()->getElementType(),
                      Context));
    return {};
  }
  if (Call.Library != "thrust")
    return {};
  if (Call.Name == "device_malloc" || Call.Name == "malloc") {
    QualType Element = typeArgument(Call.Whole->getType());
    bool Untyped = !Element.isNull() && Element->isVoidType();
    return firstCount(Call, Purpose::DeviceAlloc,
                      Untyped ? 1 : sizeInBytes(Element, Context));
  }
  if (Call.Name == "device_new" || Call.Name == "get_temporary_buffer")
    return firstCount(Call, Purpose::DeviceAlloc,
                      sizeInBytes(Argument, Context),
                      Call.Arguments.size() - 1);
  return {};
}

static bool matches(const SizeFunction &Entry, const CallShape &Call) {
  StringRef Wanted = Entry.Name;
  if (!Wanted.ends_with(Call.Name))
    return false;
  // Template arguments and inline namespaces are not part of the name.
  std::string Qualified = "::" + Call.Name.str();
  for (const DeclContext *C = Call.Callee ? Call.Callee->getParent() : nullptr;
       C; C = C->getParent())
    if (StringRef Scope = nameOf(dyn_cast<NamedDecl>(C));
        !Scope.empty() && !C->isInlineNamespace())
      Qualified.insert(0, "::" + Scope.str());
  return Wanted.starts_with("::")
             ? Qualified == Wanted
             : StringRef(Qualified).ends_with("::" + Entry.Name);
}

static Sizes configuredSizes(const CallShape &Call, const Options &Settings) {
  static constexpr std::pair<Check, Purpose> Lists[] = {
      {Check::Alloc, Purpose::DeviceAlloc},
      {Check::Copy, Purpose::GpuCopy},
      {Check::Host, Purpose::HostAlloc}};
  Sizes Result;
  for (auto [Owner, For] : Lists)
    for (const SizeFunction &Entry : Settings[Owner].SizeFunctions) {
      if (!matches(Entry, Call))
        continue;
      for (unsigned Index = 0; Index < Call.Arguments.size(); ++Index)
        if (Entry.Parameters.empty()
                ? isCount(Call, Index)
                : llvm::is_contained(Entry.Parameters, Index))
          Result.push_back({Index, For, Measure::Elements,
                            static_cast<double>(Entry.UnitBytes)});
    }
  return Result;
}

/// "gpuQueueAlloc" is gpu, queue, alloc.
static SmallVector<std::string, 4> wordsOf(StringRef Name) {
  SmallVector<std::string, 4> Words;
  std::string Snake = llvm::convertToSnakeFromCamelCase(Name);
  for (StringRef Word : llvm::split(Snake, '_'))
    if (StringRef Letters = Word.rtrim("0123456789"); !Letters.empty())
      Words.push_back(Letters.str());
  return Words;
}

static bool hasWord(ArrayRef<std::string> Words,
                    std::initializer_list<StringRef> Wanted) {
  return llvm::any_of(
      Words, [&](StringRef Word) { return llvm::is_contained(Wanted, Word); });
}

static Purpose purposeByName(const FunctionDecl *F) {
  std::string Name = F->getQualifiedNameAsString();
  auto Says = [&](std::initializer_list<StringRef> Parts) {
    return llvm::any_of(Parts, [&](StringRef Part) {
      return StringRef(Name).contains_insensitive(Part);
    });
  };
  if (Says({"pinned", "managed"}))
    return Purpose::OtherGpuAlloc;
  if (Says({"gpu", "cuda", "dev", "hip"}))
    return Says({"host"}) ? Purpose::OtherGpuAlloc : Purpose::DeviceAlloc;
  const ASTContext &Context = F->getASTContext();
  bool InGpuSource = Context.getLangOpts().CUDA && !inSystemHeader(F);
  return InGpuSource && !Says({"host", "cpu", "aligned", "xmalloc", "xcalloc",
                               "xrealloc"})
             ? Purpose::OtherGpuAlloc
             : Purpose::HostAlloc;
}

static bool isNamedAsAllocator(const FunctionDecl *F) {
  auto Words = wordsOf(nameOf(F));
  if (hasWord(Words, {"free", "is", "can", "get", "find", "log", "record",
                      "track", "report", "stats", "size", "count", "limit"}))
    return false;
  return llvm::any_of(Words, [](StringRef Word) {
    return (Word.ends_with("alloc") || Word.ends_with("allocate")) &&
           !Word.contains("dealloc");
  });
}

/// An allocator returns a pointer, or stores one through a parameter.
static QualType allocatedPointer(const FunctionDecl *F) {
  if (F->getReturnType()->isPointerType())
    return F->getReturnType();
  for (const ParmVarDecl *P : F->parameters())
    if (QualType Target = P->getType()->getPointeeType();
        !Target.isNull() && Target->isPointerType() && allowsWrites(Target))
      return Target;
  return {};
}

static Sizes declaredAllocatorSizes(const CallShape &Call,
                                    const ASTContext &Context) {
  const FunctionDecl *F = Call.Callee;
  Sizes Result;
  if (const auto *Attribute = F->getAttr<AllocSizeAttr>()) {
    bool Pair = Attribute->getNumElemsParam().isValid();
    for (ParamIdx Index :
         {Attribute->getElemSizeParam(), Attribute->getNumElemsParam()})
      if (Index.isValid() && Index.getASTIndex() < Call.Arguments.size())
        Result.push_back({Index.getASTIndex(), purposeByName(F),
                          Measure::Elements, Pair ? 0.0 : 1.0});
    return Result;
  }
  if (!Call.Name.contains_insensitive("alloc") || F->isDefined() ||
      F->getTemplateInstantiationPattern() || inSystemHeader(F) ||
      !isNamedAsAllocator(F) || allocatedPointer(F).isNull())
    return Result;
  for (unsigned Index = 0; Index < F->getNumParams(); ++Index) {
    if (!isCount(Call, Index))
      continue;
    auto Words = wordsOf(nameOf(F->getParamDecl(Index)));
    // A narrow parameter is more often a flag or an ordinal than a size.
    if (isNarrow(Call.parameterType(Index), Context)
            ? hasWord(Words, {"size", "sz", "bytes", "nbytes", "count", "n",
                              "num", "len", "length", "elements", "elems"})
            : !hasWord(Words, {"align", "alignment", "flags", "flag", "id",
                               "device", "stream", "line", "tag", "offset",
                               "seed", "handle", "key", "index"}))
      Result.push_back({Index, purposeByName(F), Measure::Elements, 0});
  }
  if (Result.size() == 1 && allocatedPointer(F)->isVoidPointerType())
    Result[0].UnitBytes = 1;
  return Result;
}

/// Each of calloc's two sizes is the other's unit.
static Sizes withPairedUnits(Sizes Found, const CallShape &Call,
                             const ASTContext &Context) {
  if (Found.size() != 2 || !Call.Name.contains_insensitive("calloc"))
    return Found;
  for (unsigned Side = 0; Side < 2; ++Side) {
    const Expr *Other = Call.Arguments[Found[1 - Side].Index];
    Expr::EvalResult Unit;
    if (!Other->isValueDependent() && Other->EvaluateAsInt(Unit, Context))
      Found[Side].UnitBytes = Unit.Val.getInt().roundToDouble();
  }
  return Found;
}

Sizes sizeArguments(const CallShape &Call, const Options &Settings,
                    const ASTContext &Context) {
  Sizes Result;
  if (Call.Name.empty())
    return Result;
  if (const SizeApi *Api = Call.api()) {
    for (const SizeParameter &P : Api->Parameters)
      if (P.Index < Call.Arguments.size())
        Result.push_back(
            {P.Index, Api->For, P.Counts, static_cast<double>(P.UnitBytes)});
    return withPairedUnits(Result, Call, Context);
  }
  Result = configuredSizes(Call, Settings);
  if (!Result.empty())
    return Result;
  if (!Call.Library.empty())
    return librarySizes(Call, Context);
  return Call.Callee ? withPairedUnits(declaredAllocatorSizes(Call, Context),
                                       Call, Context)
                     : Result;
}

} // namespace alloclint
