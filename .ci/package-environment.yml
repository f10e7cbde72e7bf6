# What `./dev.sh package` installs into .deps/package and builds with.
channels: [conda-forge]
dependencies:
  # LLVM's and Clang's static libraries, and the compiler.
  - clangdev=22.1
  - lld=22.1
  - zlib
  - zstd-static
  # The oldest glibc that the programs run with. Its headers are shipped.
  - sysroot_linux-64=2.28
  # The C++ library that LLVM was built with. Its headers are shipped too.
  - libstdcxx-devel_linux-64=14
  - libgcc-devel_linux-64=14
  - cmake
  - ninja
  - python=3.12
  - python-build
  - scikit-build-core>=1
  - auditwheel
  - patchelf
  # For the tests in test/package.
  - bubblewrap
  - lit
  - pip
  - pipx
  - pre-commit
