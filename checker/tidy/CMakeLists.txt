# An object library, so that the linker keeps the module's registration.
add_library(alloclint_tidy_module OBJECT Fixes.cpp Module.cpp)
target_link_libraries(alloclint_tidy_module PUBLIC alloclint_pipeline alloclint_tidy_settings)
target_precompile_headers(alloclint_tidy_module REUSE_FROM alloclint_pch)

# clang-tidy supplies every LLVM symbol when it loads the plugin.
add_library(alloclint_plugin MODULE)
target_link_libraries(alloclint_plugin PRIVATE alloclint_tidy_module)
set_target_properties(alloclint_plugin PROPERTIES OUTPUT_NAME alloclint)
install(TARGETS alloclint_plugin LIBRARY DESTINATION lib)
