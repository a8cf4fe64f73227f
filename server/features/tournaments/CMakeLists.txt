sebaris_feature(tournaments PRIVATE sebaris::clubs sebaris::pairing sebaris::text)

# In the order of the cells in src/api/export_route.cpp.
sebaris_write_headings(tournaments standings
    rank name rating score buchholz sonnebornBerger direct wins games round)
