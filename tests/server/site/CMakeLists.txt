sebaris_test(site SOURCES site_test.cpp LINK sebaris::site)
