sebaris_test(ai
    SOURCES computer_test.cpp engine_test.cpp patterns_test.cpp solver_test.cpp verifier.cpp
    LINK sebaris_ai_internals Threads::Threads)
