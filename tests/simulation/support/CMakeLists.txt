# The server on simulated time, for the simulation, the features' tests and a fuzzer.
sebaris_library(simulation PUBLIC sebaris::features sebaris::store)
