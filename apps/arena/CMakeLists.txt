# Tests play whole games, which an unoptimised engine makes fifty times slower.
target_compile_options(fleetpost_engine PRIVATE -O3)
