find_package(GTest REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
list(APPEND sources fuzz/parsers.cpp)
if(LASTMOVE_SANITIZE STREQUAL "thread")
  foreach(source IN LISTS sources)
    file(STRINGS ${source} threaded_tests REGEX "^(TYPED_)?TEST.*Threads")
    if(NOT threaded_tests)
      list(REMOVE_ITEM sources ${source})
    endif()
  endforeach()
endif()
add_executable(lastmove_tests ${sources})
target_include_directories(lastmove_tests PRIVATE .)
target_compile_definitions(lastmove_tests PRIVATE LASTMOVE_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
target_link_libraries(lastmove_tests PRIVATE lastmove_input nlohmann_json::nlohmann_json GTest::gmock GTest::gtest_main)
# They take far longer to compile than to run.
target_compile_options(lastmove_tests PRIVATE $<$<CONFIG:Release>:-O1>)
target_precompile_headers(lastmove_tests PRIVATE <gmock/gmock.h> ../src/lastmove/rules/game.hpp)
if(LASTMOVE_SANITIZE)
  # There a process takes longer to start than most tests take to run. GTEST_FILTER chooses among them.
  foreach(shard RANGE 15)
    add_test(NAME shard_${shard} COMMAND lastmove_tests --gtest_brief=1)
    set_tests_properties(shard_${shard} PROPERTIES TIMEOUT 1800
      ENVIRONMENT "GTEST_TOTAL_SHARDS=16;GTEST_SHARD_INDEX=${shard}")
  endforeach()
  # A filter that matches nothing must not pass.
  set_tests_properties(shard_0 PROPERTIES FAIL_REGULAR_EXPRESSION " 0 tests from")
else()
  gtest_discover_tests(lastmove_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
endif()

# These run the program as a user would. A sanitizer's own memory would swamp the limits that they measure.
if(NOT LASTMOVE_SANITIZE)
  foreach(suite IN ITEMS test_program test_input test_contests test_play test_drawing test_long_solves test_manual)
    add_test(NAME cli.${suite} COMMAND Python3::Interpreter -B -m unittest ${suite}
      WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
    set_tests_properties(cli.${suite} PROPERTIES ENVIRONMENT LASTMOVE=$<TARGET_FILE:lastmove_cli> TIMEOUT 600)
  endforeach()
  add_test(NAME packages COMMAND Python3::Interpreter -B -m unittest test_packages
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/package)
  set_tests_properties(packages PROPERTIES ENVIRONMENT LASTMOVE_BUILD=${PROJECT_BINARY_DIR} TIMEOUT 1200 COST 100)
endif()

if(LASTMOVE_PYTHON)
  foreach(suite IN ITEMS test_positions test_values test_rulesets test_rule_files test_graphs test_tables test_cluster test_manual)
    add_test(NAME python.${suite} COMMAND Python3::Interpreter -B -m unittest ${suite}
      WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python)
    set_tests_properties(python.${suite} PROPERTIES TIMEOUT 600
      ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;MPLBACKEND=agg")
  endforeach()
endif()
