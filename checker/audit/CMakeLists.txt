add_subdirectory(apply)
add_subdirectory(commands)
add_subdirectory(headers)

alloclint_library(audit AST
  LINKS alloclint_apply alloclint_commands alloclint_fix alloclint_report
    alloclint_tidy_settings "${LLVM_LIBRARY_DIR}/libclangTidy.a"
  SOURCES
    Audit.cpp Configurations.cpp Coverage.cpp FixReview.cpp Problems.cpp
    cache/Cache.cpp cache/Dependency.cpp
    parse/Frontend.cpp parse/LaunchSyntax.cpp parse/Layer.cpp parse/LayerGuard.cpp
    parse/LibraryCalls.cpp parse/Parse.cpp parse/ParseResult.cpp parse/ParserFileSystem.cpp
    parse/Precompile.cpp parse/Tracer.cpp
    run/Console.cpp run/LayerPlan.cpp run/Runner.cpp run/Workers.cpp
    sources/Condition.cpp sources/IncludePaths.cpp sources/LibraryNames.cpp
    sources/Macros.cpp sources/Outline.cpp sources/Paths.cpp sources/Project.cpp
    sources/Selection.cpp sources/SourceFiles.cpp sources/TidyConfig.cpp
    sources/Toolchain.cpp sources/Tree.cpp)

# The name "alloclint" is left to the audit target of a project that fetches us.
add_executable(alloclint_command CommandLine.cpp Main.cpp)
add_executable(alloclint::alloclint ALIAS alloclint_command)
set_target_properties(alloclint_command PROPERTIES OUTPUT_NAME alloclint)
target_link_libraries(alloclint_command PRIVATE alloclint_audit "${ALLOCLINT_CLANG_CPP}" LLVM)
set_property(SOURCE CommandLine.cpp PROPERTY COMPILE_DEFINITIONS
  ALLOCLINT_VERSION="${PROJECT_VERSION}")
install(TARGETS alloclint_command DESTINATION bin)
