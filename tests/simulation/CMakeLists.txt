sebaris_test(simulation
    SOURCES auditor.cpp device.cpp node.cpp player_habits.cpp simulation_test.cpp world.cpp
    LINK sebaris::ai sebaris::app sebaris::store)
