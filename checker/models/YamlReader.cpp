#include "models/YamlReader.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace alloclint {

YamlReader::YamlReader(MemoryBufferRef File, BumpPtrAllocator &Storage)
    : Strings(Storage), Input(File, Sources, /*ShowColors=*/false) {
  Sources.setDiagHandler(
      [](const SMDiagnostic &D, void *Context) {
        std::string &First = *static_cast<std::string *>(Context);
        if (First.empty())
          First = (D.getFilename() + ":" + Twine(D.getLineNo()) + ":" +
                   Twine(D.getColumnNo() + 1) + ": " + D.getMessage())
                      .str();
      },
      &Fault);
  if (File.getBuffer().contains('\0'))
    Fault =
        (File.getBufferIdentifier() + ":1:1: the file is not UTF-8 text").str();
}

void YamlReader::documents(function_ref<void(Node *)> Read) {
  if (failed())
    return;
  for (yaml::Document &Document : Input) {
    Read(Document.getRoot());
    if (failed())
      return;
  }
}

void YamlReader::fail(Node *N, const Twine &Cause) {
  if (!failed())
    Input.printError(N, Cause);
}

Error YamlReader::finish() {
  return failed() ? createStringError(Twine(Fault)) : Error::success();
}

void YamlReader::unknown(Node *N, StringRef What, StringRef Given,
                         ArrayRef<StringRef> Allowed) {
  fail(N, "unknown " + What + " '" + Given +
              "'; expected one of: " + join(Allowed, ", "));
}

void YamlReader::pairs(Node *N, function_ref<void(Node *, Node *)> Read) {
  auto *Mapping = dyn_cast_or_null<yaml::MappingNode>(N);
  if (!Mapping)
    return fail(N, "expected keys with values, as in 'key: value'");
  for (yaml::KeyValueNode &Pair : *Mapping) {
    Node *Name = Pair.getKey(), *Value = Pair.getValue();
    // An empty value has no place of its own.
    if (isa_and_nonnull<yaml::NullNode>(Value))
      fail(Name, "'" + text(Name) + "' has no value");
    if (!failed())
      Read(Name, Value);
  }
}

void YamlReader::keys(Node *N, std::initializer_list<Key> Allowed) {
  SmallVector<StringRef, 8> Seen;
  pairs(N, [&](Node *Name, Node *Value) {
    StringRef Given = text(Name);
    if (is_contained(Seen, Given))
      return fail(Name, "'" + Given + "' is given twice");
    Seen.push_back(Given);
    SmallVector<StringRef, 16> Names;
    for (const Key &K : Allowed) {
      if (K.Name == Given)
        return K.Read(Value);
      Names.push_back(K.Name);
    }
    unknown(Name, "key", Given, Names);
  });
}

void YamlReader::list(Node *N, function_ref<void(Node *)> Read) {
  auto *Sequence = dyn_cast_or_null<yaml::SequenceNode>(N);
  if (!Sequence)
    return fail(N, "expected a list, whose entries start with '- '");
  for (Node &Item : *Sequence)
    if (!failed())
      Read(&Item);
}

void YamlReader::words(Node *N, function_ref<void(StringRef)> Read) {
  auto Split = [&](Node *Item) {
    SmallVector<StringRef, 16> Words;
    SplitString(text(Item), Words);
    for (StringRef W : Words)
      Read(W);
  };
  if (isa_and_nonnull<yaml::SequenceNode>(N))
    list(N, Split);
  else
    Split(N);
}

StringRef YamlReader::text(Node *N) {
  SmallString<128> Unescaped;
  if (const auto *Scalar = dyn_cast_or_null<yaml::ScalarNode>(N))
    return Strings.save(Scalar->getValue(Unescaped));
  if (const auto *Block = dyn_cast_or_null<yaml::BlockScalarNode>(N))
    return Strings.save(Block->getValue());
  fail(N, "expected text; put it in quotes if it starts with '*' or '{'");
  return "";
}

int64_t YamlReader::integer(Node *N, int64_t Least, int64_t Most) {
  StringRef Given = text(N);
  int64_t Result = 0;
  if (!Given.getAsInteger(Given.starts_with("0x") ? 0 : 10, Result) &&
      Result >= Least && Result <= Most)
    return Result;
  fail(N, "'" + Given + "' is not a whole number from " + Twine(Least) +
              " to " + Twine(Most));
  return Least;
}

} // namespace alloclint
