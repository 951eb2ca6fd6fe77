find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt's per-folder definitions would keep tests from sharing precompiled headers.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_subdirectory(support)
add_subdirectory(projects)

# Registers `target` as the test `name`. Qt Test exits with 0 after a skip, so each function of `source` that starts with
# SKIP_WITHOUT_REAL_DATA() becomes the test `name`/FUNCTION, which CTest can report as skipped. The macro in init()
# applies to the whole program.
function(segscope_register_tests name target source)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    file(READ ${source} code)
    string(REGEX MATCHALL "SKIP_WITHOUT_REAL_DATA" uses "${code}")
    string(REGEX MATCHALL "[A-Za-z0-9_]+\\(\\)[ \n]*{[ \n]*SKIP_WITHOUT_REAL_DATA" functions "${code}")
    list(LENGTH uses use_count)
    list(LENGTH functions function_count)
    if(NOT use_count EQUAL function_count)
        message(FATAL_ERROR "${source}: SKIP_WITHOUT_REAL_DATA() must be the first statement of its function")
    endif()
    list(TRANSFORM functions REPLACE "\\(.*" "")
    list(FILTER functions EXCLUDE REGEX "_data$")

    set(common ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 1800)
    set(skippable SKIP_REGULAR_EXPRESSION "Totals: [0-9]+ passed, 0 failed, [1-9]")
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES ${common})
    if("init" IN_LIST functions)
        set_tests_properties(${name} PROPERTIES ${skippable})
        return()
    endif()
    # Without the data here, the functions registered below do not run twice.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT_MODIFICATION SEGSCOPE_TEST_DATA=set:/nonexistent)
    foreach(function IN LISTS functions)
        add_test(NAME ${name}/${function} COMMAND ${target} ${function})
        set_tests_properties(${name}/${function} PROPERTIES ${common} ${skippable})
    endforeach()
endfunction()

# Makes one program from each *_test.cpp in this folder, linked to the given libraries. The test is named after its
# path: tests/core/base/text_test.cpp is the test core/base/text and the target base_text_test.
function(segscope_add_tests)
    file(GLOB files CONFIGURE_DEPENDS *_test.cpp)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
    cmake_path(GET folder FILENAME prefix)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM stem)
        string(REGEX REPLACE "_test$" "" name ${folder}/${stem})
        set(target ${prefix}_${stem})
        add_custom_command(OUTPUT ${stem}.moc COMMAND Qt6::moc -i ${file} -o ${stem}.moc DEPENDS ${file}
                           DEPENDS_EXPLICIT_ONLY)
        add_executable(${target} ${file} ${stem}.moc)
        target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${target} PRIVATE segscope::test_support Qt6::Test ${ARGN})
        set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
        if(folder MATCHES "^(ui|app/gui)")
            segscope_use_precompiled_headers(${target} qt_widgets)
        else()
            segscope_use_precompiled_headers(${target} qt_test)
        endif()
        segscope_register_tests(${name} ${target} ${file})
    endforeach()
endfunction()

segscope_add_subdirectories(core ui app screenshots)
if(SEGSCOPE_BUILD_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()

add_test(NAME include_rules
         COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/include_rules.cmake)
