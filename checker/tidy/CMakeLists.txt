# An object library, so that the linker keeps the module's registration.
add_library(alloclint_checks OBJECT Module.cpp)
target_link_libraries(alloclint_checks PUBLIC alloclint_analysis alloclint_tidy_settings)
target_precompile_headers(alloclint_checks REUSE_FROM alloclint_pch)

# clang-tidy supplies every LLVM symbol when it loads the plugin.
add_library(alloclint_plugin MODULE)
target_link_libraries(alloclint_plugin PRIVATE alloclint_checks)
set_target_properties(alloclint_plugin PROPERTIES OUTPUT_NAME alloclint)
install(TARGETS alloclint_plugin LIBRARY DESTINATION lib)
