sebaris_test(net
    SOURCES
        http_test.cpp peer.cpp running_server.cpp server_test.cpp websocket_test.cpp
    LINK sebaris::net Threads::Threads)
