// Decides which arguments of a call are sizes.

#include "extract/Types.h"
#include "extract/library/IndexTypes.h"
#include "extract/library/LibrarySizes.h"
#include "extract/lower/CallShape.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace alloclint {

using Sizes = SmallVector<SizeArgument, 2>;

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

Sizes sizeArguments(const CallShape &Call, const Options &Settings,
                    const ASTContext &Context) {
  // Any other iterator has a buffer, so its offset is a subscript.
  if (std::optional<IteratorOffset> Offset = iteratorOffset(Call);
      Offset && !counterType(Offset->Iterator).isNull())
    return {{Offset->Index, Purpose::LibraryCount, Measure::Elements, 0}};
  if (Call.Name.empty())
    return {};
  // For a global function the model comes first; otherwise the user's option.
  Sizes Modelled = modelledSizes(Call, Context);
  if (Call.IsGlobal && !Modelled.empty() &&
      Modelled[0].For != Purpose::LibraryCount)
    return Modelled;
  if (Sizes Configured = configuredSizes(Call, Settings); !Configured.empty())
    return Configured;
  if (!Modelled.empty() || !Call.Library.empty() || !Call.Callee)
    return Modelled;
  Sizes Declared = declaredAllocatorSizes(Call, Context);
  if (Call.Name.contains_insensitive("calloc"))
    pairUnits(Declared, Call, Context);
  return Declared;
}

} // namespace alloclint
