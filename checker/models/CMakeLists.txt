add_subdirectory(headers)

# Each library's model becomes a string in the programs.
file(GLOB libraries CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" libraries/*.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${libraries})
set(strings "")
foreach(file IN LISTS libraries)
  file(READ ${file} text)
  string(APPEND strings "{\"${file}\", R\"yaml(${text})yaml\"},\n")
endforeach()
file(CONFIGURE OUTPUT Libraries.inc CONTENT "@strings@" @ONLY)

alloclint_library(models SOURCES *.cpp)
target_include_directories(alloclint_models PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
