sebaris_library(api
    SOURCES
        src/account_routes.cpp src/call.cpp src/describe_game.cpp src/describe_player.cpp
        src/game_routes.cpp src/metrics_route.cpp src/outbox.cpp src/point_routes.cpp src/rates.cpp
        src/record_routes.cpp src/refusals.cpp src/router.cpp src/server_routes.cpp src/service.cpp
        src/socket_commands.cpp src/socket_session.cpp
    PUBLIC sebaris::app sebaris::net
    PRIVATE sebaris::protocol sebaris::records sebaris::site fmt::fmt)
