# Lays the bundled headers out under share/alloclint/headers, in the build tree
# as in an installation.
#   prelude.h  ahead of every CUDA and HIP file
#   cuda/      CUDA, where no toolkit is used
#   rocm/      HIP
#   toolkit/   ahead of a toolkit's headers, to restore what it removed
#   fallback/  searched last: other libraries that GPU code often includes
#   common/    parts of the above
set(staged "${PROJECT_BINARY_DIR}/share/alloclint/headers")
install(DIRECTORY "${staged}" DESTINATION share/alloclint)

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  common/* cuda/* rocm/* toolkit/* fallback/*)
foreach(header IN LISTS headers ITEMS prelude.h)
  configure_file("${header}" "${staged}/${header}" COPYONLY)
endforeach()

# Rewrites a file only when it differs, since the audit's cache depends on it.
function(stage_header name text)
  file(CONFIGURE OUTPUT "${staged}/${name}" CONTENT "${text}" @ONLY)
endfunction()

include(HipTwins.cmake)
include(Aliases.cmake)
include(KernelLibraries.cmake)
