// pybind11: Python's objects, NumPy's arrays, and the bindings that hand each
// function to Python.
#pragma once
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

typedef struct _object PyObject;
#define PYBIND11_VERSION_MAJOR 3
#define PYBIND11_VERSION_MINOR 0
#define __ALLOCLINT_BIND(line, m) static void __bind##line(::pybind11::module_ &m)
#define __ALLOCLINT_BIND_AT(line, m) __ALLOCLINT_BIND(line, m)
#define PYBIND11_MODULE(name, m, ...) __ALLOCLINT_BIND_AT(__COUNTER__, m)

namespace pybind11 {
using ssize_t = std::ptrdiff_t;
using size_t = std::size_t;
struct object;
struct __item;
struct handle {
  handle(PyObject * = nullptr);
  PyObject *ptr() const;
  template <class T> T cast() const;
  template <class T> __item attr(const T &) const;
  template <class T> __item operator[](const T &) const;
  template <class T> bool contains(const T &) const;
  template <class... T> object operator()(T &&...) const;
  const handle &inc_ref() const, &dec_ref() const, *begin() const, *end() const;
  __item doc() const;
  bool is_none() const, is(const handle &) const;
  explicit operator bool() const;
};
struct object : handle { object(); handle release(); };
// An attribute or an element, which takes any value.
struct __item : object { template <class T> void operator=(const T &) {} };

#define __ALLOCLINT_OBJECT(name, ...) struct name : object { template <class... T> name(const T &...) {} __VA_ARGS__ };
__ALLOCLINT_OBJECT(none) __ALLOCLINT_OBJECT(function) __ALLOCLINT_OBJECT(cpp_function) __ALLOCLINT_OBJECT(capsule)
__ALLOCLINT_OBJECT(iterable) __ALLOCLINT_OBJECT(type)
__ALLOCLINT_OBJECT(str, operator std::string() const;) __ALLOCLINT_OBJECT(bytes, operator std::string() const;)
__ALLOCLINT_OBJECT(bool_, operator bool() const;) __ALLOCLINT_OBJECT(float_, operator double() const;)
__ALLOCLINT_OBJECT(int_, template <class T, class = typename std::enable_if<std::is_integral<T>::value>::type> operator T() const;)
__ALLOCLINT_OBJECT(tuple, size_t size() const;) __ALLOCLINT_OBJECT(sequence, size_t size() const;)
__ALLOCLINT_OBJECT(list, size_t size() const; template <class T> void append(T &&);)
__ALLOCLINT_OBJECT(dict, size_t size() const; const std::pair<handle, handle> *begin() const, *end() const;)
__ALLOCLINT_OBJECT(dtype, ssize_t itemsize() const; template <class T> static dtype of();)
struct args : tuple {};
struct kwargs : dict {};
size_t len(handle);
bool hasattr(handle, const char *);
template <class... T> object getattr(handle, const T &...);
template <class... T> tuple make_tuple(T &&...);
template <class... T> void print(T &&...);
template <class T> bool isinstance(handle);
template <class T> T cast(const handle &);
template <class T, class... U, class = typename std::enable_if<!std::is_base_of<handle, typename std::decay<T>::type>::value>::type>
object cast(T &&, U...);
template <class T> T reinterpret_borrow(handle);
template <class T> T reinterpret_steal(handle);
struct error_already_set : std::exception {};
struct value_error : std::runtime_error { using std::runtime_error::runtime_error; };
struct type_error : std::runtime_error { using std::runtime_error::runtime_error; };
struct index_error : std::runtime_error { using std::runtime_error::runtime_error; };

struct buffer_info {
  template <class... T> buffer_info(const T &...);
  buffer_info(void *data, ssize_t itemsize, const std::string &format, ssize_t ndim, std::vector<ssize_t> shape, std::vector<ssize_t> strides);
  void *ptr;
  ssize_t itemsize, size, ndim;
  std::string format;
  std::vector<ssize_t> shape, strides;
};
template <class T> struct format_descriptor { static std::string format(); };
__ALLOCLINT_OBJECT(buffer, buffer_info request(bool writable = false) const;)
namespace detail {
template <class T> struct any_container {
  template <class U> any_container(const std::vector<U> &);
  template <class U> any_container(const std::initializer_list<U> &);
};
} // namespace detail
struct array : buffer {
  enum { c_style = 1, f_style = 2, forcecast = 16 };
  using ShapeContainer = detail::any_container<ssize_t>;
  using StridesContainer = ShapeContainer;
  using buffer::buffer;
  ssize_t size() const, nbytes() const, itemsize() const, ndim() const, shape(ssize_t dim) const, strides(ssize_t dim) const;
  const ssize_t *shape() const, *strides() const;
  const void *data() const;
  void *mutable_data(), resize(ShapeContainer shape, bool = true);
  pybind11::dtype dtype() const;
};
template <class T, int Flags = array::forcecast> struct array_t : array {
  array_t();
  array_t(const object &);
  explicit array_t(ssize_t count, const T *data = nullptr, handle base = {});
  explicit array_t(ShapeContainer shape, const T *data = nullptr, handle base = {});
  array_t(ShapeContainer shape, StridesContainer strides, const T *data = nullptr, handle base = {});
  template <class... Index> const T *data(Index...) const;
  template <class... Index> T *mutable_data(Index...);
  template <class... Index> const T &at(Index...) const;
  template <class... Index> T &mutable_at(Index...);
};

#define __ALLOCLINT_DEF(Class, name) template <class... Any> Class &name(Any &&...) { return *this; }
struct module_ : object {
  __ALLOCLINT_DEF(module_, def) __ALLOCLINT_DEF(module_, def_submodule)
  static module_ import(const char *name);
};
using module = module_;
template <class T, class... Options> struct class_ : object {
  template <class... Any> class_(handle scope, const char *name, const Any &...) {}
  __ALLOCLINT_DEF(class_, def) __ALLOCLINT_DEF(class_, def_static) __ALLOCLINT_DEF(class_, def_buffer)
  __ALLOCLINT_DEF(class_, def_readwrite) __ALLOCLINT_DEF(class_, def_readonly)
  __ALLOCLINT_DEF(class_, def_property) __ALLOCLINT_DEF(class_, def_property_readonly)
};
template <class T> struct enum_ : class_<T> {
  using class_<T>::class_;
  __ALLOCLINT_DEF(enum_, value) __ALLOCLINT_DEF(enum_, export_values)
};
template <class... Parameters, class... Any> object init(Any &&...) { return {}; }
struct arg { arg(const char *); template <class T> arg &operator=(const T &); arg &noconvert(bool = true), &none(bool = true); };
inline namespace literals { arg operator""_a(const char *, size_t); }
enum class return_value_policy : uint8_t { automatic, automatic_reference, take_ownership, copy, move, reference, reference_internal };
struct module_local { module_local(bool = true); };
struct buffer_protocol {};
struct kw_only {};
struct gil_scoped_release {};
struct gil_scoped_acquire {};
template <class... T> struct call_guard {};
template <size_t Nurse, size_t Patient> struct keep_alive {};
} // namespace pybind11
