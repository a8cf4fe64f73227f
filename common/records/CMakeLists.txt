# Only src/native needs more than the standard library, so the rest can be built for any platform.
sebaris_library(records
    SOURCES
        src/decoding.cpp src/draft.cpp src/findings.cpp src/json.cpp src/problem.cpp src/read.cpp
        src/rule_names.cpp src/text.cpp src/utf8.cpp src/write.cpp
        src/formats/move_line.cpp src/formats/move_numbers.cpp src/formats/moves.cpp
        src/formats/playok.cpp src/formats/psq.cpp src/formats/renlib.cpp
        src/formats/rif_reader.cpp src/formats/rif_writer.cpp src/formats/sgf_reader.cpp
        src/formats/sgf_tree.cpp src/formats/sgf_writer.cpp src/formats/yixin.cpp
    PUBLIC sebaris::rules)

if(SEBARIS_PROGRAMS)
    target_sources(sebaris_records PRIVATE
        src/native/iconv_decoder.cpp src/native/pugixml_parser.cpp)
    target_link_libraries(sebaris_records PRIVATE Iconv::Iconv pugixml::pugixml)
endif()

# Each format has helpers with the same names as the others.
set_target_properties(sebaris_records PROPERTIES UNITY_BUILD OFF)
