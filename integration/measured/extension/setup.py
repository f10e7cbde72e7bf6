from setuptools import setup  # type: ignore
from torch.utils.cpp_extension import BuildExtension, CUDAExtension  # type: ignore

setup(
    name="rows",
    py_modules=[],
    ext_modules=[CUDAExtension("rows", ["rows.cu"])],
    cmdclass={"build_ext": BuildExtension},
)
