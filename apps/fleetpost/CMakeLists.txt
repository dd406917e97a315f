file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(fleetpost ${sources})
target_compile_definitions(fleetpost PRIVATE FLEETPOST_VERSION="${PROJECT_VERSION}")
target_link_libraries(fleetpost PRIVATE fleetpost_turn fleetpost_store CLI11::CLI11
                                        nlohmann_json::nlohmann_json)

# Loading the C++ library would take a tenth of a whole turn.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT FLEETPOST_SANITIZE)
  target_link_options(fleetpost PRIVATE -static-libstdc++ -static-libgcc)
endif()
