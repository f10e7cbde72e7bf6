#include "models/ModelReader.h"
#include "models/ModelWords.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace alloclint {

class ModelReader {
public:
  ModelReader(MemoryBufferRef File, Models &Into)
      : Into(Into), In(File, Into.Text) {}

  Error run() {
    In.documents([&](Node *Root) { library(Root); });
    return In.finish();
  }

private:
  using Node = YamlReader::Node;
  using Names = std::vector<Symbol>;

  /// An entry that is read, and waits for its class's names or for the twins.
  template <typename T> struct Entry {
    Names Named;
    T *Model;
  };

  void library(Node *N);
  Entry<FunctionModel> function(Node *N, bool IsMember);
  Entry<NumberModel> variable(Node *N, bool IsMember);
  void type(Node *N);
  void number(Node *N, NumberModel &Number, Names *Named, bool IsMember);
  void sizes(Node *N, SizeApi &Api);
  std::pair<Pick, unsigned> position(Node *N);
  unsigned index(Node *N) { return In.integer(N, 0, 255); }

  Names names(Node *N, bool IsMember);
  void expand(Node *N, StringRef Word, function_ref<void(StringRef)> Take);
  StringRef twinOf(StringRef Name);
  const FunctionModel *withTwinWide(const FunctionModel &F);
  void addWideForms();
  template <typename T, typename Adder>
  void addAll(std::vector<Entry<T>> &Entries, Adder Add);

  Models &Into;
  YamlReader In;
  /// A prefix, and the one that the twin library has in its place.
  std::vector<std::pair<StringRef, StringRef>> Twins;
  uint8_t Edition = 0;
  std::vector<Entry<FunctionModel>> Functions;
  std::vector<Entry<ClassModel>> Types;
  std::vector<Entry<NumberModel>> Variables;
};

/// "cudaMalloc{,Async}" is cudaMalloc and cudaMallocAsync.
void ModelReader::expand(Node *N, StringRef Word,
                         function_ref<void(StringRef)> Take) {
  size_t Open = Word.find('{'), Close = Word.find('}');
  if (Open == StringRef::npos && Close == StringRef::npos)
    return Take(Word);
  if (Open > Close || Close == StringRef::npos ||
      Word.slice(Open + 1, Close).contains('{'))
    return In.fail(N, "the braces of '" + Word +
                          "' must be in pairs, with no space or brace inside");
  for (StringRef Choice : split(Word.slice(Open + 1, Close), ','))
    expand(N,
           In.Strings.save(Word.take_front(Open) + Choice +
                           Word.drop_front(Close + 1)),
           Take);
}

ModelReader::Names ModelReader::names(Node *N, bool IsMember) {
  auto IsName = [](StringRef Part) {
    return !Part.empty() && !isDigit(Part.front()) && all_of(Part, [](char C) {
      return isAlnum(C) || C == '_' || C == '*';
    });
  };
  Names Result;
  In.words(N, [&](StringRef Word) {
    expand(N, Word, [&](StringRef Name) {
      SmallVector<StringRef, 4> Parts;
      Name.consume_front("::");
      Name.split(Parts, "::");
      if (!all_of(Parts, IsName))
        In.fail(N, "'" + Name + "' is not a name");
      else if (IsMember && Parts.size() > 1)
        In.fail(N, "write the member '" + Name + "' without its class");
      Result.push_back({Parts.size() > 1 ? Parts[0] : "", "", Parts.back()});
    });
  });
  return Result;
}

/// "2", "first", "last", "all", "all from 2" or "result".
std::pair<Pick, unsigned> ModelReader::position(Node *N) {
  StringRef Text = In.text(N);
  unsigned Index = 0;
  if (!Text.getAsInteger(10, Index))
    return {Pick::At, Index};
  if (Text == "result")
    return {Pick::Result, 0};
  auto [Which, From] = Text.split(" from ");
  if (is_contained({"first", "last", "all"}, Which) &&
      (From.empty() || !From.getAsInteger(10, Index)))
    return {Which == "first"  ? Pick::First
            : Which == "last" ? Pick::Last
                              : Pick::All,
            Index};
  In.fail(N, "'" + Text +
                 "' is not a parameter; expected an index from 0, first, "
                 "last, all, a form such as 'all from 1', or result");
  return {};
}

void ModelReader::sizes(Node *N, SizeApi &Api) {
  In.pairs(N, [&](Node *Where, Node *Unit) {
    SizeParameter &Size = Api.Parameters.emplace_back();
    std::tie(Size.Picks, Size.Index) = position(Where);
    std::tie(Size.Counts, Size.Form) = In.choice(Unit, SizeWords);
  });
}

/// Named is null where the number has no name of its own, as for a result.
void ModelReader::number(Node *N, NumberModel &Number, Names *Named,
                         bool IsMember) {
  In.keys(
      N,
      {{"names",
        [&](Node *V) {
          if (Named)
            *Named = names(V, IsMember);
          else
            In.fail(V, "a result or an output has no 'names'");
        }},
       {"min",
        [&](Node *V) { Number.Min = In.integer(V, -INT64_MAX, INT64_MAX); }},
       {"max",
        [&](Node *V) { Number.Max = In.integer(V, -INT64_MAX, INT64_MAX); }},
       {"means", [&](Node *V) { Number.Means = In.choice(V, MeaningWords); }},
       {"from", [&](Node *V) { Number.From = In.choice(V, OriginWords); }}});
  if (Number.Min && Number.Max && *Number.Min > *Number.Max)
    In.fail(N, "'min' is above 'max'");
}

ModelReader::Entry<NumberModel> ModelReader::variable(Node *N, bool IsMember) {
  Entry<NumberModel> Result = {{}, &Into.VariableStore.emplace_back()};
  number(N, *Result.Model, &Result.Named, IsMember);
  if (Result.Named.empty())
    In.fail(N, "this entry needs 'names'");
  return Result;
}

ModelReader::Entry<FunctionModel> ModelReader::function(Node *N,
                                                        bool IsMember) {
  FunctionModel &F = Into.FunctionStore.emplace_back();
  Names Named;
  SizeApi Api;
  Api.Edition = Edition;
  std::optional<Purpose> For;
  unsigned ElementBytes = 0;
  auto Output = [&](Node *Where, Node *What) {
    OutputModel &Out = F.Outputs.emplace_back();
    std::tie(Out.Picks, Out.Index) = position(Where);
    if (Out.Picks != Pick::At && Out.Picks != Pick::All)
      In.fail(Where, "an output is an index, 'all' or 'all from INDEX'");
    number(What, Out.Number, nullptr, false);
  };
  In.keys(
      N,
      {{"names", [&](Node *V) { Named = names(V, IsMember); }},
       {"for", [&](Node *V) { For = In.choice(V, PurposeWords); }},
       {"sizes", [&](Node *V) { sizes(V, Api); }},
       {"element", [&](Node *V) { Api.Element = In.choice(V, ElementWords); }},
       {"element-bytes",
        [&](Node *V) { ElementBytes = In.integer(V, 1, INT32_MAX); }},
       {"arguments", [&](Node *V) { Api.Arguments = In.integer(V, 1, 255); }},
       {"bits", [&](Node *V) { Api.Bits = In.integer(V, 8, 64); }},
       {"wide-parameters",
        [&](Node *V) {
          In.list(V, [&](Node *I) { Api.WideParameters.push_back(index(I)); });
        }},
       {"wide", [&](Node *V) { Api.Wide = In.text(V).str(); }},
       {"edition", [&](Node *V) { Api.Edition = In.integer(V, 0, 255); }},
       {"does", [&](Node *V) { F.Does = In.choice(V, RoleWords); }},
       {"source", [&](Node *V) { F.Source = index(V); }},
       {"result",
        [&](Node *V) { number(V, F.Result.emplace(), nullptr, false); }},
       {"outputs", [&](Node *V) { In.pairs(V, Output); }},
       {"marks-gpu", [&](Node *V) { F.MarksGpu = In.choice(V, TruthWords); }}});

  if (Named.empty())
    In.fail(N, "this entry needs 'names'");
  if (For.has_value() == Api.Parameters.empty())
    In.fail(N, For ? "'for' needs 'sizes', such as {0: bytes}"
                   : "'sizes' needs 'for', such as device-memory");
  if (For) {
    Api.For = *For;
    for (SizeParameter &Size : Api.Parameters)
      if (Size.Counts == Measure::Elements)
        Size.UnitBytes = ElementBytes;
    Api.IsGpuCall = !IsMember && !Named.empty() && Named[0].Namespace.empty() &&
                    !is_contained({Purpose::HostAlloc, Purpose::HostCopy,
                                   Purpose::LibraryCount},
                                  Api.For);
    F.Sizes = std::move(Api);
  }
  return {std::move(Named), &F};
}

void ModelReader::type(Node *N) {
  ClassModel &Class = Into.TypeStore.emplace_back();
  Names Named;
  bool HasKind = false;
  size_t FirstMember = Functions.size(), FirstField = Variables.size();
  In.keys(
      N,
      {{"names", [&](Node *V) { Named = names(V, false); }},
       {"kind",
        [&](Node *V) {
          Class.Kind = In.choice(V, ClassWords);
          HasKind = true;
        }},
       {"holds", [&](Node *V) { Class.Holds = index(V); }},
       {"loose", [&](Node *V) { Class.Loose = In.choice(V, LooseWords); }},
       {"from", [&](Node *V) { Class.From = In.choice(V, OriginWords); }},
       {"members",
        [&](Node *V) {
          In.list(V, [&](Node *M) { Functions.push_back(function(M, true)); });
        }},
       {"fields", [&](Node *V) {
          In.list(V, [&](Node *F) { Variables.push_back(variable(F, true)); });
        }}});
  if (Named.empty())
    In.fail(N, "this entry needs 'names'");

  auto Qualify = [&](Names &Members) {
    Names InEachClass;
    for (const Symbol &Owner : Named)
      for (const Symbol &Member : Members)
        InEachClass.push_back({Owner.Namespace, Owner.Name, Member.Name});
    Members = std::move(InEachClass);
  };
  for (auto &Member : drop_begin(Functions, FirstMember))
    Qualify(Member.Named);
  for (auto &Field : drop_begin(Variables, FirstField))
    Qualify(Field.Named);
  if (HasKind)
    Types.push_back({std::move(Named), &Class});
}

/// hipMalloc for cudaMalloc; "" if Name has no twin.
StringRef ModelReader::twinOf(StringRef Name) {
  for (auto [Prefix, Other] : Twins)
    if (Name.consume_front(Prefix))
      return In.Strings.save(Other + Name);
  return "";
}

/// F, but naming the twin of its 64-bit form.
const FunctionModel *ModelReader::withTwinWide(const FunctionModel &F) {
  StringRef Wide = F.Sizes ? twinOf(F.Sizes->Wide) : "";
  if (!F.Sizes || Wide.empty())
    return &F;
  SizeApi Api = *F.Sizes;
  Api.Wide = Wide.str();
  FunctionModel &Twin = Into.FunctionStore.emplace_back(F);
  Twin.Sizes = std::move(Api);
  return &Twin;
}

/// `wide: "*_64"` also models cublasSaxpy_64, as cublasSaxpy with 64 bits.
void ModelReader::addWideForms() {
  for (size_t Index = 0, Count = Functions.size(); Index < Count; ++Index) {
    const FunctionModel &Narrow = *Functions[Index].Model;
    if (!Narrow.Sizes || !StringRef(Narrow.Sizes->Wide).contains('*'))
      continue;
    SizeApi Api = *Narrow.Sizes;
    Names Named = Functions[Index].Named;
    for (Symbol &Name : Named)
      Name.Name = In.Strings.save(Api.wideName(Name.Name));
    Api.Bits = 64;
    Api.Wide.clear();
    Functions.push_back({Named, &Into.FunctionStore.emplace_back(Narrow)});
    Functions.back().Model->Sizes = std::move(Api);
  }
}

/// Calls Add(name, model, is-twin) for each name, and then for each twin, so
/// that an entry of the twin's own comes first.
template <typename T, typename Adder>
void ModelReader::addAll(std::vector<Entry<T>> &Entries, Adder Add) {
  for (const Entry<T> &E : Entries)
    for (const Symbol &Name : E.Named)
      Add(Name, *E.Model, false);
  for (const Entry<T> &E : Entries)
    for (Symbol Name : E.Named) {
      StringRef &Outermost = !Name.Namespace.empty() ? Name.Namespace
                             : !Name.Class.empty()   ? Name.Class
                                                     : Name.Name;
      if (Outermost = twinOf(Outermost); !Outermost.empty())
        Add(Name, *E.Model, true);
    }
  Entries.clear();
}

void ModelReader::library(Node *N) {
  bool HasName = false;
  Twins.clear();
  Edition = 0;
  auto Namespaces = [&](Node *V, NamespaceKind Kind) {
    for (const Symbol &Name : names(V, false))
      Into.Namespaces.try_emplace(Name.Name, Kind);
  };
  auto ByVendor = [&](Node *V, std::vector<Models::Start> &Starts) {
    In.pairs(V, [&](Node *Vendor, Node *Texts) {
      GpuVendor Of = In.choice(Vendor, VendorWords);
      In.words(Texts, [&](StringRef Text) { Starts.push_back({Text, Of}); });
    });
  };
  auto Renamed = [&](Node *V) {
    Models::Renaming R;
    In.keys(V, {{"prefix", [&](Node *T) { R.Prefix = In.text(T); }},
                {"declared", [&](Node *T) { R.Declared = In.text(T); }},
                {"written", [&](Node *T) { R.Written = In.text(T); }}});
    if (R.Prefix.empty() || R.Declared.empty())
      In.fail(V, "this entry needs 'prefix' and 'declared'");
    Into.Renamings.push_back(R);
  };
  auto DescriptorField = [&](Node *Name, Node *Unit) {
    FieldUnit &Field = Into.FieldStore.emplace_back();
    for (const Symbol &Each : names(Name, true))
      Into.DescriptorFields.add(Each, &Field);
    Field.Counts = In.choice(Unit, FieldWords);
  };
  if (isa_and_nonnull<yaml::NullNode>(N))
    return In.fail(N, "the model is empty; it starts with 'library: NAME'");
  In.keys(
      N,
      {{"library", [&](Node *V) { HasName = !In.text(V).empty(); }},
       {"version", [&](Node *V) { In.text(V); }},
       {"edition", [&](Node *V) { Edition = In.integer(V, 0, 255); }},
       {"namespaces", [&](Node *V) { Namespaces(V, NamespaceKind::Always); }},
       {"shared-namespaces",
        [&](Node *V) { Namespaces(V, NamespaceKind::WhenInstalled); }},
       {"installed-under",
        [&](Node *V) {
          In.words(V, [&](StringRef W) { Into.InstalledUnder.push_back(W); });
        }},
       {"gpu-headers", [&](Node *V) { ByVendor(V, Into.GpuHeaders); }},
       {"gpu-prefixes", [&](Node *V) { ByVendor(V, Into.GpuPrefixes); }},
       {"twins",
        [&](Node *V) {
          In.pairs(V, [&](Node *Prefix, Node *Other) {
            Twins.emplace_back(In.text(Prefix), In.text(Other));
          });
        }},
       {"renamed", [&](Node *V) { In.list(V, Renamed); }},
       {"descriptor-fields", [&](Node *V) { In.pairs(V, DescriptorField); }},
       {"functions",
        [&](Node *V) {
          In.list(V, [&](Node *F) { Functions.push_back(function(F, false)); });
        }},
       {"classes", [&](Node *V) { In.list(V, [&](Node *C) { type(C); }); }},
       {"variables", [&](Node *V) {
          In.list(V, [&](Node *G) { Variables.push_back(variable(G, false)); });
        }}});
  if (!HasName)
    In.fail(N, "the model needs 'library: NAME'");
  if (In.failed())
    return;

  addWideForms();
  addAll(
      Functions, [&](const Symbol &Name, const FunctionModel &F, bool IsTwin) {
        Into.Functions.add(Name, IsTwin ? withTwinWide(F) : &F);
        if (F.Sizes && Into.Base)
          Into.SizeNames.push_back(Name.Class.empty() ? Name.Name : Name.Class);
        if (F.MarksGpu)
          Into.GpuMarkers.push_back(Name.Name);
      });
  addAll(Types, [&](const Symbol &Name, const ClassModel &Class, bool) {
    Into.Types.add(Name, &Class);
  });
  addAll(Variables, [&](const Symbol &Name, const NumberModel &Number, bool) {
    Into.Variables.add(Name, &Number);
  });
}

Error readModel(MemoryBufferRef File, Models &Into) {
  return ModelReader(File, Into).run();
}

} // namespace alloclint
