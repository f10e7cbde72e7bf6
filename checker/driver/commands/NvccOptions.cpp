#include "driver/commands/NvccOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace alloclint {
namespace {

/// How an option's value combines with its host flag.
enum class Form {
  Ignored,
  IgnoredWithValue,
  Switch,      ///< No value.
  Joined,      ///< The value is appended.
  List,        ///< The flag is repeated for each item.
  IfTrue,      ///< The flag is given if the value is "true".
  IfPerThread, ///< The flag is given if the value is "per-thread".
  HostCompiler,
  HostOptions,
  OptionsFiles,
};

struct Option {
  StringRef Long;
  StringRef Short;
  Form Kind;
  StringRef HostFlag;
};

} // namespace

static constexpr Option Meaningful[] = {
    {"preprocess", "E", Form::Switch, "-E"},
    {"device-c", "dc", Form::Switch, "-D__CUDACC_RDC__"},
    {"pre-include", "include", Form::List, "-include"},
    {"define-macro", "D", Form::List, "-D"},
    {"undefine-macro", "U", Form::List, "-U"},
    {"include-path", "I", Form::List, "-I"},
    {"system-include", "isystem", Form::List, "-isystem"},
    {"device-debug", "G", Form::Switch, "-D__CUDACC_DEBUG__"},
    {"ftemplate-depth", "ftemplate-depth", Form::Joined, "-ftemplate-depth="},
    {"x", "x", Form::Joined, "-x"},
    {"std", "std", Form::Joined, "-std="},
    {"expt-relaxed-constexpr", "expt-relaxed-constexpr", Form::Switch,
     "-D__CUDACC_RELAXED_CONSTEXPR__"},
    {"extended-lambda", "extended-lambda", Form::Switch,
     "-D__CUDACC_EXTENDED_LAMBDA__"},
    {"expt-extended-lambda", "expt-extended-lambda", Form::Switch,
     "-D__CUDACC_EXTENDED_LAMBDA__"},
    {"machine", "m", Form::Joined, "-m"},
    {"m64", "m64", Form::Switch, "-m64"},
    {"compiler-bindir", "ccbin", Form::HostCompiler, ""},
    {"compiler-options", "Xcompiler", Form::HostOptions, ""},
    {"relocatable-device-code", "rdc", Form::IfTrue, "-D__CUDACC_RDC__"},
    {"default-stream", "default-stream", Form::IfPerThread,
     "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1"},
    {"extensible-whole-program", "ewp", Form::Switch, "-D__CUDACC_EWP__"},
    {"options-file", "optf", Form::OptionsFiles, ""},
};

static constexpr StringLiteral IgnoredSwitches =
    "cuda cubin fatbin ptx optix-ir ltoir generate-dependencies M "
    "generate-nonsystem-dependencies MM generate-dependencies-with-compile MD "
    "generate-nonsystem-dependencies-with-compile MMD "
    "generate-dependency-targets MP compile c device-w dw device-link dlink "
    "link lib run objdir-as-tempdir objtemp allow-unsupported-compiler "
    "use-local-env force-cl-env-setup profile pg debug g generate-line-info "
    "lineinfo dlink-time-opt dlto lto gen-opt-lto no-exceptions noeh shared "
    "no-host-device-initializer-list nohdinitlist no-host-device-move-forward "
    "nohdmoveforward forward-unknown-to-host-compiler "
    "forward-unknown-to-host-linker forward-unknown-opts dont-use-profile "
    "noprof dryrun verbose v fdevice-syntax-only keep save-temps "
    "clean-targets clean no-device-link nodlink use_fast_math "
    "extra-device-vectorization disable-warnings w keep-device-functions "
    "source-in-ptx src-in-ptx restrict Wreorder Wdefault-stream-launch "
    "Wmissing-launch-bounds Wext-lambda-captures-this "
    "Wno-deprecated-declarations Wno-deprecated-gpu-targets resource-usage "
    "res-usage no-compress qpp-config compile-as-tools-patch astoolspatch "
    "list-gpu-code code-ls list-gpu-arch arch-ls display-error-number err-no "
    "no-display-error-number no-err-no augment-host-linker-script aug-hls "
    "relocatable-link r relocatable-ptx reloc-ptx jobserver help h version V "
    "no-align-double device-emulation deviceemu ";

static constexpr StringLiteral IgnoredWithValues =
    "dependency-output MF output-file o library l library-path L "
    "output-directory odir archiver-binary arbin cudart "
    "cudadevrt libdevice-directory ldir target-directory target-dir "
    "optimization-info opt-info optimize O Ofast-compile Ofc dopt "
    "ftemplate-backtrace-limit linker-options Xlinker archive-options "
    "Xarchive ptxas-options Xptxas nvlink-options Xnvlink "
    "static-global-template-stub device-entity-has-hidden-visibility threads "
    "t split-compile split-compile-extended fdevice-time-trace keep-dir time "
    "run-args input-drive-prefix idp dependency-drive-prefix ddp drive-prefix "
    "dp dependency-target-name MT gpu-architecture arch gpu-code code "
    "generate-code gencode entries e maxrregcount ftz prec-div prec-sqrt fmad "
    "Werror diag-error diag-suppress diag-warn host-linker-script hls "
    "brief-diagnostics brief-diag jump-table-density jtd "
    "device-stack-protector compress-mode frandom-seed sanitize "
    "cudafe-options Xcudafe fatbin-options Xfatbin cicc-options Xcicc "
    "opencc-options Xopencc nvasm-options Xnvasm target-cpu-architecture "
    "target-cpu-arch target-os-variant cl-version ";

static const Option *findOption(StringRef Name) {
  static const StringMap<Option> ByName = [] {
    StringMap<Option> Map;
    for (const Option &O : Meaningful)
      Map[O.Long] = Map[O.Short] = O;
    for (StringRef Ignored : split(IgnoredSwitches.rtrim(), ' '))
      Map[Ignored].Kind = Form::Ignored;
    for (StringRef Ignored : split(IgnoredWithValues.rtrim(), ' '))
      Map[Ignored].Kind = Form::IgnoredWithValue;
    return Map;
  }();
  auto It = ByName.find(Name);
  return It == ByName.end() ? nullptr : &It->second;
}

/// Commas separate items, except after a backslash or between double quotes.
static std::vector<std::string> splitList(StringRef Value) {
  std::vector<std::string> Items(1);
  bool Quoted = false;
  while (!Value.empty()) {
    if (Value.consume_front("\\,")) {
      Items.back() += ',';
      continue;
    }
    Quoted ^= Value.front() == '"';
    if (Value.front() == ',' && !Quoted)
      Items.emplace_back();
    else
      Items.back() += Value.front();
    Value = Value.drop_front();
  }
  erase(Items, "");
  return Items;
}

/// nvcc's -Werror is followed by a list of kinds. GCC's is not, and wrappers
/// such as Kokkos's accept both.
static bool isListOfWarnings(StringRef Word) {
  return !Word.empty() && isAlpha(Word.front()) && all_of(Word, [](char C) {
    return isAlpha(C) || C == '-' || C == ',';
  });
}

static NvccEffect effectOf(const Option &O, StringRef Value, Quoting Rules) {
  NvccEffect Effect;
  std::vector<std::string> &Flags = Effect.HostFlags;
  switch (O.Kind) {
  case Form::Ignored:
  case Form::IgnoredWithValue:
    break;
  case Form::Switch:
  case Form::Joined:
    Flags.push_back((O.HostFlag + Value).str());
    break;
  case Form::List:
    for (const std::string &Item : splitList(Value))
      Flags.insert(Flags.end(), {O.HostFlag.str(), Item});
    break;
  case Form::IfTrue:
  case Form::IfPerThread:
    if (Value == (O.Kind == Form::IfTrue ? "true" : "per-thread"))
      Flags.push_back(O.HostFlag.str());
    break;
  case Form::HostCompiler:
    Effect.HostCompiler = Value;
    break;
  case Form::HostOptions:
    // nvcc hands each item to a shell. FindCUDA quotes every one, and people
    // put several flags in one.
    for (const std::string &Item : splitList(Value))
      append_range(Effect.ForHostCompiler, splitWords(Item, Rules));
    break;
  case Form::OptionsFiles:
    Effect.OptionsFiles = splitList(Value);
    break;
  }
  return Effect;
}

std::optional<NvccEffect> consumeNvccOption(ArrayRef<std::string> &Arguments,
                                            Quoting Rules) {
  StringRef Word = Arguments.front();
  if (!Word.consume_front("--") && !Word.consume_front("-"))
    return std::nullopt;
  auto [Name, Value] = Word.split('=');
  bool HasValue = Name.size() != Word.size();
  const Option *O = findOption(Name);
  // Only these one-letter options run together with their value.
  if (!O && !Word.empty() && StringRef("DUIOLl").contains(Word.front())) {
    O = findOption(Word.take_front());
    Value = Word.drop_front();
    HasValue = true;
  }
  if (!O)
    return std::nullopt;

  Arguments = Arguments.drop_front();
  if (O->Kind == Form::Ignored || O->Kind == Form::Switch)
    return effectOf(*O, "", Rules);
  // In GCC's spelling, which users mix in, -O needs no level.
  if (!HasValue && (Arguments.empty() || Name == "O" ||
                    (Name == "Werror" && !isListOfWarnings(Arguments.front()))))
    return NvccEffect();
  if (!HasValue) {
    Value = Arguments.front();
    Arguments = Arguments.drop_front();
  }
  return effectOf(*O, Value, Rules);
}

} // namespace alloclint
