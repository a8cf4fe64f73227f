sebaris_library(site SOURCES src/negotiation.cpp src/site.cpp src/no_bundle.cpp PUBLIC sebaris::net)
