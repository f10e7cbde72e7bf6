#include "extract/library/ModelOf.h"
#include "extract/Types.h"
#include "extract/lower/CallShape.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"
#include <atomic>
#include <mutex>

using namespace clang;

namespace alloclint {
namespace {

/// The editor reads several ASTs at once, and deep recursion may move to
/// another thread, so the user's models are kept by AST and not by thread.
struct UserModels {
  std::mutex Lock;
  llvm::DenseMap<const ASTContext *, const Models *> ByAst;
  /// Lets the usual run, which has none, skip the lock.
  std::atomic<unsigned> Count = 0;
};

UserModels &userModels() {
  static UserModels All;
  return All;
}

} // namespace

UseModels::UseModels(const ASTContext &Context, const Options &Settings) {
  if (!Settings.UserModels)
    return;
  UserModels &All = userModels();
  std::scoped_lock Guard(All.Lock);
  if (All.ByAst.try_emplace(&Context, Settings.UserModels.get()).second) {
    Registered = &Context;
    ++All.Count;
  }
}

UseModels::~UseModels() {
  if (!Registered)
    return;
  UserModels &All = userModels();
  std::scoped_lock Guard(All.Lock);
  All.ByAst.erase(Registered);
  --All.Count;
}

const Models &modelsFor(const ASTContext &Context) {
  if (UserModels &All = userModels(); All.Count) {
    std::scoped_lock Guard(All.Lock);
    if (const Models *Own = All.ByAst.lookup(&Context))
      return *Own;
  }
  return Models::builtIn();
}

static bool isInstalled(const Decl *D, const Models &Known) {
  // libcu++ is often copied into a project, but has a versioned namespace.
  for (const DeclContext *C = D->getDeclContext(); C; C = C->getParent())
    if (C->isInlineNamespace())
      return true;
  const SourceManager &Sources = D->getASTContext().getSourceManager();
  return inSystemHeader(D) || Known.isInstalledHeader(Sources.getFilename(
                                  Sources.getExpansionLoc(D->getLocation())));
}

bool isModelled(const Decl *D) {
  StringRef Namespace = topNamespace(D);
  if (Namespace.empty())
    return false;
  const Models &Known = modelsFor(D->getASTContext());
  NamespaceKind Kind = Known.namespaceKind(Namespace);
  return Kind == NamespaceKind::Always ||
         (Kind == NamespaceKind::WhenInstalled && isInstalled(D, Known));
}

static StringRef className(const TypeDecl *D) {
  const auto *Tag = dyn_cast<TagDecl>(D);
  return Tag && !Tag->getIdentifier() ? nameOf(Tag->getTypedefNameForAnonDecl())
                                      : nameOf(D);
}

static Symbol symbolOf(const Decl *D, StringRef Name) {
  Symbol Result = {topNamespace(D), "", Name, isModelled(D)};
  if (const auto *Class = dyn_cast<RecordDecl>(D->getDeclContext()))
    Result.Class = className(Class).empty() ? "(unnamed)" : className(Class);
  else if (Result.Namespace.empty() && !isGlobalName(D))
    Result.Namespace = "(local)";
  return Result;
}

MemberModel memberModel(QualType Class, StringRef Name) {
  const RecordDecl *Record = recordOf(Class);
  if (!Record || className(Record).empty())
    return {};
  if (const FunctionModel *Own =
          modelsFor(Record->getASTContext())
              .function({topNamespace(Record), className(Record), Name,
                         isModelled(Record)}))
    return {Own, Class};
  // A base of a template may be the template itself, with other arguments.
  const auto *Derived =
      dyn_cast_or_null<CXXRecordDecl>(Record->getDefinition());
  if (!Derived || (Name == ConstructorName && !isModelled(Record)))
    return {};
  for (const CXXBaseSpecifier &Base : Derived->bases())
    if (!Base.getType()->isDependentType() ||
        (recordOf(Base.getType()) && !isModelled(Record) &&
         isModelled(recordOf(Base.getType()))))
      if (MemberModel Found = memberModel(Base.getType(), Name); Found.Model)
        return Found;
  return {};
}

const FunctionModel *functionModel(const FunctionDecl *F) {
  if (!F)
    return nullptr;
  StringRef Name = isa<CXXConstructorDecl>(F) ? ConstructorName : nameOf(F);
  return modelsFor(F->getASTContext()).function(symbolOf(F, Name));
}

const FunctionModel *functionModel(const CallShape &Call,
                                   const ASTContext &Context) {
  if (Call.Name.empty())
    return nullptr;
  if (!Call.SelfType.isNull()) {
    // The object's own type tells device_vector from host_vector, which share
    // the base class that has the members.
    const FunctionModel *Found =
        memberModel(Call.SelfType,
                    Call.Constructs ? ConstructorName : Call.Name)
            .Model;
    return Found ? Found : functionModel(Call.Callee);
  }
  if (Call.Callee)
    return functionModel(Call.Callee);
  const Models &Known = modelsFor(Context);
  if (!Call.Library.empty())
    return Known.function({Call.Library, "", Call.Name, true});
  return Call.IsGlobal ? Known.function({"", "", Call.Name}) : nullptr;
}

const ClassModel *classModel(const TypeDecl *D) {
  if (!D)
    return nullptr;
  Symbol Name = symbolOf(D, className(D));
  const auto *Outer = dyn_cast<RecordDecl>(D->getDeclContext());
  if (Outer && isa<RecordDecl>(D) && Name.Name.empty()) {
    const ClassModel *Whole = classModel(Outer);
    return Whole && Whole->Kind == ClassKind::Record ? Whole : nullptr;
  }
  // A class inside a library's class, such as an iterator, goes by its own
  // name.
  if (!Name.Namespace.empty())
    Name.Class = {};
  return modelsFor(D->getASTContext()).type(Name);
}

const NumberModel *numberModel(const ValueDecl *D) {
  return D ? modelsFor(D->getASTContext()).variable(symbolOf(D, nameOf(D)))
           : nullptr;
}

Role roleOf(const CallShape &Call, const ASTContext &Context) {
  const FunctionModel *Model = functionModel(Call, Context);
  return Model ? Model->Does : Role::None;
}

bool isKind(const TypeDecl *D, ClassKind Kind) {
  const ClassModel *Model = classModel(D);
  return Model && Model->Kind == Kind;
}

} // namespace alloclint
