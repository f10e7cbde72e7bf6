// Thrust's containers, allocators and execution policies. Members that take a
// count are declared in the same classes as Thrust declares them.
#pragma once
#include "__iterators.h"
#include <initializer_list>
#include <memory>

namespace thrust {
struct __policy {
  __ALLOCLINT_HD __policy on(cudaStream_t stream) const;
  template <class Allocator> __ALLOCLINT_HD __policy operator()(Allocator &&) const;
};
constexpr __policy device{}, host{}, seq{};
struct device_system_tag : __policy {};
struct host_system_tag : __policy {};

struct system_error : std::runtime_error {
  template <class... A> system_error(A...);
  struct __code { int value() const; std::string message() const; };
  __code code() const;
};
struct error_category {};
const error_category &cuda_category();

device_ptr<void> device_malloc(size_t n);
template <class T> device_ptr<T> device_malloc(size_t n);
void device_free(device_ptr<void> ptr);
template <class T> device_ptr<T> device_new(size_t n = 1);
template <class T> device_ptr<T> device_new(device_ptr<void> p, size_t n = 1);
template <class T> device_ptr<T> device_new(device_ptr<void> p, const T &exemplar, size_t n = 1);
template <class T> void device_delete(device_ptr<T> ptr, size_t n = 1);
device_ptr<void> malloc(const __policy &system, size_t n);
template <class T> device_ptr<T> malloc(const __policy &system, size_t n);
void free(const __policy &system, device_ptr<void> ptr);
template <class T> pair<device_ptr<T>, ptrdiff_t> get_temporary_buffer(const __policy &system, ptrdiff_t n);
void return_temporary_buffer(const __policy &system, device_ptr<void> ptr, ptrdiff_t n = 0);
template <class T, class System = device_system_tag> using pointer = device_ptr<T>;

#define __ALLOCLINT_ALLOCATOR(name, Pointer) \
  template <class T> struct name { \
    typedef T value_type; typedef Pointer pointer; typedef size_t size_type; \
    template <class U> struct rebind { typedef name<U> other; }; \
    pointer allocate(size_type n); \
    void deallocate(pointer p, size_type n); \
  };
__ALLOCLINT_ALLOCATOR(device_allocator, device_ptr<T>)
__ALLOCLINT_ALLOCATOR(device_malloc_allocator, device_ptr<T>)
__ALLOCLINT_ALLOCATOR(device_new_allocator, device_ptr<T>)
__ALLOCLINT_ALLOCATOR(universal_allocator, T *)

namespace mr {
template <class Pointer = void *> struct memory_resource {
  typedef Pointer pointer;
  virtual ~memory_resource();
  pointer allocate(size_t bytes, size_t alignment = 16);
  void deallocate(pointer p, size_t bytes, size_t alignment = 16);
  virtual pointer do_allocate(size_t bytes, size_t alignment);
  virtual void do_deallocate(pointer p, size_t bytes, size_t alignment);
};
} // namespace mr
struct device_memory_resource : mr::memory_resource<device_ptr<void>> {};

namespace system {
using thrust::system_error;
namespace cuda {
constexpr __policy par{}, par_nosync{};
typedef device_system_tag tag;
typedef device_memory_resource memory_resource;
struct universal_host_pinned_memory_resource : mr::memory_resource<> {};
namespace experimental { __ALLOCLINT_ALLOCATOR(pinned_allocator, T *) }
} // namespace cuda
} // namespace system
namespace cuda { using namespace system::cuda; }
namespace hip { using namespace system::cuda; }

struct default_init_t {};
struct no_init_t {};
constexpr default_init_t default_init{};
constexpr no_init_t no_init{};

namespace detail {
template <class It> using if_iterator = typename std::enable_if<!std::is_arithmetic<It>::value>::type;

template <class T, class Alloc> class vector_base {
public:
  typedef T value_type;
  typedef Alloc allocator_type;
  typedef size_t size_type;
  typedef ptrdiff_t difference_type;
  typedef typename std::allocator_traits<Alloc>::pointer pointer;
  typedef typename std::conditional<std::is_pointer<pointer>::value, const T *, device_ptr<const T>>::type const_pointer;
  typedef normal_iterator<pointer> iterator;
  typedef normal_iterator<const_pointer> const_iterator;
  typedef typename iterator::reference reference;
  typedef typename const_iterator::reference const_reference;
  typedef std::reverse_iterator<iterator> reverse_iterator;

  vector_base();
  explicit vector_base(size_type n);
  explicit vector_base(size_type n, const T &value);

  void resize(size_type new_size);
  void resize(size_type new_size, const value_type &x);
  void resize(size_type new_size, default_init_t);
  void resize(size_type new_size, no_init_t);
  void reserve(size_type n);
  void assign(size_type n, const T &x);
  template <class It, class = if_iterator<It>> void assign(It first, It last);
  iterator insert(iterator position, const T &x);
  void insert(iterator position, size_type n, const T &x);
  template <class It, class = if_iterator<It>> void insert(iterator position, It first, It last);

  size_type size() const, capacity() const, max_size() const;
  bool empty() const, operator==(const vector_base &) const, operator!=(const vector_base &) const;
  void clear(), shrink_to_fit(), push_back(const T &x), pop_back(), swap(vector_base &other);
  iterator begin(), end(), erase(iterator position), erase(iterator first, iterator last);
  const_iterator begin() const, end() const, cbegin() const, cend() const;
  reverse_iterator rbegin(), rend();
  reference operator[](size_type n), front(), back();
  const_reference operator[](size_type n) const, front() const, back() const;
  pointer data();
  const_pointer data() const;
  Alloc get_allocator() const;
  ~vector_base();

private:
  void *__storage[4];
};
} // namespace detail

#define __ALLOCLINT_VECTOR(name, Default) \
  template <class T, class Alloc = Default<T>> class name : public detail::vector_base<T, Alloc> { \
  public: \
    name(); \
    explicit name(const Alloc &alloc); \
    explicit name(size_t n); \
    explicit name(size_t n, const Alloc &alloc); \
    name(size_t n, default_init_t); \
    name(size_t n, no_init_t); \
    explicit name(size_t n, const T &value); \
    explicit name(size_t n, const T &value, const Alloc &alloc); \
    name(std::initializer_list<T> values); \
    template <class It, class = detail::if_iterator<It>> name(It first, It last); \
    template <class U, class Other> name(const detail::vector_base<U, Other> &v); \
    template <class U, class Other> name(const std::vector<U, Other> &v); \
  };
__ALLOCLINT_VECTOR(device_vector, device_allocator)
__ALLOCLINT_VECTOR(host_vector, std::allocator)
template <class T, class Alloc = universal_allocator<T>> using universal_vector = detail::vector_base<T, Alloc>;
} // namespace thrust
