sebaris_program(bench-records SOURCES scaling.cpp LINK sebaris::records)
