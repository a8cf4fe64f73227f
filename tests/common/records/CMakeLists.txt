sebaris_test(records
    SOURCES formats_test.cpp moves_test.cpp round_trip_test.cpp saved_files_test.cpp sgf_test.cpp
    LINK sebaris::records)
