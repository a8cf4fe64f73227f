sebaris_library(protocol
    SOURCES core/src/json.cpp core/src/socket.cpp src/events.cpp
    PUBLIC sebaris::rules Boost::headers
    PRIVATE nlohmann_json::nlohmann_json)

# Each folder here is a feature, and needs no mention.
file(GLOB feature_includes CONFIGURE_DEPENDS */include)
target_include_directories(sebaris_protocol PUBLIC ${feature_includes})

sebaris_embed(sebaris_protocol descriptions/openapi.json sebaris::protocol::openapi_json)
sebaris_embed(sebaris_protocol descriptions/asyncapi.json sebaris::protocol::asyncapi_json)
