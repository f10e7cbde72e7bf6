// OpenCV's matrices on the GPU, and what they need of the core module.
#pragma once
#include <stddef.h>

typedef unsigned char uchar;
typedef unsigned short ushort;
#define CV_MAKETYPE(depth, channels) ((depth) + (((channels) - 1) << 3))
#define __ALLOCLINT_DEPTH(name, depth) name = depth, name##C1 = depth, name##C2 = depth + 8, name##C3 = depth + 16, name##C4 = depth + 24
enum {
  __ALLOCLINT_DEPTH(CV_8U, 0), __ALLOCLINT_DEPTH(CV_8S, 1), __ALLOCLINT_DEPTH(CV_16U, 2), __ALLOCLINT_DEPTH(CV_16S, 3),
  __ALLOCLINT_DEPTH(CV_32S, 4), __ALLOCLINT_DEPTH(CV_32F, 5), __ALLOCLINT_DEPTH(CV_64F, 6), __ALLOCLINT_DEPTH(CV_16F, 7)
};
#define CV_Assert(...) do { if (!(__VA_ARGS__)) __builtin_abort(); } while (0)
#if defined(__CUDA__) || defined(__HIP__)
#define __ALLOCLINT_CV_ANYWHERE __attribute__((host, device))
#else
#define __ALLOCLINT_CV_ANYWHERE
#endif

namespace cv {
struct Size { int width, height; Size(int width = 0, int height = 0); int area() const; bool operator==(Size) const, operator!=(Size) const; };
struct Rect { int x, y, width, height; Rect(int = 0, int = 0, int = 0, int = 0); };
struct Scalar { Scalar(double = 0, double = 0, double = 0, double = 0); static Scalar all(double); };
#define __ALLOCLINT_MATRIX(Name) \
  int rows, cols; size_t step; uchar *data; \
  Name(); Name(int rows, int cols, int type, Scalar fill = {}); Name(Size size, int type, Scalar fill = {}); \
  Name(int rows, int cols, int type, void *data, size_t step = 0); Name(Size size, int type, void *data, size_t step = 0); \
  void create(int rows, int cols, int type), create(Size size, int type), release(); \
  template <class T = uchar> T *ptr(int row = 0) const; \
  template <class... T> void copyTo(T &&...) const; \
  template <class... T> void convertTo(T &&...) const; \
  template <class... T> Name &setTo(T &&...); \
  Name clone() const, operator()(Rect) const, row(int) const, reshape(int channels, int rows = 0) const; \
  Size size() const; size_t elemSize() const, elemSize1() const, step1() const; \
  int type() const, depth() const, channels() const; bool empty() const, isContinuous() const;
struct Mat {
  __ALLOCLINT_MATRIX(Mat)
  size_t total() const;
  template <class T> T &at(int row, int column = 0) const;
};

namespace cuda {
struct Stream { static Stream &Null(); void waitForCompletion(), *cudaPtr() const; };
template <class T> struct PtrStep {
  T *data; size_t step;
  __ALLOCLINT_CV_ANYWHERE T *ptr(int row = 0) const, &operator()(int row, int column) const;
};
template <class T> struct PtrStepSz : PtrStep<T> { int cols, rows; };
typedef PtrStep<uchar> PtrStepb; typedef PtrStep<float> PtrStepf; typedef PtrStep<int> PtrStepi;
typedef PtrStepSz<uchar> PtrStepSzb; typedef PtrStepSz<float> PtrStepSzf; typedef PtrStepSz<int> PtrStepSzi;
struct HostMem { __ALLOCLINT_MATRIX(HostMem) Mat createMatHeader() const; };
struct GpuMat {
  __ALLOCLINT_MATRIX(GpuMat)
  explicit GpuMat(const Mat &);
  template <class... T> void upload(T &&...);
  template <class... T> void download(T &&...) const;
  template <class T> operator PtrStep<T>() const;
  template <class T> operator PtrStepSz<T>() const;
};
struct BufferPool { explicit BufferPool(Stream &); GpuMat getBuffer(int rows, int cols, int type), getBuffer(Size size, int type); };
template <class Matrix> void createContinuous(int rows, int cols, int type, Matrix &matrix);
template <class Matrix> void ensureSizeIsEnough(int rows, int cols, int type, Matrix &matrix);
template <class Matrix> void ensureSizeIsEnough(Size size, int type, Matrix &matrix);
GpuMat createContinuous(int rows, int cols, int type);
void setBufferPoolConfig(int device, size_t stackSize, int stackCount),
    setBufferPoolUsage(bool), setDevice(int);
int getDevice(), getCudaEnabledDeviceCount();
} // namespace cuda
} // namespace cv
