// A response's status line and headers as bytes, which no header can break out of.
#pragma once

#include <string>

#include "sebaris/net/http.hpp"

namespace sebaris::net {

bool status_allows_body(int status);

std::string response_head(const Response& response, bool keep_alive);

}  // namespace sebaris::net
