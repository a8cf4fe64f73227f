add_subdirectory(engine)
add_subdirectory(puzzles)
add_subdirectory(records)
