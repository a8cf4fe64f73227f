sebaris_library(site SOURCES src/negotiation.cpp src/site.cpp PUBLIC sebaris::net)

if(TARGET sebaris_web_bundle)
    target_link_libraries(sebaris_site PRIVATE sebaris_web_bundle)
else()
    target_sources(sebaris_site PRIVATE src/no_bundle.cpp)
endif()
