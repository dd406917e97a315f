find_package(GTest REQUIRED)
include(GoogleTest)

# One test program a layer, from the folder of the same name.
foreach(layer game store engine proof notation mail turn)
  file(GLOB sources CONFIGURE_DEPENDS "${layer}/*.cpp")
  if(NOT sources)
    continue()
  endif()
  add_executable(${layer}_tests ${sources})
  target_include_directories(${layer}_tests PRIVATE .)
  target_compile_definitions(${layer}_tests PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
  target_link_libraries(${layer}_tests PRIVATE fleetpost_${layer} GTest::gmock GTest::gtest_main)
  set_target_properties(${layer}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                  "${CMAKE_CURRENT_BINARY_DIR}")
  gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endforeach()
