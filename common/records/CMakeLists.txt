# Only src/native links a library, so the rest can be built for any platform. It takes its UTF-8 from
# the macros in one of ICU's headers.
file(GLOB shared_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" src/*.cpp)
sebaris_library(records SOURCES ${shared_sources} src/editing src/formats PUBLIC sebaris::rules)
sebaris_join_across_folders(sebaris_records)

if(SEBARIS_PROGRAMS)
    target_sources(sebaris_records PRIVATE
        src/native/iconv_decoder.cpp src/native/pugixml_parser.cpp)
    target_link_libraries(sebaris_records PRIVATE ICU::uc Iconv::Iconv pugixml::pugixml)
endif()
