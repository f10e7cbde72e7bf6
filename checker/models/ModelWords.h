// How a model file spells each value of Model.h's enumerations.

#ifndef ALLOCLINT_MODELS_MODELWORDS_H
#define ALLOCLINT_MODELS_MODELWORDS_H

#include "models/Model.h"
#include "models/SizeApiNames.h"
#include "models/YamlReader.h"

namespace alloclint {

inline constexpr Word<Purpose> PurposeWords[] = {
    {"device-memory", Purpose::DeviceAlloc},
    {"other-gpu-memory", Purpose::OtherGpuAlloc},
    {"shared-memory", Purpose::SharedMemory},
    {"host-memory", Purpose::HostAlloc},
    {"gpu-copy", Purpose::GpuCopy},
    {"host-copy", Purpose::HostCopy},
    {"indexing", Purpose::LibraryCount}};

inline constexpr Word<Purpose> LooseWords[] = {
    {"extent", Purpose::LooseExtent}, {"position", Purpose::LoosePosition}};

inline constexpr Word<std::pair<Measure, SizeForm>> SizeWords[] = {
    {"bytes", {Measure::Bytes, SizeForm::Whole}},
    {"row-bytes", {Measure::RowBytes, SizeForm::Whole}},
    {"elements", {Measure::Elements, SizeForm::Whole}},
    {"rows", {Measure::Rows, SizeForm::Whole}},
    {"side", {Measure::Elements, SizeForm::Side}},
    {"shape", {Measure::Elements, SizeForm::Shape}}};

inline constexpr Word<std::optional<Measure>> FieldWords[] = {
    {"bytes", Measure::Bytes},
    {"row-bytes", Measure::RowBytes},
    {"elements", Measure::Elements},
    {"rows", Measure::Rows},
    {"width", std::nullopt}};

inline constexpr Word<ElementFrom> ElementWords[] = {
    {"class-argument", ElementFrom::Class},
    {"function-argument", ElementFrom::Function},
    {"array-argument", ElementFrom::Array},
    {"result-argument", ElementFrom::Result},
    {"other-size", ElementFrom::OtherSize}};

inline constexpr Word<Role> RoleWords[] = {
    {"nothing", Role::None},
    {"min", Role::Min},
    {"max", Role::Max},
    {"clamp", Role::Clamp},
    {"ceil-div", Role::CeilDiv},
    {"pow", Role::Pow},
    {"round", Role::Round},
    {"abs", Role::Abs},
    {"sqrt", Role::Sqrt},
    {"multiply-24", Role::Multiply24},
    {"shuffle", Role::Shuffle},
    {"atomic-add", Role::AtomicAdd},
    {"atomic-subtract", Role::AtomicSubtract},
    {"atomic-store", Role::AtomicStore},
    {"pass", Role::Pass},
    {"access", Role::Access},
    {"append", Role::Append},
    {"emplace", Role::Emplace},
    {"make", Role::Make},
    {"make-pointer", Role::MakePointer},
    {"get", Role::Get},
    {"swap", Role::Swap},
    {"invoke", Role::Invoke},
    {"transform", Role::Transform},
    {"scan", Role::Scan},
    {"fold", Role::Fold},
    {"compute", Role::Compute},
    {"parallel-for", Role::ParallelFor},
    {"element-count", Role::ElementCount},
    {"side", Role::Side},
    {"require-32-bits", Role::Require32},
    {"parse", Role::Parse},
    {"read", Role::Read},
    {"attribute", Role::Attribute},
    {"print", Role::Print},
    {"require", Role::Require},
    {"fits-32-bits", Role::Fits32},
    {"launch", Role::Launch},
    {"grid-rank", Role::GridRank},
    {"grid-size", Role::GridSize},
    {"ignore", Role::Ignore},
    {"receive", Role::Receive}};

inline constexpr Word<ClassKind> ClassWords[] = {
    {"container", ClassKind::Container}, {"view", ClassKind::View},
    {"array", ClassKind::Array},         {"shape", ClassKind::Shape},
    {"tuple", ClassKind::Tuple},         {"record", ClassKind::Record},
    {"function", ClassKind::Function},   {"multiplies", ClassKind::Multiplies},
    {"plus", ClassKind::Plus},           {"stream", ClassKind::Stream},
    {"address", ClassKind::Address}};

inline constexpr Word<Meaning> MeaningWords[] = {
    {"length", Meaning::Length},
    {"element-count", Meaning::ElementCount},
    {"stride", Meaning::Stride},
    {"total-memory", Meaning::Capacity},
    {"free-memory", Meaning::FreeMemory},
    {"thread-index", Meaning::ThreadIdx},
    {"block-index", Meaning::BlockIdx},
    {"block-size", Meaning::BlockDim},
    {"grid-size", Meaning::GridDim}};

inline constexpr Word<InputOrigin> OriginWords[] = {
    {"argv", InputOrigin::Argv},
    {"environment", InputOrigin::Environment},
    {"file", InputOrigin::File},
    {"stdin", InputOrigin::Stdin},
    {"parameter", InputOrigin::Parameter},
    {"hardware", InputOrigin::Hardware}};

inline constexpr Word<GpuVendor> VendorWords[] = {{"cuda", GpuVendor::Cuda},
                                                  {"hip", GpuVendor::Hip}};

inline constexpr Word<bool> TruthWords[] = {{"true", true}, {"false", false}};

} // namespace alloclint

#endif
