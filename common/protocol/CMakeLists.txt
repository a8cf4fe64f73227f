sebaris_library(protocol
    SOURCES src/commands.cpp src/events.cpp src/json_text.cpp src/names.cpp src/rest.cpp
    PUBLIC sebaris::rules
    PRIVATE Boost::headers nlohmann_json::nlohmann_json)

sebaris_embed(sebaris_protocol descriptions/openapi.json sebaris::protocol::openapi_json)
sebaris_embed(sebaris_protocol descriptions/asyncapi.json sebaris::protocol::asyncapi_json)
