# Tests play whole games, which an unoptimised engine makes fifty times slower.
target_compile_options(fleetpost_engine PRIVATE -O3)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fleetpost-arena ${sources})
target_link_libraries(fleetpost-arena PRIVATE fleetpost_engine fleetpost_notation CLI11::CLI11)
