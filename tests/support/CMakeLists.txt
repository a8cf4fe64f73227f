sebaris_library(testing SOURCES src/boards.cpp PUBLIC sebaris::rules)
