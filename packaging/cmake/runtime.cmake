# The programs need the C++ runtime of the compiler that built them, which is newer than Debian 12's. Linking it
# statically does not work: an exception that crosses a shared library then aborts the program.
if(NOT LINUX OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    function(segscope_install_runtime)
    endfunction()
    return()
endif()

# Only these two are linked into the run path, so the compiler's other libraries cannot shadow Debian's.
set(runtime_libraries libstdc++.so.6 libgcc_s.so.1)
set(runtime_directory ${PROJECT_BINARY_DIR}/runtime)
file(MAKE_DIRECTORY ${runtime_directory})
foreach(library IN LISTS runtime_libraries)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library} OUTPUT_VARIABLE path
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(CREATE_LINK ${path} ${runtime_directory}/${library} SYMBOLIC)
endforeach()
list(APPEND CMAKE_BUILD_RPATH ${runtime_directory})

# Installs the runtime in lib/segscope, where the given programs then look first.
function(segscope_install_runtime)
    set_target_properties(${ARGN} PROPERTIES INSTALL_RPATH $ORIGIN/../lib/segscope)
    foreach(library IN LISTS runtime_libraries)
        set(stripped ${PROJECT_BINARY_DIR}/${library}.stripped)
        install(CODE "execute_process(COMMAND \"${CMAKE_STRIP}\" --strip-unneeded -o \"${stripped}\"
                                      \"${runtime_directory}/${library}\" COMMAND_ERROR_IS_FATAL ANY)")
        install(FILES ${stripped} DESTINATION lib/segscope RENAME ${library})
    endforeach()
endfunction()
