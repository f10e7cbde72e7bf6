#include "extract/lower/Inputs.h"
#include "extract/Types.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace clang;

namespace alloclint {
namespace {

/// What a function does with outside data.
struct Reader {
  enum Action : uint8_t {
    /// Its result is a number made from text.
    Parses,
    /// Its result is the input, or leads to it.
    Returns,
    /// It stores the input through its pointer and reference arguments.
    Fills,
    /// As Fills, with what another process has read.
    Receives,
  };
  static constexpr int None = -1, Object = -2;
  Action Does;
  /// Applies unless the source has an origin of its own.
  InputOrigin Origin;
  /// The argument that is the text or stream.
  int Source;
  llvm::StringLiteral Names;
};

using O = InputOrigin;
constexpr Reader Readers[] = {
    {Reader::Parses, O::Unknown, 0,
     "atoi atol atoll atof strtol strtoll strtoul strtoull strtod strtof "
     "strtoimax strtoumax _atoi64 stoi stol stoll stoul stoull stof stod "
     "lexical_cast"},
    {Reader::Returns, O::Environment, Reader::None, "getenv secure_getenv"},
    {Reader::Returns, O::Argv, Reader::None,
     "getopt getopt_long GetFlag getCmdLineArgumentInt "
     "getCmdLineArgumentFloat"},
    {Reader::Returns, O::File, Reader::None, "fopen ftell ftello tellg mmap"},
    {Reader::Returns, O::File, 0, "fgetc getc getw"},
    {Reader::Returns, O::Parameter, Reader::None,
     "mxGetScalar mxGetM mxGetN mxGetDimensions mxGetNumberOfElements "
     "mxGetNumberOfDimensions mxGetData mxGetPr mxGetDoubles mxGetSingles "
     "mxGetInt32s mxGetUint32s mxGetInt64s mxGetUint64s mxGPUGetDimensions "
     "mxGPUGetNumberOfElements"},
    {Reader::Fills, O::Stdin, Reader::None, "scanf scanf_s gets"},
    {Reader::Fills, O::Unknown, 0, "sscanf sscanf_s from_chars"},
    {Reader::Fills, O::File, 0, "fscanf fscanf_s getline"},
    {Reader::Fills, O::File, 2, "fgets"},
    {Reader::Fills, O::File, 3, "fread"},
    {Reader::Fills, O::File, Reader::Object,
     "read pread readsome gzread recv MPI_File_read MPI_File_read_all "
     "MPI_File_read_at H5Dread H5Aread"},
    {Reader::Fills, O::Argv, Reader::None,
     "getCmdLineArgumentString getCmdLineArgumentValue cutGetCmdLineArgumenti "
     "shrGetCmdLineArgumenti shrGetCmdLineArgumentu"},
    {Reader::Fills, O::Hardware, Reader::None,
     "cudaDeviceGetAttribute cuDeviceGetAttribute hipDeviceGetAttribute "
     "cudaDeviceGetLimit hipDeviceGetLimit"},
    {Reader::Receives, O::File, Reader::None, "MPI_Bcast MPI_Recv MPI_Scatter"},
};

constexpr std::pair<llvm::StringLiteral, InputOrigin> ParserNamespaces[] = {
    {"cxxopts", O::Argv},       {"program_options", O::Argv},
    {"CLI", O::Argv},           {"argparse", O::Argv},
    {"TCLAP", O::Argv},         {"nlohmann", O::File},
    {"rapidjson", O::File},     {"Json", O::File},
    {"picojson", O::File},      {"simdjson", O::File},
    {"YAML", O::File},          {"toml", O::File},
    {"tinyxml2", O::File},      {"pugi", O::File},
    {"property_tree", O::File}, {"libconfig", O::File},
};

} // namespace

static const Reader *findReader(StringRef Name) {
  static const auto ByName = [] {
    llvm::StringMap<const Reader *> Table;
    for (const Reader &Each : Readers)
      for (StringRef Name : llvm::split(Each.Names, ' '))
        Table[Name] = &Each;
    return Table;
  }();
  return ByName.lookup(Name);
}

static std::optional<InputOrigin> parserAround(const Decl *D) {
  for (const DeclContext *C = D->getDeclContext(); C; C = C->getParent())
    if (const auto *Namespace = dyn_cast<NamespaceDecl>(C))
      for (auto [Name, Origin] : ParserNamespaces)
        if (nameOf(Namespace) == Name)
          return Origin;
  return std::nullopt;
}

static bool isWritableNumber(QualType T) {
  return allowsWrites(T) && isNumber(innermostType(T)) &&
         !innermostType(T)->isAnyCharacterType();
}

std::optional<InputOrigin> readsFromParser(const CallShape &Call) {
  const FunctionDecl *F = Call.Callee;
  std::optional<InputOrigin> Origin = F ? parserAround(F) : std::nullopt;
  if (!Origin || Call.Constructs ||
      (!Call.Self && !F->isFunctionTemplateSpecialization()))
    return std::nullopt;
  bool Reads = isNumber(F->getReturnType().getNonReferenceType()) ||
               llvm::any_of(F->parameters(), [](const ParmVarDecl *Each) {
                 return isWritableNumber(Each->getType());
               });
  return Reads ? Origin : std::nullopt;
}

bool isDocumentNumber(const FieldDecl *F) {
  return isNumber(F->getType()) && (nameOf(F->getParent()) == "cJSON" ||
                                    parserAround(F) == InputOrigin::File);
}

static bool isArgumentVector(QualType T) {
  QualType Word = T->getPointeeType();
  return !Word.isNull() && Word->isPointerType() &&
         Word->getPointeeType()->isAnyCharacterType();
}

static bool isText(QualType T) {
  T = innermostType(T);
  return T->isAnyCharacterType() || nameOf(recordOf(T)).starts_with("basic_");
}

void InputTracer::noteVariable(const VarDecl *V, Cell *Holder) {
  if (Holder->Enters != InputOrigin::Unknown)
    return;
  StringRef Name = nameOf(V);
  if (isa<ParmVarDecl>(V)) {
    const auto *F = dyn_cast<FunctionDecl>(V->getDeclContext());
    if (!isArgumentVector(V->getType()))
      return;
    // Any other `char **` may as well be the lines of a file.
    if (!Name.contains_insensitive("arg") && !(F && F->isMain())) {
      Defaults.emplace_back(Holder, InputOrigin::Argv);
      return;
    }
    Holder->Enters = InputOrigin::Argv;
  } else if (!V->hasGlobalStorage()) {
    return;
  } else if (Name == "optarg" || Name.starts_with("FLAGS_")) {
    Holder->Enters = InputOrigin::Argv;
    Holder->Open = true;
  } else if (Name == "stdin" || Name == "cin") {
    Holder->Enters = InputOrigin::Stdin;
  } else {
    return;
  }
  Seeds.push_back(Holder);
}

void InputTracer::noteCopy(Value *From, Value *To) {
  if (From && To && From != To)
    Copies[From].push_back(To);
}

void InputTracer::derive(Value *Target, Value *Source, InputOrigin Default) {
  if (!Target)
    return;
  noteCopy(Source, Target);
  if (Default == InputOrigin::Unknown)
    return;
  if (Source) {
    Defaults.emplace_back(Target, Default);
  } else if (Target->Enters == InputOrigin::Unknown) {
    Target->Enters = Default;
    Seeds.push_back(Target);
  }
}

void InputTracer::fill(Cell *Target, QualType Type, Value *Source,
                       InputOrigin Default, unsigned Depth) {
  static constexpr unsigned MaxNesting = 4;
  derive(Target, Source, Default);
  if (Target)
    Target->Open = true;
  const RecordDecl *Record = recordOf(innermostType(Type));
  Record = Record ? Record->getDefinition() : nullptr;
  bool HasParts = isPlainLibraryRecord(Record);
  if (!Record || Depth == MaxNesting ||
      (HasParts ? !Target : inSystemHeader(Record)))
    return;
  for (const FieldDecl *F : Record->fields())
    if (!F->getType()->isPointerType())
      fill(HasParts ? P.partOf(Target, nameOf(F), F->getType()) : P.cellOf(F),
           F->getType(), Source, Default, Depth + 1);
}

void InputTracer::noteExtraction(Cell *Stream, Cell *Target, QualType Type) {
  fill(Target, Type, Stream, InputOrigin::File);
}

void InputTracer::noteCall(const CallShape &Call, const Operand &Self,
                           ArrayRef<Operand> Arguments, const Operand &Result) {
  Value *Made = Result.Number ? Result.Number : Result.Holder;
  // Without a body, the number that a call returns is in the callee's cell.
  if (Made && Made->Kind == Op::Call)
    Made = P.cellOf(Call.Callee, Cell::Result);
  auto WrittenType = [&](size_t Index) {
    return exprType(Call.Arguments[Index]->IgnoreParenCasts(), P.Context);
  };
  auto Fill = [&](Value *Source, InputOrigin Default) {
    for (auto [Index, Argument] : llvm::enumerate(Arguments))
      if (Argument.Holder != Source && allowsWrites(Call.parameterType(Index)))
        fill(Argument.Holder, WrittenType(Index), Source, Default);
  };

  if (std::optional<InputOrigin> Origin = readsFromParser(Call)) {
    derive(Result.Number, nullptr, *Origin);
    return Fill(nullptr, *Origin);
  }
  if (Call.Callee &&
      Call.Callee->getOverloadedOperator() == OO_GreaterGreater &&
      !Arguments.empty() && !Arguments.back().Number) {
    Cell *Stream = Call.Self ? Self.Holder : Arguments.front().Holder;
    noteCopy(Stream, Made);
    return noteExtraction(Stream, Arguments.back().Holder,
                          WrittenType(Arguments.size() - 1));
  }

  if (const Reader *Reads = findReader(Call.Name)) {
    // As members, these functions take their input from the object.
    Cell *Source = Self.Holder;
    if (!Call.Self && Reads->Source >= 0 &&
        static_cast<size_t>(Reads->Source) < Arguments.size())
      Source = Arguments[Reads->Source].Holder;
    if (Reads->Does == Reader::Receives) {
      if (!Arguments.empty() && Arguments[0].Holder)
        Broadcasts.push_back(Arguments[0].Holder);
      return;
    }
    if (Reads->Does == Reader::Fills) {
      Fill(Source, Reads->Origin);
      return derive(Result.Holder, Source, Reads->Origin);
    }
    derive(Made, Source, Reads->Origin);
    if (Reads->Does == Reader::Parses && Made && Made->Kind == Op::Known)
      Made->IsParsed = Made->Type.isInteger() && Made->Type.Bits == 32;
    return;
  }

  // Any other function may make text from text, as strtok and substr do, or a
  // number from the command line.
  if (Call.Constructs && nameOf(recordOf(Call.SelfType)).ends_with("fstream"))
    return derive(Made, nullptr, InputOrigin::File);
  noteCopy(Self.Holder, Result.Holder);
  for (auto [Index, Argument] : llvm::enumerate(Arguments)) {
    if (!Argument.Holder || !isText(WrittenType(Index)))
      continue;
    if (!Result.Number || isArgumentVector(WrittenType(Index)))
      noteCopy(Argument.Holder, Made);
    if (Call.Self && Call.Name != "open" && isText(Call.SelfType))
      noteCopy(Argument.Holder, Self.Holder);
    else if (allowsWrites(Call.parameterType(0)) && isText(WrittenType(0)))
      noteCopy(Argument.Holder, Arguments[0].Holder);
  }
}

void InputTracer::spread(std::vector<Value *> Work) {
  for (size_t Next = 0; Next < Work.size(); ++Next)
    if (auto Found = Copies.find(Work[Next]); Found != Copies.end())
      for (Value *Copy : Found->second)
        if (Copy->Enters == InputOrigin::Unknown) {
          Copy->Enters = Work[Next]->Enters;
          Work.push_back(Copy);
        }
}

/// The origin of a number that is stored in C, or else File.
static InputOrigin originOfStores(const Cell *C) {
  static constexpr unsigned MaxSteps = 64;
  SmallVector<const Value *> Work = {C};
  for (size_t Next = 0; Next < Work.size() && Next < MaxSteps; ++Next) {
    if (Work[Next]->Enters != InputOrigin::Unknown)
      return Work[Next]->Enters;
    llvm::append_range(Work, Work[Next]->inputs().take_front(MaxSteps));
  }
  return InputOrigin::File;
}

void InputTracer::finish() {
  spread(std::move(Seeds));
  auto Settle = [&](Value *V, InputOrigin Origin) {
    if (V->Enters != InputOrigin::Unknown)
      return;
    V->Enters = Origin;
    spread({V});
  };
  for (auto [V, Origin] : Defaults)
    Settle(V, Origin);
  for (Cell *Received : Broadcasts)
    Settle(Received, originOfStores(Received));
}

} // namespace alloclint
