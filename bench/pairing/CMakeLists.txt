sebaris_program(sebaris-pairing-bench LINK sebaris::pairing fmt::fmt)
target_include_directories(sebaris-pairing-bench PRIVATE ../../tests/server/pairing)
