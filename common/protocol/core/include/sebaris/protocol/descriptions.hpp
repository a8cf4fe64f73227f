// The API's two descriptions, as the server publishes them.
#pragma once

#include <string_view>

namespace sebaris::protocol {

std::string_view openapi_json();
std::string_view asyncapi_json();

}  // namespace sebaris::protocol
