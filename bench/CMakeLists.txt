add_subdirectory(engine)
add_subdirectory(load)
add_subdirectory(puzzles)
add_subdirectory(records)
