# The HTML report's parts become one string in the program.
set(scripts dom.js address.js measured.js model.js filters.js list.js detail.js
  tables.js evaluate.js sizes.js chart.js growth.js limits.js page.js)
list(TRANSFORM scripts PREPEND html/)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  html/page.html html/page.css html/limits.css html/growth.css ${scripts})
set(script "\"use strict\";\n")
foreach(file IN LISTS scripts)
  file(READ ${file} part)
  string(APPEND script "${part}")
endforeach()
file(READ html/page.css style)
file(READ html/limits.css limits_style)
file(READ html/growth.css growth_style)
file(READ html/page.html page)
string(CONFIGURE "${page}" page @ONLY)
file(CONFIGURE OUTPUT Page.inc CONTENT "R\"page(@page@)page\"" @ONLY)

alloclint_library(report LINKS alloclint_ir alloclint_support SOURCES *.cpp)
target_include_directories(alloclint_report PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
set_property(SOURCE Render.cpp PROPERTY COMPILE_DEFINITIONS
  ALLOCLINT_VERSION="${PROJECT_VERSION}")
