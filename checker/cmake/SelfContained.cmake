# ALLOCLINT_SELF_CONTAINED: programs that need only glibc, and an installation
# with every header that parsing needs. LLVM must be the one of the conda
# environment that .ci/package-environment.yml describes.
set(environment "${LLVM_INSTALL_PREFIX}")
set(triple x86_64-conda-linux-gnu)
set(sysroot "${environment}/${triple}/sysroot")
file(GLOB cxx_headers "${environment}/lib/gcc/${triple}/*/include/c++")
if(NOT EXISTS "${sysroot}" OR NOT EXISTS "${cxx_headers}")
  message(FATAL_ERROR "ALLOCLINT_SELF_CONTAINED needs conda-forge's LLVM, which "
    "${environment} is not. ./dev.sh package installs it and builds with it.")
endif()

# LLVM's own CMake targets lead to its shared libraries, so the archives are
# named directly. lld takes from them only what is used, in any order.
file(GLOB archives "${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a" "${LLVM_LIBRARY_DIR}/libLLVM*.a")
set_property(TARGET alloclint_llvm PROPERTY INTERFACE_LINK_LIBRARIES ${archives}
  "${LLVM_LIBRARY_DIR}/libz.a" "${LLVM_LIBRARY_DIR}/libzstd.a" -pthread dl rt)
target_link_options(alloclint_llvm INTERFACE -static-libstdc++ LINKER:--gc-sections)
# conda's configuration of Clang would add the environment as a run-time path.
add_link_options(--no-default-config "--sysroot=${sysroot}" -fuse-ld=lld -static-libgcc)
# The plugin uses the C++ library of the clang-tidy that loads it.
string(APPEND CMAKE_MODULE_LINKER_FLAGS " -nostdlib++")
set(CMAKE_SKIP_RPATH ON)

# Resources.cpp and SystemHeaders.cpp know these places. Clang's headers stay
# out of lib/, where they would overwrite those of a conda environment's Clang.
install(DIRECTORY "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include"
  DESTINATION share/alloclint/clang
  # A link into the environment. The bundled headers have a stand-in.
  REGEX "/include/omp[^/]*\\.h$" EXCLUDE)
set(system share/alloclint/headers/system)
install(DIRECTORY "${sysroot}/usr/include/" DESTINATION ${system}/c)
# GCC searches two subfolders of its C++ headers too. Merged, one flag finds all.
install(DIRECTORY "${cxx_headers}/" DESTINATION ${system}/c++ PATTERN ${triple} EXCLUDE)
install(DIRECTORY "${cxx_headers}/${triple}/" "${cxx_headers}/backward/"
  DESTINATION ${system}/c++)

# Sets version and licenses to a conda package's version and folder of licences.
macro(read_conda_package name)
  file(GLOB record "${environment}/conda-meta/${name}-[0-9]*.json")
  file(READ "${record}" record)
  string(JSON version GET "${record}" version)
  string(JSON licenses GET "${record}" extracted_package_dir)
  string(APPEND licenses /info/licenses)
endmacro()

# ship_licenses(FOLDER DESCRIPTION FILE...)
function(ship_licenses folder description)
  install(FILES ${ARGN} DESTINATION share/doc/alloclint/licenses/${folder})
  set(notice "${notice}${folder}/\n  ${description}\n" PARENT_SCOPE)
endfunction()

set(notice "This package includes the following, as built by conda-forge and unchanged.\n\n")
read_conda_package(llvmdev)
ship_licenses(llvm "LLVM and Clang ${version}: linked in, and Clang's headers"
  "${licenses}/llvm/LICENSE.TXT")
read_conda_package(zlib)
ship_licenses(zlib "zlib ${version}: linked in" "${licenses}/LICENSE")
read_conda_package(zstd-static)
ship_licenses(zstd "Zstandard ${version}: linked in" "${licenses}/LICENSE")

set(glibc_licenses "${sysroot}/usr/share/licenses/glibc")
read_conda_package(sysroot_linux-64)
ship_licenses(glibc "The GNU C Library ${version}: headers and start-up code"
  "${glibc_licenses}/COPYING.LIB" "${glibc_licenses}/LICENSES")
# The next two packages come without the text of the GPL, which others have.
read_conda_package(kernel-headers_linux-64)
ship_licenses(linux "Linux ${version}: headers, under GPL-2.0 WITH Linux-syscall-note"
  "${glibc_licenses}/COPYING")
read_conda_package(ld_impl_linux-64)
set(gpl3 "${licenses}/COPYING3")
read_conda_package(libstdcxx-devel_linux-64)
ship_licenses(gcc "libstdc++ and libgcc ${version}: linked in, and libstdc++'s headers"
  "${gpl3}" "${environment}/share/licenses/libstdc++/RUNTIME.LIBRARY.EXCEPTION")

file(CONFIGURE OUTPUT package/NOTICE CONTENT "${notice}" @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/package/NOTICE" DESTINATION share/doc/alloclint/licenses)
