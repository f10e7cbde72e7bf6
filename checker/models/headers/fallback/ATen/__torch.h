// The namespace `torch`, and the registration of operators.
#pragma once
#include "ATen.h"

#define __ALLOCLINT_OPERATORS(m) static void C10_CONCATENATE(__register, __COUNTER__)(::torch::Library &m)
#define TORCH_LIBRARY(name, m) __ALLOCLINT_OPERATORS(m)
#define TORCH_LIBRARY_FRAGMENT TORCH_LIBRARY
#define TORCH_LIBRARY_IMPL(name, key, m) __ALLOCLINT_OPERATORS(m)
#define TORCH_FN(...) __VA_ARGS__
#define TORCH_SELECTIVE_NAME(name) name
#define TORCH_SELECTIVE_SCHEMA(schema) schema

namespace torch {
using namespace at;
using Dtype = ScalarType;
constexpr Dtype kUInt8 = kByte, kInt8 = kChar, kInt16 = kShort, kInt32 = kInt, kInt64 = kLong, kFloat16 = kHalf, kFloat32 = kFloat,
    kFloat64 = kDouble, kU8 = kByte, kI8 = kChar, kI16 = kShort, kI32 = kInt, kI64 = kLong, kF16 = kHalf, kF32 = kFloat, kF64 = kDouble;
struct Library {
  template <class... T> Library &def(T &&...) { return *this; }
  template <class... T> Library &impl(T &&...) { return *this; }
  template <class... T> Library &op(T &&...) { return *this; }
  Library &set_python_module(__ALLOCLINT_FOUR);
};
using RegisterOperators = Library;
template <class F> F dispatch(DispatchKey, F function) { return function; }
struct CustomClassHolder : intrusive_ptr_target {};
namespace jit { using torch::CustomClassHolder; }
namespace autograd {
using Variable = Tensor;
using variable_list = std::vector<Tensor>;
using tensor_list = variable_list;
struct __saved {
  template <class T> void operator=(const T &);
  int64_t toInt() const; double toDouble() const; bool toBool() const; Tensor toTensor() const;
  std::vector<Tensor> toTensorVector() const;
  std::vector<int64_t> toIntList() const, toIntVector() const;
};
struct AutogradContext {
  struct { __saved &operator[](const char *); } saved_data;
  void save_for_backward(variable_list), mark_non_differentiable(const variable_list &), mark_dirty(const variable_list &);
  variable_list get_saved_variables() const;
};
template <class Self> struct Function {
  template <class S = Self, class... T> static auto apply(T &&...arguments) -> decltype(S::forward(nullptr, arguments...)) {
    return S::forward(nullptr, arguments...);
  }
};
} // namespace autograd
} // namespace torch
