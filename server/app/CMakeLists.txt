sebaris_library(app SOURCES src/background.cpp PUBLIC sebaris::domain PRIVATE sebaris::ai)
