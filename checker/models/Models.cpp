#include "models/Models.h"
#include "models/ModelReader.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace alloclint {

bool matchesPattern(StringRef Pattern, StringRef Name) {
  size_t Star = Pattern.find('*');
  if (Star == StringRef::npos)
    return Pattern == Name;
  if (!Name.consume_front(Pattern.take_front(Star)))
    return false;
  Pattern = Pattern.drop_front(Star + 1);
  // Each part between two stars is best taken as early as possible.
  while ((Star = Pattern.find('*')) != StringRef::npos) {
    size_t At = Name.find(Pattern.take_front(Star));
    if (At == StringRef::npos)
      return false;
    Name = Name.drop_front(At + Star);
    Pattern = Pattern.drop_front(Star + 1);
  }
  return Name.ends_with(Pattern);
}

const Models &Models::builtIn() {
  static constexpr struct {
    StringLiteral Name, Text;
  } Files[] = {
#include "Libraries.inc"
  };
  // Never freed, which spares each worker the time.
  static const Models *const All = [] {
    auto *Result = new Models;
    for (const auto &File : Files)
      if (Error Fault = readModel({File.Text, File.Name}, *Result))
        report_fatal_error(std::move(Fault), /*gen_crash_diag=*/false);
    return Result;
  }();
  return *All;
}

Expected<std::shared_ptr<const Models>>
Models::read(ArrayRef<MemoryBufferRef> Files) {
  auto Result = std::make_shared<Models>();
  Result->Base = &builtIn();
  Result->GpuMarkers = builtIn().GpuMarkers;
  std::string Contents;
  for (MemoryBufferRef File : Files) {
    if (Error Fault = readModel(File, *Result))
      return Fault;
    Contents += File.getBuffer();
    Contents += '\0';
  }
  Result->Hash = xxh3_64bits(Contents);
  return Result;
}

template <typename T>
const T *Models::find(NameTable<T> Models::*Table, const Symbol &S) const {
  if (S.Name.empty())
    return nullptr;
  const T *Found = (this->*Table).find(S);
  return Found || !Base ? Found : Base->find(Table, S);
}

const FunctionModel *Models::function(Symbol S) const {
  S.Name = nameAsWritten(S.Name);
  return find(&Models::Functions, S);
}

const ClassModel *Models::type(const Symbol &S) const {
  return find(&Models::Types, S);
}

const NumberModel *Models::variable(const Symbol &S) const {
  return find(&Models::Variables, S);
}

const FieldUnit *Models::descriptorField(StringRef Name) const {
  return find(&Models::DescriptorFields, {"", "", Name});
}

NamespaceKind Models::namespaceKind(StringRef Outermost) const {
  NamespaceKind Kind = Namespaces.lookup(Outermost);
  return Kind == NamespaceKind::NotModelled && Base
             ? Base->namespaceKind(Outermost)
             : Kind;
}

bool Models::isInstalledHeader(StringRef Path) const {
  return any_of(InstalledUnder,
                [&](StringRef Folder) { return Path.contains(Folder); }) ||
         (Base && Base->isInstalledHeader(Path));
}

StringRef Models::nameAsWritten(StringRef Name) const {
  for (const Renaming &R : Renamings) {
    if (!Name.ends_with(R.Declared) || !Name.starts_with(R.Prefix))
      continue;
    StringRef Stem = Name.drop_back(R.Declared.size());
    if (R.Written.empty())
      Name = Stem;
    else if (StringRef Known =
                 Functions.stored(SmallString<64>{Stem, R.Written});
             !Known.empty())
      Name = Known;
  }
  return Base ? Base->nameAsWritten(Name) : Name;
}

std::vector<std::string> Models::globalFunctions(
    function_ref<bool(const FunctionModel &)> Wanted) const {
  std::vector<std::string> Names;
  for (const Models *M = this; M; M = M->Base)
    for (StringRef Name : M->Functions.names())
      if (const FunctionModel *F = function({"", "", Name}); F && Wanted(*F))
        Names.push_back(Name.str());
  sort(Names);
  Names.erase(llvm::unique(Names), Names.end());
  return Names;
}

} // namespace alloclint
