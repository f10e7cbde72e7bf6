# alloclint-clangd, where the LLVM installation has clangd's libraries.
set(daemon "${LLVM_LIBRARY_DIR}/libclangDaemon.a")
set(tweaks "${LLVM_LIBRARY_DIR}/libclangDaemonTweaks.a")
set(libraries "${daemon}" "${LLVM_LIBRARY_DIR}/libclangdMain.a"
  "${LLVM_LIBRARY_DIR}/libclangdSupport.a"
  "${LLVM_LIBRARY_DIR}/libclangIncludeCleaner.a")
foreach(library IN LISTS libraries tweaks)
  if(NOT EXISTS "${library}")
    message(STATUS "alloclint: not building alloclint-clangd: ${library} is missing")
    return()
  endif()
endforeach()
# Which of these exist, and are needed, differs between releases.
file(GLOB companions "${LLVM_LIBRARY_DIR}/libclangTidy*.a"
  "${LLVM_LIBRARY_DIR}/libclangPseudo*.a" "${LLVM_LIBRARY_DIR}/libclangQuery.a")
list(FILTER companions EXCLUDE REGEX "Tidy(Main|Plugin)\\.a$")

# The functions that Hooks.cpp wraps. A symbol spells out its parameter types,
# so finding it also shows that the hook's declaration is right.
set(hooks InferMissingCommands MangleCommand IsFastCheck TidyOptionsForFile PrepareCompiler)
set(InferMissingCommands _ZN5clang7tooling27inferMissingCompileCommandsESt10unique_ptrINS0_19CompilationDatabaseESt14default_deleteIS2_EE)
set(MangleCommand _ZNK5clang6clangd14CommandManglerclERNS_7tooling14CompileCommandEN4llvm9StringRefE)
set(IsFastCheck _ZN5clang6clangd15isFastTidyCheckEN4llvm9StringRefE)
set(TidyOptionsForFile _ZN5clang6clangd21getTidyOptionsForFileEN4llvm12function_refIFvRNS_4tidy16ClangTidyOptionsENS1_9StringRefEEEES6_)
set(PrepareCompiler _ZN5clang6clangd23prepareCompilerInstanceESt10unique_ptrINS_18CompilerInvocationESt14default_deleteIS2_EEPKNS_19PrecompiledPreambleES1_IN4llvm12MemoryBufferES3_ISA_EENS9_18IntrusiveRefCntPtrINS9_3vfs10FileSystemEEERNS_18DiagnosticConsumerE)

execute_process(COMMAND "${CMAKE_NM}" --undefined-only "${daemon}"
  OUTPUT_VARIABLE called ERROR_QUIET)
foreach(hook IN LISTS hooks)
  string(FIND "${called}" " ${${hook}}\n" position)
  if(position EQUAL -1)
    message(STATUS "alloclint: not building alloclint-clangd: ${daemon} does not call ${${hook}}")
    return()
  endif()
endforeach()

find_package(Threads REQUIRED)
add_executable(alloclint-clangd EditorCommands.cpp ForeignFlags.cpp HeaderBodies.cpp
  Hooks.cpp InferredCommand.cpp Main.cpp)
target_compile_definitions(alloclint-clangd PRIVATE "ALLOCLINT_VERSION=\"${PROJECT_VERSION}\"")
foreach(hook IN LISTS hooks)
  target_compile_definitions(alloclint-clangd PRIVATE "ALLOCLINT_SYMBOL_${hook}=\"${${hook}}\"")
  target_link_options(alloclint-clangd PRIVATE "LINKER:--wrap=${${hook}}")
endforeach()
# Nothing refers to clangd's refactorings: they register themselves.
target_link_libraries(alloclint-clangd PRIVATE alloclint_tidy_module alloclint_audit
  -Wl,--whole-archive "${tweaks}" -Wl,--no-whole-archive
  -Wl,--start-group ${libraries} ${companions} -Wl,--end-group
  alloclint_llvm Threads::Threads ${CMAKE_DL_LIBS})
install(TARGETS alloclint-clangd DESTINATION bin)
