sebaris_library(domain
    SOURCES
        src/clock.cpp src/decide.cpp src/deadline.cpp src/match.cpp src/names.cpp
        src/offers.cpp src/pairing.cpp
        src/points.cpp src/rating.cpp src/terms.cpp src/text.cpp
    PUBLIC sebaris::rules)
