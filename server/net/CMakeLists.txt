sebaris_library(net
    SOURCES
        src/address_range.cpp src/client.cpp src/connection.cpp src/event_loop.cpp src/http.cpp
        src/http_connection.cpp src/listening.cpp src/response_head.cpp src/roster.cpp
        src/server.cpp src/target.cpp src/websocket_connection.cpp src/wire.cpp
    PRIVATE Boost::headers Boost::url Threads::Threads)

# Asio's fences only order its own handlers, all on one thread, and ThreadSanitizer rejects them.
target_compile_definitions(sebaris_net PRIVATE BOOST_ASIO_DISABLE_FENCED_BLOCK)
