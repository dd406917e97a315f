cmake_minimum_required(VERSION 3.20)
# Only the engine gains from more, and it asks for that itself. The rest would build twice as slowly.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG" CACHE STRING "Flags of a release build")
project(fleetpost VERSION 1.1.0 DESCRIPTION "Battleship by email" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# Otherwise cpack would first build every test.
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(FLEETPOST_WERROR "Treat warnings as errors" OFF)
option(FLEETPOST_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(FLEETPOST_FUZZ "Link the fuzzers with libFuzzer (clang only)" OFF)

# Contraction would let a shot depend on whether the processor has fused multiply-add.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    -ffp-contract=off -pthread)
# When it optimises, g++ 12 gives these for sound uses of std::string and std::optional.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(FLEETPOST_WERROR)
  add_compile_options(-Werror)
endif()
if(FLEETPOST_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(FLEETPOST_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMime REQUIRED IMPORTED_TARGET gmime-3.0)
# We start no threads, and with -pthread the mail layer could share no precompiled header.
set_property(TARGET PkgConfig::GMime PROPERTY INTERFACE_COMPILE_OPTIONS "")
pkg_check_modules(GLib REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(Gumbo REQUIRED IMPORTED_TARGET gumbo)

# Gives a target the sources under a folder. Those of one subfolder are compiled as one unit, which
# reads the libraries' headers once; so two files of a folder cannot define the same private name.
function(fleetpost_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH parent)
    cmake_path(GET parent FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

add_subdirectory(lib)
add_subdirectory(apps/fleetpost)
add_subdirectory(apps/arena)
add_subdirectory(packaging)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
